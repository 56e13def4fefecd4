// One call's search. It takes back every last move until it meets positions in which both sides
// move freely. If all of those are refuted, so is the target. From any other it looks for a game,
// in rounds that each try harder than the last.
#pragma once

#include "arguments.hpp"
#include "planner.hpp"
#include "steering.hpp"
#include "verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <utility>
#include <vector>

namespace chessrules::detail::proof_game {

// The counters and a double step that allows no capture are no part of the question. In Chess960
// more castlings can be taken back, so that mode is kept if either position has it.
CHESSRULES_DETAIL_COLD inline Position target_of(const Position& position,
                                                 const Position& start) noexcept {
  Setup setup = position.to_setup();
  setup.en_passant_square = position.en_passant_square();
  setup.chess960 = position.is_chess960() || start.is_chess960();
  return position_of(placement_of(position), setup);
}

template <class Budget>
class Inquiry {
 public:
  CHESSRULES_DETAIL_COLD Inquiry(const Start& start, const Position& position, Budget& effort)
      : start_(start), target_(target_of(position, start.position)), effort_(effort) {}

  [[nodiscard]] ReachVerdict run() {
    ReachVerdict verdict = decide();
    verdict.nodes = effort_.nodes();
    return verdict;
  }

 private:
  static constexpr std::size_t most_last_moves = 12;
  static constexpr int plies_of_freedom = 6;

  CHESSRULES_DETAIL_COLD ReachVerdict decide() {
    if (same_position(target_, start_.position)) return {Answer::yes};
    const Result<Census> census = examine(target_, start_);
    if (!census) return {Answer::no, {}, objection(target_, start_, census.error())};
    if (const auto fit = check_last_move(target_); !fit) return {Answer::no, {}, fit.error()};
    const Answer answer = search();
    if (answer == Answer::no) return {answer, {}, reason_with_rights()};
    return answer == Answer::yes ? ReachVerdict{answer, std::move(game_)} : ReachVerdict{};
  }

  Answer search() {
    const Earlier target{target_, start_.position.castling_rooks() - target_.castling_rooks()};
    for (; !effort_.is_used_up() && !is_hopeless_; ++round_) {
      tries_left_ = 1 + (round_ / 4);
      if (const Answer answer = visit(target); answer != Answer::unknown) return answer;
    }
    return Answer::unknown;
  }

