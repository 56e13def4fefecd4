// Searches the series of captures by pawns, the shortest first. It finds a plan, or runs out of
// series and so proves that no game has the census.
#pragma once

#include "../../core/hash_index.hpp"
#include "casting.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace chessrules::detail::proof_game {

template <class Budget>
class Planner {
 public:
  Planner(const Position& start, Census census, const Placement& board, Budget& effort)
      : census_(std::move(census)),
        rules_(start, census_, board, effort),
        start_(placement_of(start)),
        effort_(effort) {}

  [[nodiscard]] const Census& census() const noexcept { return census_; }

  [[nodiscard]] const ColumnRules<Budget>& rules() const noexcept { return rules_; }

  [[nodiscard]] bool has_run_out() const noexcept { return fewest_ > rules_.men_to_lose(start_); }

  // Each call goes on from the last, and may give another plan.
  [[nodiscard]] CHESSRULES_DETAIL_COLD std::optional<Plan> find_plan() {
    // With many captures, the shortest plan is far harder to find than some plan.
    if (std::exchange(stopped_short_, false)) {
      while (!effort_.must_stop()) {
        if (std::optional<Plan> plan = guess_plan()) return plan;
      }
      return std::nullopt;
    }
    // The pieces may be unable to carry out any of the shortest plans.
    if (plans_ > 1 && effort_.roll(2) == 0) {
      const int more = 1 + static_cast<int>(effort_.roll(2));
      if (std::optional<Plan> plan = plan_with(fewest_ + more)) return plan;
    }
    for (; !has_run_out(); ++fewest_) {
      if (std::optional<Plan> plan = plan_with(fewest_)) {
        ++plans_;
        return plan;
      }
      stopped_short_ = effort_.must_stop();
      if (stopped_short_) break;
    }
    return std::nullopt;
  }

 private:
  struct Known {
    Columns::Key key;
    bool solvable;
  };

  std::optional<Plan> plan_with(int captures) {
    if (!is_solvable(start_, captures)) return std::nullopt;
    Sketch sketch{PlainList(1, start_), {}};
    return extend(sketch, captures);
  }

  // Makes the capture that looks best, give or take a roll of the dice, until the goal is met.
  CHESSRULES_DETAIL_COLD std::optional<Plan> guess_plan() {
    for (Sketch sketch{PlainList(1, start_), {}};;) {
      const Columns columns = sketch.columns.back();
      effort_.spend();
      if (rules_.distance(columns) == 0) {
        if (auto plan = Casting(census_, rules_, effort_).complete(sketch)) return plan;
      }
      PawnCapture best{};
      std::size_t least = SIZE_MAX;
      for (const PawnCapture capture : rules_.captures(columns)) {
        const Columns next = columns.after(capture);
        effort_.spend(2);
        const auto distance = static_cast<std::size_t>(rules_.distance(next));
        const std::size_t cost = (16 * distance) + effort_.roll(48);
        if (cost >= least || !rules_.may_suffice(next, rules_.men_to_lose(next))) continue;
        least = cost;
        best = capture;
      }
      if (least == SIZE_MAX) return std::nullopt;
      sketch.captures.push_back(best);
      sketch.columns.push_back(columns.after(best));
    }
  }

  // Whether exactly that many captures lead to the goal, ranks aside. False if the try must stop.
  CHESSRULES_DETAIL_NOINLINE bool is_solvable(const Columns& columns, int captures) {
    effort_.spend();
    if (effort_.must_stop() || !rules_.may_suffice(columns, captures)) return false;
    const Columns::Key key = columns.key(captures);
    std::uint64_t hash = 0;
    for (const std::uint8_t byte : key) hash = (hash * 257) + byte;
    hash = scramble(hash);
    const auto is_it = [&](std::size_t place) { return known_[place].key == key; };
    if (const auto place = index_.find(hash, is_it)) return known_[*place].solvable;

    effort_.spend(6);  // Mostly for its memory.
    bool solvable = captures == 0 && Casting(census_, rules_, effort_).is_goal(columns);
    if (captures > 0) {
      for (const PawnCapture capture : rules_.captures(columns)) {
        solvable = solvable || is_solvable(columns.after(capture), captures - 1);
      }
    }
    if (effort_.must_stop()) return false;
    index_.find_or_add(hash, is_it);
    known_.push_back({key, solvable});
    return solvable;
  }

  // The left one of the two files that a capture changes.
  static unsigned left_file(const Columns& columns, PawnCapture capture) noexcept {
    return index((std::min)(file_of(columns.pawns()[capture.mover].square), file_of(capture.to)));
  }

  CHESSRULES_DETAIL_COLD std::optional<Plan> extend(Sketch& sketch, int captures) {
    if (captures == 0) return Casting(census_, rules_, effort_).complete(sketch);
    const Columns columns = sketch.columns.back();
    PlainList<PawnCapture> list = rules_.captures(columns);
    effort_.shuffle(list.begin(), list.end());
    // Two captures on different files may change places, so the left one is made to come first.
    const std::size_t made = sketch.captures.size();
    const unsigned last =
        made == 0 ? 0 : left_file(sketch.columns[made - 1], sketch.captures.back());
    for (unsigned file = last == 0 ? 0 : last - 1; file < 7; ++file) {
      for (const PawnCapture capture : list) {
        if (left_file(columns, capture) != file) continue;
        const Columns next = columns.after(capture);
        if (!is_solvable(next, captures - 1)) continue;
        sketch.captures.push_back(capture);
        sketch.columns.push_back(next);
        if (std::optional<Plan> plan = extend(sketch, captures - 1)) return plan;
        sketch.captures.pop_back();
        sketch.columns.pop_back();
      }
    }
    return std::nullopt;
  }

  Census census_;
  ColumnRules<Budget> rules_;
  Columns start_;
  Budget& effort_;
  int fewest_ = 0;  // No plan has fewer captures by pawns.
  int plans_ = 0;
  bool stopped_short_ = false;
  PlainList<Known> known_;
  HashIndex<256> index_;
};

}  // namespace chessrules::detail::proof_game
