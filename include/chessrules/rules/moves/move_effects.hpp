/// @file
/// What a board needs in order to show a move, or to offer one ahead of time.
#pragma once

#include "../position/board.hpp"
#include "../position/state.hpp"
#include "castling.hpp"

#include <optional>

namespace chessrules {

/// Everything that a move changes on the board. To animate it, take the victim off, slide the piece
/// and the rook or put a dropped piece down, exchange a promoted pawn, and then empty any exploded
/// squares.
/// @snippet rules.cpp move_effects
struct MoveEffects {
  /// A piece that is taken.
  struct Capture {
    Piece piece;    ///< The victim.
    Square square;  ///< Where it stood, which in en passant is not where the pawn lands.
  };

  /// The rook's part in castling.
  struct RookPath {
    Square from;  ///< Where the rook stood.
    Square to;    ///< Where it lands. In Chess960 that may be `from`, or where the king stood.
  };

  Piece piece;                         ///< What moves: a pawn in a promotion, the king in castling.
  Square from;                         ///< Where it stood; in a drop, `to`.
  Square to;                           ///< Where it lands. In Chess960 castling that may be `from`.
  std::optional<Capture> capture{};    ///< What is taken, if anything is.
  std::optional<RookPath> rook{};      ///< The rook's path, in castling.
  std::optional<Piece> promoted_to{};  ///< What the pawn becomes, in a promotion.
  /// Whether the piece comes from a pocket, in crazyhouse. Then `from` is `to`.
  bool dropped = false;
  /// The squares that are emptied once the piece has landed, after a capture in atomic: `to`, and
  /// those around it that hold any piece but a pawn.
  Bitboard exploded{};
};

namespace detail {

// Most moves take nothing, so a branch costs less than always finding the type.
CHESSRULES_DETAIL_INLINE constexpr std::optional<Piece> captured_piece(const Placement& board,
                                                                       Color them,
                                                                       Move move) noexcept {
  if (board.of(them).contains(move.to())) return Piece{them, board.type_at(move.to())};
  if (tag_of(move) == MoveTag::en_passant) return Piece{them, PieceType::pawn};
  return std::nullopt;
}

constexpr MoveEffects effects_of(const Placement& board, const State& state, Move move) noexcept {
  MoveEffects effects{{state.mover, mover_of(move)}, move.from(), move.to()};
  effects.dropped = move.dropped().has_value();
  const Square victim = victim_square(move);
  if (board.of(opposite(state.mover)).contains(victim)) {
    effects.capture = std::optional(MoveEffects::Capture{board.piece_at(victim), victim});
  }
  if (move.kind() == MoveKind::castling) {
    const CastlingPath path = path_of(move, state.castlers);
    effects.rook = std::optional(MoveEffects::RookPath{path.rook, path.rook_to});
  }
  if (const auto type = move.promotion()) {
    effects.promoted_to = std::optional(Piece{state.mover, *type});
  }
  return effects;
}

constexpr Bitboard premove_targets(const Placement& board, const State& state,
                                   Square from) noexcept {
  if (!board.occupied().contains(from)) return {};
  const Piece piece = board.piece_at(from);
  Bitboard targets = attacks(piece, from, Bitboard());
  if (piece.type == PieceType::pawn) {
    const Bitboard step = ahead(piece.color, Bitboard(from));
    const Bitboard passed = step & Bitboard(relative_rank(piece.color, Rank::third));
    return targets | step | ahead(piece.color, passed);
  }
  if (piece.type != PieceType::king || !state.castlers.contains(from)) return targets;
  for (const Square rook : state.castlers & board.of(piece.color, PieceType::rook)) {
    targets |= Bitboard(rook, state.chess960 ? rook : CastlingPath(from, rook).king_to);
  }
  return targets;
}

}  // namespace detail
}  // namespace chessrules
