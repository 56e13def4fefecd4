// Listing, judging and playing moves, written once for any variant's `Rules`.
#pragma once

#include "../../rules/lister.hpp"
#include "chess.hpp"
#include "generator.hpp"

namespace chessrules::detail::variants {

template <class Rules, class P>
CHESSRULES_DETAIL_INLINE constexpr int count_moves(Rules /*rules*/, const P& position) noexcept {
  return Rules::own_ending(position) ? 0 : Rules::generate(position, CountSink{}).count;
}

// `moves` must be empty.
template <class Rules, class P, class List>
constexpr void list_moves(Rules /*rules*/, const P& position, List& moves) noexcept {
  if (Rules::own_ending(position)) return;
  const auto end = Rules::generate(position, EachMoveSink<Lister<Move>>{{moves.data()}}).taker.next;
  Access::resize(moves, static_cast<std::size_t>(end - moves.data()));
}

template <class Rules, class P>
constexpr Bitboard checkers(Rules /*rules*/, const P& position) noexcept {
  if (!position.has_one_king(position.us())) return {};
  const auto& board = position.pieces();
  return Rules::checkers_on(position, board.king(position.us()), board.occupied());
}

// The rook with which `color` keeps the right to castle on `side`, or no square.
template <class P>
constexpr Bitboard rook_with_right(const P& position, Color color, CastlingSide side) noexcept {
  const auto castlers = position.state.castlers & position.pieces().of(color);
  return castlers.empty() ? castlers : castlers & wing(position.pieces().king(color), side);
}

// Exact for any 16 bits.
template <class Rules, class P>
constexpr bool is_legal(Rules /*rules*/, const P& position, Move move) noexcept {
  if (Rules::own_ending(position)) return false;
  if (const auto type = move.dropped())
    return Rules::drop_targets(position, *type).contains(move.to());
  if (!position.pieces().of(position.us(), mover_of(move)).contains(move.from())) return false;
  if (tag_of(move) == MoveTag::castling) {
    const auto rook = rook_with_right(position, position.us(), side_of_castling(move));
    if (rook.empty()) return false;
    const CastlingPath path(move.from(), rook.first());
    return move == path.move() && may_castle<Rules>(position, path);
  }
  if (Rules::promotes_to_king && move.promotion() == PieceType::king) {
    move = make_move(move.from(), move.to(), promotion_tag(PieceType::queen));
  }
  return Rules::is_pseudo_legal(position, move) && Rules::allows(position, move);
}

// Notes that the side that is not to move has just passed `square` in a double step.
template <class Rules, class P>
CHESSRULES_DETAIL_INLINE constexpr void note_passed_square(Rules /*rules*/, P& position,
                                                           Square square) noexcept {
  position.state.passed_square = square;
  if (Rules::own_ending(position) || en_passant_takers<Rules>(position, square).empty()) return;
  position.state.can_take_en_passant = true;
  position.state.hash ^= en_passant_key(square);
}

template <class Rules, class P>
CHESSRULES_DETAIL_INLINE constexpr void play(Rules rules, P& position, Move move) noexcept {
  const bool double_step = tag_of(move) == MoveTag::double_step;
  Rules::play(position, double_step ? make_move(move.from(), move.to(), MoveTag::pawn) : move);
  if (double_step && !end_ranks.contains(move.from())) {
    note_passed_square(rules, position,
                       static_cast<Square>((index(move.from()) + index(move.to())) / 2));
  }
}

template <class Rules, class P>
constexpr std::optional<Outcome> outcome(Rules rules, const P& position) noexcept {
  if (const auto ending = Rules::own_ending(position)) return ending;
  if (count_moves(rules, position) != 0) return std::nullopt;
  if (checkers(rules, position).empty()) return Rules::stalemate(position);
  return Outcome{position.them(), Termination::checkmate};
}

// True only if no series of legal moves lets `color` win a game that is not yet over.
template <class Rules, class P>
constexpr bool cannot_win(Rules /*rules*/, const P& position, Color color) noexcept {
  if constexpr (requires { Rules::cannot_win(position, color); }) {
    return Rules::cannot_win(position, color);
  } else {
    return Rules::lacks_material(position, color);
  }
}

template <class Rules, class P>
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
constexpr std::uint64_t count_leaves(Rules rules, const P& position, int depth) noexcept {
  if (depth <= 1) return depth == 0 ? 1 : static_cast<std::uint64_t>(count_moves(rules, position));
  Deferred<MoveList, P> moves;
  variants::list_moves(rules, position, moves);
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    P next = position;
    variants::play(rules, next, move);
    leaves += depth == 2 ? static_cast<std::uint64_t>(count_moves(rules, next))
                         : count_leaves(rules, next, depth - 1);
  }
  return leaves;
}

}  // namespace chessrules::detail::variants
