/// @file
/// A position in 32 bytes.
#pragma once

#include "../rules/position/position.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace chessrules {

/// A position of up to 32 pieces, with its counters, its last double step and its Chess960 mode.
/// The bytes are the same on every machine, and every later release will read them.
///
/// Numbers have their lowest byte first, and squares are numbered from a1 = 0, b1 = 1 to h8 = 63.
///
/// Byte 0 is the version, which is 1. In byte 1, bit 0 is set if Black is to move, and bit 1 for
/// Chess960. The other bits are 0. Bytes 2 and 3 hold the square that a pawn has just passed in a
/// double step, or 0. Bytes 4 and 5 hold the halfmove clock, and bytes 6 and 7 the move number.
/// Bytes 8 to 15 have one bit for each occupied square. Bytes 16 to 31 have four bits for each
/// piece, and then zeros. The pieces are in the order of their squares, with the low half of a byte
/// first.
///
/// A piece is 0 for a pawn, 1 a knight, 2 a bishop, 3 a rook, 4 a queen, 5 a king and 6 a rook that
/// may castle, plus 8 if it is Black's.
using PackedPosition = std::array<std::uint8_t, 32>;

namespace detail::packed {

inline constexpr std::uint8_t version = 1;
inline constexpr int max_pieces = 32;

// Where each field starts.
inline constexpr std::size_t version_at = 0;
inline constexpr std::size_t flags_at = 1;
inline constexpr std::size_t double_step_at = 2;
inline constexpr std::size_t halfmove_clock_at = 4;
inline constexpr std::size_t fullmove_number_at = 6;
inline constexpr std::size_t occupied_at = 8;
inline constexpr std::size_t pieces_at = 16;

inline constexpr unsigned black_to_move_flag = 1;
inline constexpr unsigned chess960_flag = 2;

// Numbers are stored with their lowest byte first.
CHESSRULES_DETAIL_INLINE constexpr void store(PackedPosition& bytes, std::size_t at,
                                              std::size_t size, std::uint64_t number) noexcept {
  CHESSRULES_DETAIL_UNROLL(16)
  for (std::size_t byte = 0; byte < size; ++byte) {
    bytes[at + byte] = static_cast<std::uint8_t>(number >> (8 * byte));
  }
}

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t load(const PackedPosition& bytes, std::size_t at,
                                                      std::size_t size) noexcept {
  std::uint64_t number = 0;
  CHESSRULES_DETAIL_UNROLL(16)
  for (std::size_t byte = 0; byte < size; ++byte) {
    number |= std::uint64_t{bytes[at + byte]} << (8 * byte);
  }
  return number;
}

CHESSRULES_DETAIL_COLD constexpr Error damaged(std::size_t at, const char* reason) noexcept {
  return Refusal(ErrorCode::invalid_packed_position,
                 {"Byte ", at, " of the packed position is wrong: ", reason, "."})
      .at(at);
}

// The 32 codes as one number of 128 bits.
struct Codes {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  [[nodiscard]] constexpr unsigned operator[](int place) const noexcept {
    return static_cast<unsigned>((place < 16 ? low : high) >> (4 * (place % 16))) & 15U;
  }

  // How many there are up to the last that is not zero.
  [[nodiscard]] constexpr int used() const noexcept {
    if (high != 0) return 17 + (highest_bit(high) / 4);
    return low == 0 ? 0 : 1 + (highest_bit(low) / 4);
  }
};

// For each bit of a code, the squares whose piece has it. A code is 0 to 5 for a pawn, knight,
// bishop, rook, queen or king, or 6 for a rook that may castle; and 8 more for Black.
using CodeBits = std::array<Bitboard, 4>;

#ifdef CHESSRULES_DETAIL_AVX2_MOVES
inline constexpr std::uint64_t lowest_of_each_code = 0x1111111111111111;

[[gnu::target("bmi2")]] inline Codes gather_by_pext(const CodeBits& squares,
                                                    Bitboard occupied) noexcept {
  Codes codes;
  CHESSRULES_DETAIL_UNROLL(4)
  for (unsigned bit = 0; bit < 4; ++bit) {
    const std::uint64_t by_piece = __builtin_ia32_pext_di(squares[bit].bits(), occupied.bits());
    codes.low |= __builtin_ia32_pdep_di(by_piece, lowest_of_each_code << bit);
    codes.high |= __builtin_ia32_pdep_di(by_piece >> 16U, lowest_of_each_code << bit);
  }
  return codes;
}

[[gnu::target("bmi2")]] inline CodeBits spread_by_pdep(Codes codes, Bitboard occupied) noexcept {
  CodeBits squares;
  CHESSRULES_DETAIL_UNROLL(4)
  for (unsigned bit = 0; bit < 4; ++bit) {
    const std::uint64_t in_each_code = lowest_of_each_code << bit;
    const std::uint64_t by_piece = __builtin_ia32_pext_di(codes.low, in_each_code) |
                                   (__builtin_ia32_pext_di(codes.high, in_each_code) << 16U);
    squares[bit] =
        Bitboard(static_cast<std::uint64_t>(__builtin_ia32_pdep_di(by_piece, occupied.bits())));
  }
  return squares;
}
#endif

constexpr Codes gather(const CodeBits& squares, Bitboard occupied) noexcept {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && x86_features().fast_pext)
    return gather_by_pext(squares, occupied);
#endif
  Codes codes;
  unsigned place = 0;
  for (const Square square : occupied) {
    std::uint64_t code = 0;
    CHESSRULES_DETAIL_UNROLL(4)
    for (unsigned bit = 0; bit < 4; ++bit)
      code |= ((squares[bit].bits() >> index(square)) & 1U) << bit;
    (place < 16 ? codes.low : codes.high) |= code << (4 * (place % 16));
    ++place;
  }
  return codes;
}

