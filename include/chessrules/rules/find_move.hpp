/// @file
/// From two squares to a legal move.
#pragma once

#include "position.hpp"
#include "why_not.hpp"

#include <optional>

namespace chessrules {
namespace detail {

// Castling on `side` if it is legal, or else Move{}.
constexpr Move legal_castling(const Placement& board, const State& state,
                              CastlingSide side) noexcept {
  const Bitboard rook = castling_rook(board, state, side);
  if (rook.empty()) return {};
  const Move move = CastlingPath(board.king(state.mover), rook.first()).move();
  return is_legal_castling(board, state, move) ? move : Move{};
}

constexpr Result<Move> find_castling(const Placement& board, const State& state,
                                     CastlingSide side) noexcept {
  if (const Move move = legal_castling(board, state, side); move != Move{}) return move;
  const Square to = side == CastlingSide::kingside ? Square::g1 : Square::c1;
  return about_move(why_not_castle(board, state, side), board, board.king(state.mover),
                    relative_square(state.mover, to));
}

// Whether a drag of the mover's king is one of the ways to ask for castling.
constexpr bool asks_to_castle(const Placement& board, const State& state, Square from,
                              Square to) noexcept {
  const Bitboard home = home_rank(state.mover);
  if (!home.contains(from) || !home.contains(to)) return false;
  const bool onto_rook = board.of(state.mover, PieceType::rook).contains(to);
  if (state.chess960) return onto_rook;
  const File file = file_of(to);
  return file_of(from) == File::e && (file == File::c || file == File::g ||
                                      (onto_rook && (file == File::a || file == File::h)));
}

CHESSRULES_DETAIL_NOINLINE constexpr Result<Move> find_dragged_castling(
    const Placement& board, const State& state, Square from, Square to,
    std::optional<PieceType> promotion) noexcept {
  const CastlingSide side = side_of_rook(from, to);
  const bool names_a_rook = state.chess960 || file_of(to) == File::a || file_of(to) == File::h;
  if (names_a_rook && !state.castlers.contains(to)) {
    return about_move(no_castling_right(board, state, side).blaming(to), board, from, to);
  }
  const Result<Move> move = find_castling(board, state, side);
  if (!move) return about_move(move.error(), board, from, to);
  if (!promotion) return move;
  return about_move(check_promotion(PieceType::king, from, to, promotion).error(), board, from, to);
}

// The move from `from` to `to` if it is legal without being read as castling, or else Move{}.
constexpr Move legal_step(const Placement& board, const State& state, Square from, Square to,
                          std::optional<PieceType> promotion) noexcept {
  if (promotion && !can_promote_to(*promotion)) return {};
  const Move move =
      promotion ? make_move(from, to, promotion_tag(*promotion)) : step_between(board, from, to);
  return is_legal(board, state, move) ? move : Move{};
}

constexpr Result<Move> find_step(const Placement& board, const State& state, Square from, Square to,
                                 std::optional<PieceType> promotion) noexcept {
  if (const Move move = legal_step(board, state, from, to, promotion); move != Move{}) return move;
  return about_move(check_step(board, state, from, to, promotion).error(), board, from, to);
}

}  // namespace detail

/// The legal move that a drag from one square to another means, or why there is none.
///
/// Dragging the king onto its own rook castles; in standard chess, so does dragging it two squares.
/// Name a `promotion` only for a pawn that reaches the last rank. ErrorCode::promotion_missing
/// means that nothing else is wrong, so it is a board's cue to ask for the piece. No moves are
/// listed, and the reason is worked out only for a move that is refused.
/// @snippet notation.cpp find_move
[[nodiscard]] constexpr Result<Move> find_move(const Position& position, Square from, Square to,
                                               std::optional<PieceType> promotion = {}) noexcept {
  const detail::Placement& board = detail::Access::placement(position);
  const detail::State& state = detail::Access::state(position);
  if (from == board.king(state.mover) && detail::asks_to_castle(board, state, from, to)) {
    return detail::find_dragged_castling(board, state, from, to, promotion);
  }
  return detail::find_step(board, state, from, to, promotion);
}

/// Options of find_move().
struct FindMoveOptions {
  /// Whether a promotion piece is ignored where no pawn reaches the last rank. It suits a client
  /// that always promotes to a queen, and so names one with every move.
  bool ignore_needless_promotion = false;
};

/// The same, with options.
/// @snippet rules.cpp premove
template <class = void>
[[nodiscard]] constexpr Result<Move> find_move(const Position& position, Square from, Square to,
                                               std::optional<PieceType> promotion,
                                               FindMoveOptions options) noexcept {
  const bool promotes =
      position.board().pieces(PieceType::pawn).contains(from) && detail::end_ranks.contains(to);
  const bool ignored = options.ignore_needless_promotion && !promotes;
  return find_move(position, from, to, ignored ? std::nullopt : promotion);
}

}  // namespace chessrules
