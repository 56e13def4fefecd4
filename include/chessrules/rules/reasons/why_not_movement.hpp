// Why a piece cannot go from one square to another, its king's safety aside (Articles 3.1 to 3.8).
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"
#include "../generation/origins.hpp"
#include "../position/state.hpp"

#include <optional>

namespace chessrules::detail {

struct WayOfMoving {
  const char* article;
  const char* rule;
};

inline constexpr WayOfMoving ways_of_moving[] = {
    {"3.7", "a pawn steps straight ahead, and captures one square diagonally ahead."},
    {"3.6", "a knight moves two squares one way and one at a right angle."},
    {"3.2", "a bishop moves along diagonals."},
    {"3.3", "a rook moves along ranks and files."},
    {"3.4", "a queen moves along ranks, files and diagonals."},
    {"3.8", "a king moves one square at a time."},
};

// `error`, with the move from `from` to `to` that it refuses.
CHESSRULES_DETAIL_COLD constexpr Error about_move(const Error& error, const Placement& board,
                                                  Square from, Square to) noexcept {
  const bool occupied = board.occupied().contains(from);
  return Refusal(error).moving(occupied ? std::optional(board.piece_at(from)) : std::nullopt, from,
                               to);
}

// The start of most reasons: "The rook on a1 cannot move to a5: ".
CHESSRULES_DETAIL_COLD constexpr Refusal cannot_move(ErrorCode code, PieceType type, Square from,
                                                     Square to) noexcept {
  return {code, {"The ", type, " on ", from, " cannot move to ", to, ": "}};
}

CHESSRULES_DETAIL_COLD constexpr Error not_how_it_moves(PieceType type, Square from,
                                                        Square to) noexcept {
  const WayOfMoving& way = ways_of_moving[index(type)];
  return cannot_move(ErrorCode::not_how_piece_moves, type, from, to)
      .say({way.rule})
      .under(way.article)
      .blaming(Bitboard(from, to));
}

CHESSRULES_DETAIL_COLD constexpr Error own_piece_on(Piece piece, Square to) noexcept {
  return Refusal(ErrorCode::own_piece_on_target,
                 {piece.color, "'s own ", piece.type, " stands on ", to, "."})
      .under("3.1")
      .blaming(to);
}

// Of `squares`, which lie on one ray from `from`, the first that a piece leaving it would meet.
constexpr Square nearest(Square from, Bitboard squares) noexcept {
  return squares.first() > from ? squares.first() : squares.last();
}

// Whether the side to move has a piece on `from`.
CHESSRULES_DETAIL_COLD constexpr Result<void> check_owner(const Placement& board, Color us,
                                                          Square from) noexcept {
  if (board.of(us).contains(from)) return {};
  if (!board.occupied().contains(from)) {
    return Refusal(ErrorCode::empty_square, {"There is no piece on ", from, "."})
        .under("3.10")
        .blaming(from);
  }
  return Refusal(ErrorCode::not_your_piece, {"The ", board.type_at(from), " on ", from, " is ",
                                             opposite(us), "'s, and it is ", us, "'s turn."})
      .under("1.2")
      .blaming(from);
}

CHESSRULES_DETAIL_COLD constexpr Result<void> check_pawn_capture(const Placement& board,
                                                                 const State& state, Square from,
                                                                 Square to) noexcept {
  const Color us = state.mover;
  if (board.of(us).contains(to)) return own_piece_on(board.piece_at(to), to);
  if (board.occupied().contains(to)) return {};
  const Square alongside = offset(to, -forward(us));
  if (rank_of(from) == relative_rank(us, Rank::fifth) &&
      board.of(opposite(us), PieceType::pawn).contains(alongside)) {
    if (to == state.passed_square) return {};
    return Refusal(ErrorCode::en_passant_expired,
                   {"The pawn on ", alongside,
                    " cannot be taken en passant: that is allowed only right after a double step."})
        .under("3.7")
        .blaming(alongside);
  }
  return cannot_move(ErrorCode::pawn_nothing_to_capture, PieceType::pawn, from, to)
      .say({"a pawn moves diagonally only to capture, and there is nothing to capture there."})
      .under("3.7")
      .blaming(to);
}

// Whether nothing stands in the way of a pawn's advance.
CHESSRULES_DETAIL_COLD constexpr Result<void> check_pawn_path(const Placement& board, Color us,
                                                              Square from, Square to) noexcept {
  const Bitboard blockers = (between(from, to) | Bitboard(to)) & board.occupied();
  if (blockers.empty()) return {};
  const Square blocker = nearest(from, blockers);
  const bool looks_like_capture = blocker == to && !board.of(us).contains(to);
  return Refusal(ErrorCode::pawn_blocked,
                 {"The pawn on ", from, " is blocked by the ", board.type_at(blocker), " on ",
                  blocker, looks_like_capture ? ": a pawn captures only diagonally." : "."})
      .under("3.7")
      .blaming(blocker);
}

CHESSRULES_DETAIL_COLD constexpr Result<void> check_pawn_movement(const Placement& board,
                                                                  const State& state, Square from,
                                                                  Square to) noexcept {
  const Color us = state.mover;
  if (pawn_attacks(us, from).contains(to)) return check_pawn_capture(board, state, from, to);
  const int ranks_ahead = static_cast<int>(relative_rank(us, rank_of(to))) -
                          static_cast<int>(relative_rank(us, rank_of(from)));
  if (ranks_ahead < 0) {
    return cannot_move(ErrorCode::pawn_moves_backward, PieceType::pawn, from, to)
        .say({"a pawn never moves backward."})
        .under("3.7")
        .blaming(Bitboard(from, to));
  }
  if (ranks_ahead == 0 && rank_of(from) == relative_rank(us, Rank::fifth) &&
      (king_attacks(from) & board.of(opposite(us), PieceType::pawn)).contains(to)) {
    return cannot_move(ErrorCode::not_how_piece_moves, PieceType::pawn, from, to)
        .say({"a pawn takes the one beside it only en passant, by moving to ",
              offset(to, forward(us)), " right after a double step."})
        .under("3.7")
        .blaming(Bitboard(from, to));
  }
  if (file_of(from) != file_of(to)) return not_how_it_moves(PieceType::pawn, from, to);
  if (ranks_ahead > 2) {
    return cannot_move(ErrorCode::not_how_piece_moves, PieceType::pawn, from, to)
        .say({"a pawn advances one square, or two on its first move."})
        .under("3.7")
        .blaming(Bitboard(from, to));
  }
  if (ranks_ahead == 2 && rank_of(from) != relative_rank(us, Rank::second)) {
    return cannot_move(ErrorCode::pawn_past_first_move, PieceType::pawn, from, to)
        .say({"a pawn may advance two squares only on its first move."})
        .under("3.7")
        .blaming(from);
  }
  return check_pawn_path(board, us, from, to);
}

// Whether `from` is a king that keeps a right to castle, and `to` is where castling ends.
constexpr bool looks_like_castling(const Placement& board, const State& state, Square from,
                                   Square to) noexcept {
  return (state.castlers & board.of(PieceType::king)).contains(from) &&
         rank_of(to) == rank_of(from) && (file_of(to) == File::c || file_of(to) == File::g);
}

// Whether the mover's piece on `from` may go to `to`, castling and its king's safety aside.
CHESSRULES_DETAIL_COLD constexpr Result<void> check_movement(const Placement& board,
                                                             const State& state, Square from,
                                                             Square to) noexcept {
  const PieceType type = board.type_at(from);
  if (from == to) {
    return Refusal(ErrorCode::null_move,
                   {"The ", type, " on ", from, " must go to another square."})
        .under(ways_of_moving[index(type)].article)
        .blaming(from);
  }
  if (type == PieceType::pawn) return check_pawn_movement(board, state, from, to);
  if (!empty_board_attacks(type, from).contains(to)) {
    if (!looks_like_castling(board, state, from, to)) return not_how_it_moves(type, from, to);
    return cannot_move(ErrorCode::not_how_piece_moves, type, from, to)
        .say({"a king moves one square at a time, and castles by ",
              file_of(to) == File::g ? "O-O" : "O-O-O", " or by moving onto its rook."})
        .under("3.8")
        .blaming(Bitboard(from, to));
  }
  if (board.of(state.mover).contains(to)) return own_piece_on(board.piece_at(to), to);
  const Bitboard blockers = between(from, to) & board.occupied();
  if (blockers.empty()) return {};
  const Square blocker = nearest(from, blockers);
  return cannot_move(ErrorCode::path_blocked, type, from, to)
      .say({"the ", board.type_at(blocker), " on ", blocker, " is in the way."})
      .under("3.5")
      .blaming(blockers);
}

constexpr bool can_promote_to(PieceType type) noexcept {
  return type >= PieceType::knight && type <= PieceType::queen;
}

// Whether a new piece is named exactly when the move needs one.
CHESSRULES_DETAIL_COLD constexpr Result<void> check_promotion(
    PieceType type, Square from, Square to, std::optional<PieceType> promotion) noexcept {
  const bool promotes = type == PieceType::pawn && end_ranks.contains(to);
  if (!promotion) {
    if (!promotes) return {};
    return Refusal(ErrorCode::promotion_missing,
                   {"The pawn that reaches ", to,
                    " must become a queen, rook, bishop or knight: say which."})
        .under("3.7")
        .blaming(to);
  }
  if (type != PieceType::pawn) {
    return Refusal(ErrorCode::promotion_without_pawn,
                   {"The ", type, " on ", from, " cannot be promoted: only a pawn can."})
        .under("3.7")
        .blaming(from);
  }
  if (!promotes) {
    return Refusal(ErrorCode::promotion_too_early,
                   {"The pawn cannot be promoted on ", to, ": it must reach the last rank first."})
        .under("3.7")
        .blaming(to);
  }
  if (can_promote_to(*promotion)) return {};
  return Refusal(
             ErrorCode::promotion_wrong_piece,
             {"The pawn that reaches ", to, " may become only a queen, rook, bishop or knight."})
      .under("3.7")
      .blaming(to);
}

}  // namespace chessrules::detail
