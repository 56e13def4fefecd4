#pragma once

#include "placement.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

namespace chessrules::detail {

// A board as four bits for each square, for those who ask about most squares. Making it takes less
// than three calls of piece_at().
class SquareCodes {
 public:
  // The code of a piece is its type's number, plus this if it is black.
  static constexpr unsigned black = 8;
  static constexpr unsigned empty = 7;

  // Each word first has one bit of every code. Two rounds of swaps transpose them.
  CHESSRULES_DETAIL_INLINE constexpr explicit SquareCodes(const Placement& board) noexcept {
    using enum PieceType;
    const Bitboard vacant = ~board.occupied();
    words_[0] = (board.of(knight) | board.of(rook) | board.of(king) | vacant).bits();
    words_[1] = (board.of(bishop) | board.of(rook) | vacant).bits();
    words_[2] = (board.of(queen) | board.of(king) | vacant).bits();
    words_[3] = board.of(Color::black).bits();
    swap_bits(words_[0], words_[1], 0x5555555555555555, 1);
    swap_bits(words_[2], words_[3], 0x5555555555555555, 1);
    swap_bits(words_[0], words_[2], 0x3333333333333333, 2);
    swap_bits(words_[1], words_[3], 0x3333333333333333, 2);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr unsigned operator[](
      unsigned square) const noexcept {
    return static_cast<unsigned>(words_[square % 4] >> (square & 60U)) & 15U;
  }

  CHESSRULES_DETAIL_TINY static constexpr unsigned code_of(Piece piece) noexcept {
    return (black * index(piece.color)) + index(piece.type);
  }

  static constexpr std::optional<Piece> piece_of(unsigned code) noexcept {
    if (code % black > index(PieceType::king)) return std::nullopt;
    return Piece{static_cast<Color>(code / black), static_cast<PieceType>(code % black)};
  }

  // The XOR of each square's key for its code. Taking all 64 costs less than a loop over the
  // pieces, whose end the processor guesses wrong.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr std::uint64_t hash(
      const std::uint64_t (&keys)[64][16]) const noexcept {
    std::uint64_t sums[2]{};
    CHESSRULES_DETAIL_UNROLL(16)
    for (unsigned first = 0; first < 64; first += 4) {
      sums[0] ^= keys[first][(*this)[first]] ^ keys[first + 1][(*this)[first + 1]];
      sums[1] ^= keys[first + 2][(*this)[first + 2]] ^ keys[first + 3][(*this)[first + 3]];
    }
    return sums[0] ^ sums[1];
  }

  // Calls `take(first, codes)` for each two squares, in order. The first's code is the low one.
  template <class Take>
  CHESSRULES_DETAIL_INLINE constexpr void for_each_pair(const Take& take) const noexcept {
    std::uint64_t ab = words_[0];
    std::uint64_t ef = words_[1];
    std::uint64_t cd = words_[2];
    std::uint64_t gh = words_[3];
    swap_bits(ab, ef, 0x0f0f0f0f0f0f0f0f, 4);
    swap_bits(cd, gh, 0x0f0f0f0f0f0f0f0f, 4);
    CHESSRULES_DETAIL_UNROLL(16)
    for (unsigned first = 0; first < 64; first += 8) {
      take(first, (ab >> first) & 0xffU);
      take(first + 2, (cd >> first) & 0xffU);
      take(first + 4, (ef >> first) & 0xffU);
      take(first + 6, (gh >> first) & 0xffU);
    }
  }

 private:
  // Exchanges the bits of `high` in `mask` with those of `low` that lie `distance` above.
  CHESSRULES_DETAIL_INLINE static constexpr void swap_bits(std::uint64_t& low, std::uint64_t& high,
                                                           std::uint64_t mask,
                                                           unsigned distance) noexcept {
    const std::uint64_t differing = ((low >> distance) ^ high) & mask;
    high ^= differing;
    low ^= differing << distance;
  }

  std::uint64_t words_[4]{};  // Of every fourth square.
};

using PieceArray = std::array<std::optional<Piece>, 64>;

inline constexpr PieceArray no_pieces{};

// What stands on two squares, by their codes. It is a template so that only its users build it.
template <class>
struct PiecePairs {
  struct alignas(8) Pair {
    std::optional<Piece> pieces[2];
  };

  Pair of[256];

  constexpr PiecePairs() noexcept {
    for (unsigned codes = 0; codes < 256; ++codes)
      of[codes] = {{SquareCodes::piece_of(codes % 16), SquareCodes::piece_of(codes / 16)}};
  }
};

template <class User>
inline constexpr PiecePairs<User> piece_pairs;

template <class User>
constexpr PieceArray piece_array_of(const Placement& board) noexcept {
  PieceArray pieces = no_pieces;  // clang would clear a new one a byte at a time.
  SquareCodes(board).for_each_pair([&pieces](unsigned first, std::uint64_t codes) {
    const auto& pair = piece_pairs<User>.of[codes];
    if (std::is_constant_evaluated()) {
      pieces[first] = pair.pieces[0];
      pieces[first + 1] = pair.pieces[1];
    } else if (first < 62) {
      // One word, whose padding the next pair overwrites.
      std::memcpy(static_cast<void*>(pieces.data() + first), &pair, sizeof pair);
    } else {
      std::memcpy(static_cast<void*>(pieces.data() + first), &pair, sizeof pair.pieces);
    }
  });
  return pieces;
}

}  // namespace chessrules::detail
