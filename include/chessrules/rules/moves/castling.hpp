/// @file
/// Castling's geometry (Article 3.8.2). Chess960's rule (Guidelines II) has the usual one as a
/// special case, so both share this code.
#pragma once

#include "../../core/board/geometry.hpp"
#include "../position/placement.hpp"
#include "move.hpp"

#include <cstdint>

namespace chessrules {

/// The wing on which a king castles.
enum class CastlingSide : std::uint8_t {
  kingside,   ///< O-O: the king ends on the g-file and the rook on the f-file.
  queenside,  ///< O-O-O: the king ends on the c-file and the rook on the d-file.
};

namespace detail {

constexpr CastlingSide side_of_rook(Square king, Square rook) noexcept {
  return rook > king ? CastlingSide::kingside : CastlingSide::queenside;
}

constexpr CastlingSide side_of_castling(Move move) noexcept {
  return file_of(move.to()) == File::g ? CastlingSide::kingside : CastlingSide::queenside;
}

// The squares of the king's rank that lie on one side of it.
constexpr Bitboard wing(Square king, CastlingSide side) noexcept {
  const std::uint64_t below = Bitboard(king).bits() - 1;
  return Bitboard(rank_of(king)) & Bitboard(side == CastlingSide::queenside ? below : ~below << 1U);
}

// The files that castling needs, as the bits of a rank, by the king's file and the rook's.
struct CastlingFiles {
  std::uint8_t king_walk[8][8]{};
  std::uint8_t must_be_empty[8][8]{};

  constexpr CastlingFiles() noexcept {
    const auto journey = [](unsigned from, File to) {
      return pairs.between[from][index(to)] | (1U << index(to));
    };
    for (unsigned king = 0; king < 8; ++king) {
      for (unsigned rook = 0; rook < 8; ++rook) {
        const std::uint64_t walk = journey(king, rook > king ? File::g : File::c);
        const std::uint64_t both = walk | journey(rook, rook > king ? File::f : File::d);
        king_walk[king][rook] = static_cast<std::uint8_t>(walk);
        must_be_empty[king][rook] = static_cast<std::uint8_t>(both & ~(1U << king | 1U << rook));
      }
    }
  }
};

inline constexpr CastlingFiles castling_files;

struct CastlingPath {
  Square king;
  Square rook;
  Square king_to;
  Square rook_to;

  constexpr CastlingPath(Square king_from, Square rook_from) noexcept
      : king(king_from),
        rook(rook_from),
        king_to(make_square(rook > king ? File::g : File::c, rank_of(king))),
        rook_to(make_square(rook > king ? File::f : File::d, rank_of(king))) {}

  // The squares that the king crosses or lands on.
  [[nodiscard]] constexpr Bitboard king_walk() const noexcept {
    return on_the_rank(castling_files.king_walk[index(king) % 8][index(rook) % 8]);
  }

  [[nodiscard]] constexpr Bitboard must_be_empty() const noexcept {
    return on_the_rank(castling_files.must_be_empty[index(king) % 8][index(rook) % 8]);
  }

  [[nodiscard]] constexpr Bitboard on_the_rank(std::uint64_t files) const noexcept {
    return Bitboard(files << (index(king) & 56U));
  }

  [[nodiscard]] constexpr Move move() const noexcept {
    return make_move(king, king_to, MoveTag::castling);
  }
};

// The path of a castling move whose right is among `castlers`. Any other move gets a meaningless
// one that is still on the board.
constexpr CastlingPath path_of(Move move, Bitboard castlers) noexcept {
  const Bitboard rook = castlers & wing(move.from(), side_of_castling(move));
  return {move.from(), (rook | Bitboard(Square::h8)).first()};
}

// The rook among `castlers` with which `color` may castle on `side`, or no square.
constexpr Bitboard castling_rook(const Placement& board, Bitboard castlers, Color color,
                                 CastlingSide side) noexcept {
  castlers &= board.of(color);
  if (castlers.empty()) return castlers;
  return castlers & wing((castlers & board.of(PieceType::king)).first(), side);
}

// The king of `color` that rights belong to, or no square. Only giveaway can have several kings on
// the home rank with a right, and there the one on the e-file is preferred.
constexpr Bitboard castling_king(const Placement& board, Color color) noexcept {
  const Bitboard kings = board.of(color, PieceType::king) & home_rank(color);
  if (!several(kings)) return kings;
  return kings.intersects(Bitboard(File::e)) ? kings & Bitboard(File::e) : Bitboard(kings.first());
}

// The castlers left after a move from or onto `touched`. A king and its rooks need each other.
constexpr Bitboard remaining_castlers(Bitboard castlers, Bitboard touched,
                                      Bitboard kings) noexcept {
  Bitboard remaining;
  for (const Color color : colors) {
    const Bitboard unmoved = (castlers & home_rank(color)) - touched;
    if (unmoved.intersects(kings) && several(unmoved)) remaining |= unmoved;
  }
  return remaining;
}

}  // namespace detail
}  // namespace chessrules