constexpr CodeBits spread(Codes codes, Bitboard occupied) noexcept {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && x86_features().fast_pext)
    return spread_by_pdep(codes, occupied);
#endif
  CodeBits squares{};
  int place = 0;
  for (const Square square : occupied) {
    const std::uint64_t code = codes[place++];
    CHESSRULES_DETAIL_UNROLL(4)
    for (unsigned bit = 0; bit < 4; ++bit)
      squares[bit] |= Bitboard(((code >> bit) & 1U) << index(square));
  }
  return squares;
}

constexpr CodeBits code_bits_of(const Board& board, Bitboard castling) noexcept {
  using enum PieceType;
  return {board.pieces(knight) | (board.pieces(rook) - castling) | board.pieces(king),
          board.pieces(bishop) | board.pieces(rook),
          board.pieces(queen) | board.pieces(king) | castling, board.pieces(Color::black)};
}

constexpr std::size_t byte_of_piece(int place) noexcept {
  return pieces_at + static_cast<std::size_t>(place / 2);
}

constexpr Result<void> unpack_pieces(const PackedPosition& bytes, Setup& setup) noexcept {
  const Bitboard occupied(load(bytes, occupied_at, 8));
  if (occupied.size() > max_pieces) return damaged(occupied_at, "over 32 squares are occupied");
  const Codes codes{load(bytes, pieces_at, 8), load(bytes, pieces_at + 8, 8)};
  const auto [ones, twos, fours, black] = spread(codes, occupied);
  if (const Bitboard unknown = ones & twos & fours) {
    const Bitboard before(occupied.bits() & (Bitboard(unknown.first()).bits() - 1));
    return damaged(byte_of_piece(before.size()), "no piece has that code");
  }
  if (codes.used() > occupied.size()) {
    int spare = occupied.size();
    while (codes[spare] == 0) ++spare;
    return damaged(byte_of_piece(spare), "it holds a piece that has no square");
  }
  setup.castling_rooks = twos & fours;
  const Bitboard below_four = occupied - fours;
  // By type from the pawn, and by colour.
  setup.board =
      board_of({{below_four - ones - twos, (below_four & ones) - twos, (below_four & twos) - ones,
                 twos & (ones | fours), fours - ones - twos, fours & ones},
                {occupied - black, black}});
  return {};
}

}  // namespace detail::packed

/// `position` in 32 bytes. Refused only if it has more than 32 pieces.
/// @snippet pgn.cpp pack
[[nodiscard]] constexpr Result<PackedPosition> pack(const Position& position) noexcept {
  namespace packed = detail::packed;
  const Bitboard occupied = position.board().occupied();
  if (occupied.size() > packed::max_pieces) {
    return detail::Refusal(
        ErrorCode::too_many_men_to_pack,
        {"A packed position holds 32 pieces, and this has ", occupied.size(), "."});
  }
  PackedPosition bytes{};
  bytes[packed::version_at] = packed::version;
  packed::store(bytes, packed::flags_at, 1,
                (position.side_to_move() == Color::black ? packed::black_to_move_flag : 0) |
                    (position.is_chess960() ? packed::chess960_flag : 0));
  if (const auto passed = position.double_step_square()) {
    packed::store(bytes, packed::double_step_at, 2, detail::index(*passed));
  }
  packed::store(bytes, packed::halfmove_clock_at, 2,
                static_cast<unsigned>(position.halfmove_clock()));
  packed::store(bytes, packed::fullmove_number_at, 2,
                static_cast<unsigned>(position.fullmove_number()));
  packed::store(bytes, packed::occupied_at, 8, occupied.bits());
  const packed::Codes pieces =
      packed::gather(packed::code_bits_of(position.board(), position.castling_rooks()), occupied);
  packed::store(bytes, packed::pieces_at, 8, pieces.low);
  packed::store(bytes, packed::pieces_at + 8, 8, pieces.high);
  return bytes;
}

/// The position that pack() stored. Any 32 bytes are safe: those that pack() cannot have written
/// are refused.
/// @snippet pgn.cpp pack
[[nodiscard]] constexpr Result<Position> unpack(const PackedPosition& bytes) noexcept {
  namespace packed = detail::packed;
  if (bytes[packed::version_at] != packed::version) {
    return detail::Refusal(ErrorCode::unknown_packed_version,
                           {"The packed position has version ", int{bytes[packed::version_at]},
                            ", and this release reads only version 1."});
  }
  const unsigned flags = bytes[packed::flags_at];
  if (flags > (packed::black_to_move_flag | packed::chess960_flag)) {
    return packed::damaged(packed::flags_at, "an unused flag is set");
  }
  const std::uint64_t passed = packed::load(bytes, packed::double_step_at, 2);
  if (passed > 63) return packed::damaged(packed::double_step_at, "no square has that number");

  Setup setup;
  if (const Result<void> board = packed::unpack_pieces(bytes, setup); !board) return board.error();
  setup.side_to_move = (flags & packed::black_to_move_flag) != 0 ? Color::black : Color::white;
  setup.chess960 = (flags & packed::chess960_flag) != 0;
  if (passed != 0) setup.en_passant_square = static_cast<Square>(passed);
  setup.halfmove_clock = static_cast<int>(packed::load(bytes, packed::halfmove_clock_at, 2));
  setup.fullmove_number = static_cast<int>(packed::load(bytes, packed::fullmove_number_at, 2));
  return Position::from_setup(setup);
}

}  // namespace chessrules
