/// @file
/// Perft of a variant by first move, with threads.
#pragma once

#include "../core/thread_group.hpp"
#include "../perft/run.hpp"
#include "perft.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules {
namespace detail::variants {

// Cuts a tree into tasks, and has threads count them. With no table, no run lasts long enough for
// a count to pass 64 bits.
template <class P>
class PerftRun {
 public:
  using Report = Deferred<PerftReport, P>;
  using Options = Deferred<PerftOptions, P>;

  explicit PerftRun(const Options& options) noexcept : options_(&options), halt_(options.cancel) {}

  Result<Report> count(const P& root, int depth) {
    Report report;
    report.nodes = PerftCount(depth == 0 ? 1 : 0);
    for (const Move move : root.legal_moves()) {
      if (depth == 0) break;
      tasks_.push_back({root.after_unchecked(move), depth - 1, report.branches.size()});
      report.branches.push_back({move, PerftCount()});
    }
    cut_up();
    if (const auto counted = count_tasks(); !counted) return counted.error();
    for (const Task& task : tasks_) {
      auto& branch = report.branches[task.branch];
      branch.nodes = PerftCount(branch.nodes.low() + task.leaves);
      report.nodes = PerftCount(report.nodes.low() + task.leaves);
    }
    return report;
  }

 private:
  // A tree of this depth is counted within a moment, so a request to cancel can wait for it.
  static constexpr int brief_depth = 3;

  struct Task {
    P position;
    int depth;
    std::size_t branch;
    std::uint64_t leaves = 0;
  };

  // Replaces tasks by their children until there are enough for the threads to end together.
  void cut_up() {
    const auto wanted = 2048 + (64 * static_cast<std::size_t>(options_->threads));
    for (bool any_cut = true; any_cut;) {
      any_cut = false;
      std::vector<Task> finer;
      std::size_t waiting = tasks_.size();
      for (const Task& task : tasks_) {
        if (task.depth <= brief_depth || finer.size() + waiting >= wanted) {
          finer.push_back(task);
        } else {
          any_cut = true;
          for (const Move move : task.position.legal_moves()) {
            finer.push_back({task.position.after_unchecked(move), task.depth - 1, task.branch});
          }
        }
        --waiting;
      }
      tasks_ = std::move(finer);
    }
  }

  Result<void> count_tasks() {
    auto help = [this]() noexcept {
      while (count_next() != 0) continue;
    };
    {
      const auto threads = static_cast<std::size_t>(options_->threads);
      Deferred<ThreadGroup, P> helpers(threads);
      const HaltOnExit on_exit{this};
      for (std::size_t running = 1; running < threads && running < tasks_.size(); ++running) {
        if (helpers.start(help)) continue;
        return Refusal(ErrorCode::thread_unavailable,
                       {"The system would not start thread ", running + 1, " of ", threads, "."});
      }
      while (const std::size_t reached = count_next()) {
        if (!options_->on_progress || reached == tasks_.size() || halt_.raised()) continue;
        options_->on_progress({static_cast<double>(reached) / static_cast<double>(tasks_.size())});
      }
      finished_ = true;
    }
    if (halt_.cause() != HaltCause::none) return cancelled();
    if (options_->on_progress) options_->on_progress({1});
    return {};
  }

  // Returns how many tasks there are up to and including the one that it counted, or 0.
  std::size_t count_next() noexcept {
    const std::size_t at = next_.fetch_add(1, std::memory_order_relaxed);
    if (halt_.raised() || at >= tasks_.size()) return 0;
    tasks_[at].leaves = walk(tasks_[at].position, tasks_[at].depth);
    return at + 1;
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
  std::uint64_t walk(const P& position, int depth) noexcept {
    if (depth <= brief_depth) return perft(position, depth);
    std::uint64_t leaves = 0;
    for (const Move move : position.legal_moves()) {
      if (halt_.raised()) break;
      leaves += walk(position.after_unchecked(move), depth - 1);
    }
    return leaves;
  }

  // Keeps a refusal, or an exception from the caller's callback, from waiting for the whole count.
  struct HaltOnExit {
    PerftRun* run;

    ~HaltOnExit() {
      if (!run->finished_) run->halt_.raise(HaltCause::cancelled);
    }
  };

  const Options* options_;
  Deferred<Halt, P> halt_;
  std::vector<Task> tasks_;
  Deferred<std::atomic<std::size_t>, P> next_{0};
  bool finished_ = false;
};

}  // namespace detail::variants

/// The count of a variant's perft(), in all and by first move, with as many threads as `options`
/// says. A program that calls it must link the platform's thread library.
///
/// It is refused as for a Position. Tables, statistics and the choice of a kernel serve only
/// Position, and are refused too.
template <class Lazy>
[[nodiscard]] Result<detail::Deferred<PerftReport, Lazy>> run_perft(
    const BasicVariantPosition<Lazy>& position, int depth,
    const detail::Deferred<PerftOptions, Lazy>& options = {}) {
  if (const auto fit = detail::check_perft_depth(depth); !fit) return fit.error();
  if (options.table_megabytes != 0 || options.statistics ||
      options.kernel != PerftKernel::automatic) {
    return detail::Refusal(ErrorCode::unsupported_variant,
                           {"A variant is counted with no table, statistics or choice of kernel."});
  }
  if (const auto fit = detail::check_options(options); !fit) return fit.error();
  return detail::variants::PerftRun<BasicVariantPosition<Lazy>>(options).count(position, depth);
}

}  // namespace chessrules
