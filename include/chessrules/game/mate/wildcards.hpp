// A proof by abstraction, for a lock that holds whatever some of the loser's pieces do elsewhere.
// Those pieces, the wildcards, are taken off the board, and each is supposed to stand on whichever
// square of their ranges would help the winner most. The smaller game that is left can often be
// listed in full. docs/mate-proofs.md gives the argument for each rule.
#pragma once

#include "../../core/hash_index.hpp"
#include "../../rules/position/internals.hpp"
#include "ranges.hpp"
#include "verdict.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessrules::detail::helpmate {

// Stands for every position that has these pieces, and wildcards on any other squares of theirs.
struct PartialPosition {
  Placement board;
  Bitboard
      vacated;  // Squares that are known to hold no wildcard, since a piece has just left them.
  Color mover;

  friend constexpr bool operator==(const PartialPosition&, const PartialPosition&) = default;
};

class WildcardGame {
 public:
  // `start` must have no castling right, and `wildcards` be pieces of the loser's but for the king.
  // `reach` holds every square on which any of them could ever stand.
  WildcardGame(const Position& start, Color winner, Bitboard wildcards, Bitboard reach) noexcept
      : start_{placement_of(start), ~wildcards, start.side_to_move()},
        winner_(winner),
        loser_(opposite(winner)),
        count_(wildcards.size()),
        reach_(reach) {
    // A wildcard that has just made a double step can be taken where it passed.
    if (const auto passed = start.en_passant_square()) reach_ |= Bitboard(*passed);
    for (const Square square : wildcards) remove(start_.board, square);
  }

  [[nodiscard]] const PartialPosition& start() const noexcept { return start_; }

  // Calls `visit` with at least every position that one legal move can lead to.
  template <class Visit>
  void for_each_successor(const PartialPosition& position, Visit visit) const {
    for (const Square from : position.board.of(position.mover)) {
      for (const Square to : targets(position, from)) visit_move(position, from, to, visit);
    }
    if (position.mover == winner_) return;

    // A wildcard moves, which the board does not show, or it takes a piece.
    const auto visit_if_safe = [&](const Placement& board) {
      if (!is_surely_in_check(board, loser_, reach_)) visit(PartialPosition{board, {}, winner_});
    };
    visit_if_safe(position.board);
    const Bitboard passed = reach_ & Bitboard(relative_rank(winner_, Rank::third));
    const Bitboard prey = reach_ | (ahead(winner_, passed) & position.board.of(PieceType::pawn));
    for (const Square square :
         (prey & position.board.of(winner_)) - position.board.of(PieceType::king)) {
      Placement board = position.board;
      remove(board, square);
      visit_if_safe(board);
    }
  }

  // False only if the loser is not mated, wherever the wildcards stand.
  [[nodiscard]] bool could_be_mate(const PartialPosition& position) const noexcept {
    const Placement& board = position.board;
    const Square king = board.king(loser_);
    const Bitboard checkers = board.attackers(king, winner_, board.occupied());
    if (position.mover == winner_ || checkers.empty()) return false;

    const Bitboard unsure = reach_ - position.vacated - board.occupied();
    const Bitboard steps_away = king_attacks(king) - board.of(loser_);
    Bitboard flights;
    for (const Square to : steps_away) {
      if (board.attackers(to, winner_, board.occupied() - Bitboard(king)).empty())
        flights |= Bitboard(to);
    }
    if (!(flights - unsure).empty() || flights.size() > count_) return false;

    const Square checker = checkers.first();
    for (const Square from :
         board.attackers(checker, loser_, board.occupied() | unsure) - Bitboard(king)) {
      if (board.attackers(king, winner_, board.occupied() - Bitboard(from)) == Bitboard(checker))
        return false;
    }
    return true;
  }

 private:
  static void remove(Placement& board, Square square) noexcept {
    if (board.occupied().contains(square)) board.toggle(board.piece_at(square), Bitboard(square));
  }

  // Even with a wildcard in the way on each of the `unsure` squares.
  static bool is_surely_in_check(const Placement& board, Color color, Bitboard unsure) noexcept {
    return !board.attackers(board.king(color), opposite(color), board.occupied() | unsure).empty();
  }

  // Where the piece on `from` may go if no wildcard is in its way.
  [[nodiscard]] Bitboard targets(const PartialPosition& position, Square from) const noexcept {
    const Placement& board = position.board;
    const Color us = position.mover;
    const Bitboard open = ~board.of(us) - board.of(PieceType::king);
    const Bitboard attacked = attacks(board.piece_at(from), from, board.occupied()) & open;
    if (board.type_at(from) != PieceType::pawn) return attacked;
    const Bitboard step = ahead(us, Bitboard(from)) - board.occupied();
    const Bitboard double_step =
        ahead(us, step & Bitboard(relative_rank(us, Rank::third))) - board.occupied();
    const Bitboard prey =
        board.occupied() | en_passant_squares(position) | (us == winner_ ? reach_ : Bitboard());
    return step | double_step | (attacked & prey);
  }

