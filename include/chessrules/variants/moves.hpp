// Listing, judging and playing moves, written once for any variant's `Rules`.
#pragma once

#include "../rules/generation/lister.hpp"
#include "games/chess.hpp"
#include "generator.hpp"

namespace chessrules::detail::variants {

template <class Rules>
CHESSRULES_DETAIL_INLINE constexpr int count_moves(Rules /*rules*/,
                                                   const Parts& position) noexcept {
  return Rules::own_ending(position) ? 0 : Rules::generate(position, CountSink{}).count;
}

// Returns the end of the moves.
template <class Rules>
constexpr Move* list_moves(Rules /*rules*/, const Parts& position, Move* first) noexcept {
  if (Rules::own_ending(position)) return first;
  return Rules::generate(position, EachMoveSink<Lister<Move>>{{first}}).taker.next;
}

// Exact for any 16 bits.
template <class Rules>
constexpr bool is_legal(Rules /*rules*/, const Parts& position, Move move) noexcept {
  if (Rules::own_ending(position)) return false;
  if (const auto type = move.dropped())
    return Rules::drop_targets(position, *type).contains(move.to());
  if (!position.pieces().of(position.us(), mover_of(move)).contains(move.from())) return false;
  if (tag_of(move) == MoveTag::castling) {
    const auto rook = castling_rook(position.pieces(), position.state.castlers, position.us(),
                                    side_of_castling(move));
    if (rook.empty() || !position.state.castlers.contains(move.from())) return false;
    const CastlingPath path(move.from(), rook.first());
    // Where no king needs to be kept safe, castling is allowed whenever a quiet step is.
    return move == path.move() && may_castle<Rules>(position, path) &&
           (Rules::features.has_royal_king || Rules::allows(position, move));
  }
  if (!Rules::features.has_royal_king && move.promotion() == PieceType::king) {
    move = make_move(move.from(), move.to(), promotion_tag(PieceType::queen));
  }
  return Rules::is_pseudo_legal(position, move) && Rules::allows(position, move);
}

// Notes that the side that is not to move has just passed `square` in a double step.
template <class Rules>
CHESSRULES_DETAIL_INLINE constexpr void note_passed_square(Rules /*rules*/, Parts& position,
                                                           Square square) noexcept {
  position.state.passed_square = square;
  if (Rules::own_ending(position) || en_passant_takers<Rules>(position, square).empty()) return;
  position.state.can_take_en_passant = true;
  position.state.hash ^= en_passant_key(square);
}

template <class Rules>
CHESSRULES_DETAIL_INLINE constexpr void play(Rules rules, Parts& position, Move move) noexcept {
  const bool double_step = tag_of(move) == MoveTag::double_step;
  Rules::play(position, double_step ? make_move(move.from(), move.to(), MoveTag::pawn) : move);
  if (double_step && !end_ranks.contains(move.from())) {
    note_passed_square(rules, position,
                       static_cast<Square>((index(move.from()) + index(move.to())) / 2));
  }
}

// True only if no series of legal moves lets `color` win a game that is not yet over.
template <class Rules>
constexpr bool cannot_win(Rules /*rules*/, const Parts& position, Color color) noexcept {
  if constexpr (requires { Rules::cannot_win(position, color); }) {
    return Rules::cannot_win(position, color);
  } else {
    return Rules::lacks_material(position, color);
  }
}

template <class Rules>
// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
constexpr std::uint64_t count_leaves(Rules rules, const Parts& position, int depth) noexcept {
  if (depth <= 1) return depth == 0 ? 1 : static_cast<std::uint64_t>(count_moves(rules, position));
  MoveList moves;
  const Move* const end = variants::list_moves(rules, position, moves.data());
  Access::end_at(moves, end);
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    Parts next = position;
    variants::play(rules, next, move);
    leaves += depth == 2 ? static_cast<std::uint64_t>(count_moves(rules, next))
                         : count_leaves(rules, next, depth - 1);
  }
  return leaves;
}

}  // namespace chessrules::detail::variants