  CHESSRULES_DETAIL_COLD Answer visit(const Earlier& earlier) {
    if (effort_.is_used_up() || tries_left_ == 0) return Answer::unknown;
    effort_.spend(16);
    const bool may_be_start = !ending_.empty() && earlier.has_board_of(start_.position);
    if (may_be_start && completes({})) return Answer::yes;
    const Result<Census> census = examine(earlier.position, start_);
    if (!census) return Answer::no;
    if (has_few_pawns(start_.position)) {
      Planner<Budget>& planner = planner_for(*census, earlier.position);
      const bool is_free = !refutes(planner) && moves_freely(earlier.position, plies_of_freedom);
      // The target's own pawns are tried in any case: they give the plainer reason.
      if (is_free || ending_.empty()) {
        effort_.allow(20'000 * (1 + (round_ * round_)));
        const std::optional<Plan> plan = planner.find_plan();
        if (is_free && !refutes(planner)) return carry_out(plan, earlier, *census);
      }
      if (refutes(planner)) return Answer::no;
    }
    const Answer answer = visit_earlier(earlier);
    return answer == Answer::no && may_be_start ? Answer::unknown : answer;
  }

  CHESSRULES_DETAIL_COLD Answer visit_earlier(const Earlier& later) {
    if (ending_.size() == most_last_moves) {
      --tries_left_;
      return Answer::unknown;
    }
    Answer answer = Answer::no;
    for (const Unmove unmove : last_moves(later.position)) {
      ending_.push_back(unmove.move);
      const Answer earlier = visit(later.before(unmove));
      ending_.pop_back();
      if (earlier == Answer::yes) return earlier;
      if (earlier == Answer::unknown) answer = earlier;
    }
    return answer;
  }

  CHESSRULES_DETAIL_COLD Answer carry_out(const std::optional<Plan>& plan, const Earlier& earlier,
                                          const Census& census) {
    --tries_left_;
    if (!plan) return Answer::unknown;
    is_hopeless_ = only_refutes_;
    if (is_hopeless_) return Answer::unknown;
    const std::uint64_t patience = 3000 * (1 + (std::min)(round_ / 2, std::uint64_t{30}));
    const Bitboard castled = census.of(Color::white).castled | census.of(Color::black).castled;
    auto opening = Steering(start_, earlier, *plan, castled, effort_).run(patience);
    return opening && completes(std::move(*opening)) ? Answer::yes : Answer::unknown;
  }

  // Whether `opening` and the last moves are a legal game that reaches the target. It is kept.
  CHESSRULES_DETAIL_COLD bool completes(std::vector<Move> opening) {
    game_ = std::move(opening);
    for (std::size_t at = ending_.size(); at-- > 0;) game_.push_back(ending_[at]);
    Position position = start_.position;
    for (const Move move : game_) {
      if (!position.is_legal(move)) return false;
      position = child_of(position, move);
    }
    return same_position(position, target_);
  }

  // Whether that many plies can be taken back that change nothing for good.
  CHESSRULES_DETAIL_COLD bool moves_freely(const Position& position, int plies) {
    if (plies == 0 || effort_.is_used_up()) return true;
    effort_.spend();
    // NOLINTNEXTLINE(readability-use-anyofallof)
    for (const Unmove unmove : unmoves_of(position, {.uncaptures = false})) {
      if (mover_of(unmove.move) != PieceType::pawn && !unmove.castling_rook &&
          moves_freely(retract(position, unmove.move, {}, {}), plies - 1))
        return true;
    }
    return false;
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD PlainList<Unmove> last_moves(const Position& position) {
    PlainList<Unmove> unmoves = unmoves_of(position);
    // A position before the target may have had an en passant right that was not used.
    if (!ending_.empty() && !position.en_passant_square()) {
      const Placement& board = placement_of(position);
      const Color mover = opposite(position.side_to_move());
      PlainList<Unmove> all;
      all.swap(unmoves);
      for (const Unmove unmove : all) {
        if (tag_of(unmove.move) != MoveTag::double_step) unmoves.push_back(unmove);
      }
      for (const Square to : board.of(mover, PieceType::pawn)) {
        for (const Square from : MoveOrigins(board, mover).of_double_step(to)) {
          unmoves.push_back({make_move(from, to, MoveTag::double_step)});
        }
      }
    }
    effort_.shuffle(unmoves.begin(), unmoves.end());
    return unmoves;
  }

  CHESSRULES_DETAIL_COLD Planner<Budget>& planner_for(const Census& census,
                                                      const Position& position) {
    const std::uint64_t hash = scramble(scramble(census.of(Color::white).pawns.bits()) +
                                        census.of(Color::black).pawns.bits());
    const auto is_it = [&](std::size_t place) { return planners_[place]->census() == census; };
    if (const auto place = planner_index_.find_or_add(hash, is_it)) return *planners_[*place];
    effort_.spend(1000);  // Mostly for its memory.
    planners_.push_back(
        &owned_planners_.emplace_front(start_.position, census, placement_of(position), effort_));
    return *planners_.back();
  }

  // The columns know nothing of an en passant right that the start itself has.
  [[nodiscard]] bool refutes(const Planner<Budget>& planner) const noexcept {
    return planner.has_run_out() && !start_.position.en_passant_square();
  }

  // The search is repeated with fewer castling rights, to learn which of them it rests on. Each try
  // has a limit of its own, so that the reason does not depend on the caller's.
  [[nodiscard]] CHESSRULES_DETAIL_COLD Error reason_with_rights() const {
    Error why = reason();
    const Bitboard rights = needed_among(target_.castling_rooks(), [&](Bitboard rooks) {
      Budget effort(10'000 + (effort_.nodes() / 2));
      Inquiry other(start_, with_rights(target_, rooks), effort);
      other.only_refutes_ = true;
      if (other.search() != Answer::no) return false;
      why = other.reason();
      return true;
    });
    return given_rights(why, placement_of(target_), rights);
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD Error reason() const {
    if (planners_.empty() || !refutes(*planners_[0])) return no_last_move();
    const char* words =
        "The missing pieces are too few, or the wrong ones, for the captures that "
        "would bring the pawns and promoted pieces to where they are.";
    if (planners_[0]->rules().promotion_has_failed) {
      words = "The pawns' moves need a promoted piece that cannot have come out, or not in time.";
    }
    Refusal refusal = refute(ErrorCode::impossible_pawns, {words});
    for (const Color color : colors) {
      refusal.blaming(pawns_to_explain(placement_of(target_), planners_[0]->census(), color));
    }
    return refusal;
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD Error no_last_move() const {
    const Color waiting = opposite(target_.side_to_move());
    const char* words = " has no last move that starts from a position that a game can reach.";
    Refusal refusal = refute(ErrorCode::impossible_last_move, {waiting});
    if (const std::optional<Square> passed = target_.en_passant_square()) {
      refusal.prefixed({"With the en passant square ", *passed, ", "});
      return refusal.say({words}).blaming(Bitboard(*passed, offset(*passed, forward(waiting))));
    }
    if (!LastMove(target_).can_be_any()) words = " has no move that can have led to this position.";
    const Bitboard men = placement_of(target_).of(waiting);
    return refusal.say({words}).blaming(target_.is_check() ? target_.checkers() : men);
  }

  Start start_;
  Position target_;
  Budget& effort_;
  bool only_refutes_ = start_.any_array;  // Then it is hopeless once the pawns have a plan.
  std::uint64_t round_ = 0;
  std::uint64_t tries_left_ = 0;
  bool is_hopeless_ = false;
  std::vector<Move> ending_;  // The last moves that are taken back, the latest first.
  std::vector<Move> game_;
  std::forward_list<Planner<Budget>> owned_planners_;
  PlainList<Planner<Budget>*> planners_;  // The target's comes first.
  HashIndex<16> planner_index_;
};

}  // namespace chessrules::detail::proof_game