  // Any pawn on its fourth rank may just have made a double step.
  static Bitboard en_passant_squares(const PartialPosition& position) noexcept {
    const Color us = position.mover;
    const Bitboard victims =
        position.board.of(opposite(us), PieceType::pawn) & Bitboard(relative_rank(us, Rank::fifth));
    return ahead(us, victims) - position.board.occupied();
  }

  template <class Visit>
  void visit_move(const PartialPosition& position, Square from, Square to, Visit& visit) const {
    const Color us = position.mover;
    const PieceType type = position.board.type_at(from);
    const Bitboard vacated = Bitboard(from) | between(from, to);
    const auto arrive = [&](Placement board, PieceType arriving) {
      remove(board, from);
      remove(board, to);
      board.toggle({us, arriving}, Bitboard(to));
      if (is_surely_in_check(board, us, reach_ - position.vacated - vacated)) return;
      // Only a check needs the vacated squares, and forgetting them keeps the positions few.
      const bool checks = is_surely_in_check(board, opposite(us), reach_ - vacated);
      visit(PartialPosition{board, checks ? vacated : Bitboard(), opposite(us)});
    };
    if (type == PieceType::pawn && end_ranks.contains(to)) {
      for (const PieceType choice : promotion_choices) arrive(position.board, choice);
      return;
    }
    if (type == PieceType::pawn && en_passant_squares(position).contains(to)) {
      Placement board = position.board;
      remove(board, offset(to, -forward(us)));
      arrive(board, type);
      if (us == loser_ || !reach_.contains(to)) return;
    }
    arrive(position.board, type);
  }

  PartialPosition start_;
  Color winner_;
  Color loser_;
  int count_;       // Of the wildcards.
  Bitboard reach_;  // Theirs, together.
};

inline Bitboard reach_of(const Position& start, Color winner, Bitboard wildcards) noexcept {
  Ranges ranges(start);
  if (!ranges.complete(winner)) return Bitboard::all();
  Bitboard reach;
  for (const Range& range : ranges.all()) {
    if (wildcards.contains(range.origin)) reach |= range.squares | range.promoted;
  }
  return reach;
}

// The loser's pieces that can move and stand well away from both kings. Any choice would be sound.
inline Bitboard choose_wildcards(const Position& position, Color winner) noexcept {
  const Placement& board = placement_of(position);
  const Color loser = opposite(winner);
  const Bitboard kings = board.of(PieceType::king);
  Bitboard wildcards;
  for (const Square square : board.of(loser) - kings - king_steps(kings | king_steps(kings))) {
    const Piece piece = board.piece_at(square);
    const Bitboard moves = piece.type == PieceType::pawn
                               ? ahead(loser, Bitboard(square)) - board.occupied()
                               : steps(piece, Bitboard(square)) - board.of(loser);
    if (!moves.empty()) wildcards |= Bitboard(square);
  }
  return wildcards;
}

// Answer::no if the smaller game has no mate, and otherwise Answer::unknown. It stops as soon as
// it has stored more than `max_nodes` positions.
inline MateVerdict search_with_wildcards(const Position& start, Color winner, Bitboard wildcards,
                                         std::uint64_t max_nodes) {
  if (wildcards.empty() || !start.castling_rooks().empty()) return {};
  const WildcardGame game(start, winner, wildcards, reach_of(start, winner, wildcards));
  std::vector<PartialPosition> positions;
  HashIndex<1024> index;
  bool failed = false;
  const auto add = [&](const PartialPosition& position) {
    if (failed || !several(position.board.of(winner))) return;  // A bare king never mates.
    std::uint64_t hash = position.vacated.bits() + detail::index(position.mover);
    for (const Bitboard squares : position.board.by_type) hash = scramble(hash) + squares.bits();
    if (index.find_or_add(scramble(hash),
                          [&](std::size_t at) { return positions[at] == position; }))
      return;
    positions.push_back(position);
    failed = positions.size() > max_nodes || game.could_be_mate(position);
  };
  add(game.start());
  for (std::size_t next = 0; next < positions.size() && !failed; ++next) {
    game.for_each_successor(PartialPosition(positions[next]), add);
  }
  return {failed ? Answer::unknown : Answer::no, {}, positions.size()};
}

}  // namespace chessrules::detail::helpmate
