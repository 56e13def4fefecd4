// How the threads of a run divide its work, follow its progress, and stop.
#pragma once

#include "options.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace chessrules::detail {

enum class HaltCause : std::uint8_t { none, cancelled, overflow };

// The stop flag of a run's threads. Once raised it stays so, whatever the caller's flag does.
class Halt {
 public:
  explicit Halt(const std::atomic<bool>* cancel) noexcept : cancel_(cancel) {}

  void raise(HaltCause why) noexcept { cause_.store(why, std::memory_order_relaxed); }

  [[nodiscard]] HaltCause cause() const noexcept { return cause_.load(std::memory_order_relaxed); }

  [[nodiscard]] bool raised() noexcept {
    if (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) raise(HaltCause::cancelled);
    return cause() != HaltCause::none;
  }

 private:
  const std::atomic<bool>* cancel_;
  std::atomic<HaltCause> cause_{HaltCause::none};
};

// What the threads have in common.
struct Team {
  const PerftOptions* options;
  Halt halt{options->cancel};
  std::atomic<std::size_t> next_task{0};
};

// A part of the tree.
struct Subtree {
  double share;  // Of the whole run, if every part had as much work as its siblings.
  bool can_be_cut;
};

// One thread's part in a run. There is no list of tasks: every thread walks the top of the tree in
// the same order, numbers the subtrees that are small enough, and counts those whose number it
// draws.
class WorkShare {
 public:
  enum class Role : std::uint8_t { caller, helper };

  WorkShare(Team& team, Role role) noexcept
      : team_(&team),
        reports_(role == Role::caller && team.options->on_progress),
        is_above_tasks_(team.options->threads > 1),
        // Small tasks end together, but transpositions above them are not merged.
        largest_task_(1.0 /
                      ((team.options->table_megabytes == 0 ? 512 : 64) * team.options->threads)) {}

  [[nodiscard]] Halt& halt() const noexcept { return team_->halt; }

  // If so, other threads count some of what lies below, and this one's sums are only partial.
  [[nodiscard]] bool is_above_tasks() const noexcept { return is_above_tasks_; }

  // Into how many tasks a subtree that has no smaller ones must be cut, to keep all threads busy.
  [[nodiscard]] std::size_t tasks_for(double share) const noexcept {
    return is_above_tasks_ ? 1 + static_cast<std::size_t>(4 * share * team_->options->threads) : 1;
  }

  // What the thread does about a subtree.
  struct Visit {
    double end;   // The share of the run that lies before the next subtree.
    bool counts;  // Not if it is another thread's, or if the run is halted.
    bool is_task;
  };

  // Each call must be followed by leave(), once the subtree is counted or passed over.
  [[nodiscard]] Visit enter(Subtree subtree) noexcept {
    const double end = passed_ + subtree.share;
    if (halt().raised()) return {end, false, false};
    if (!is_above_tasks_ || (subtree.can_be_cut && subtree.share > largest_task_))
      return {end, true, false};
    is_above_tasks_ = !draws_next_task();
    return {end, !is_above_tasks_, true};
  }

  void leave(const Visit& visit) {
    is_above_tasks_ = is_above_tasks_ || visit.is_task;
    passed_ = visit.end;
    if (reports_ && passed_ > reported_ + progress_step) report();
  }

 private:
  static constexpr double progress_step = 1.0 / 8192;

  bool draws_next_task() noexcept {
    if (!drawn_) drawn_ = team_->next_task.fetch_add(1, std::memory_order_relaxed);
    if (*drawn_ != tasks_passed_++) return false;
    drawn_.reset();
    return true;
  }

  CHESSRULES_DETAIL_NOINLINE void report() {
    reported_ = passed_;
    if (passed_ < 1 && !halt().raised()) team_->options->on_progress({passed_});
  }

  Team* team_;
  bool reports_;
  bool is_above_tasks_;
  double largest_task_;
  double passed_ = 0;  // The share of the run that lies before the subtree in hand.
  double reported_ = 0;
  std::size_t tasks_passed_ = 0;
  std::optional<std::size_t> drawn_;
};

}  // namespace chessrules::detail
