// Cuts trees into tasks, and has threads count them.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "../threads/thread_group.hpp"
#include "options.hpp"
#include "system.hpp"
#include "table_walk.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules::detail {

template <class P>
struct Tree {
  P position;
  int depth;
};

template <class P>
struct Subtree : Tree<P> {
  std::size_t root;  // Which of the trees it belongs to.
  double share;      // Of the whole run, if every move led to as much work as its siblings.
};

// Replaces subtrees that are too deep for a Counter by their children, ply by ply, until there are
// `wanted`. The last ones are cut first, so that the threads end on small tasks, and together.
template <class Counter, class P>
std::vector<Subtree<P>> cut_up(const std::vector<Tree<P>>& trees, std::size_t wanted) {
  std::vector<Subtree<P>> tasks;
  tasks.reserve(trees.size());
  for (const Tree<P>& tree : trees) {
    tasks.push_back({tree, tasks.size(), 1 / static_cast<double>(trees.size())});
  }
  for (bool any_cut = true; any_cut && tasks.size() < wanted;) {
    any_cut = false;
    std::vector<Subtree<P>> reversed;
    while (!tasks.empty() && tasks.size() + reversed.size() < wanted) {
      const Subtree<P> task = tasks.back();
      tasks.pop_back();
      const MoveList moves = task.position.legal_moves();
      if (task.depth <= Counter::plies(task.position) || moves.empty()) {
        reversed.push_back(task);
        continue;
      }
      any_cut = true;
      for (std::size_t at = moves.size(); at-- > 0;) {
        reversed.push_back({{child_of(task.position, moves[at]), task.depth - 1},
                            task.root,
                            task.share / static_cast<double>(moves.size())});
      }
    }
    tasks.insert(tasks.end(), reversed.rbegin(), reversed.rend());
  }
  return tasks;
}

constexpr Error cancelled() noexcept {
  return Refusal(ErrorCode::cancelled, {"The run was cancelled."});
}

// Counts batches of trees with one table. The options must outlive it.
template <class Counter>
class Runner {
 public:
  using P = KindOf<Counter>;
  using Sum = Counts<Counter::columns>;

  Runner(Counter counter, const PerftOptions& options) noexcept
      : counter_(counter), options_(&options) {}

  // A sum for each tree.
  Result<std::vector<Sum>> count(const std::vector<Tree<P>>& trees) {
    if (const Result<void> ready = prepare_table(trees); !ready) return ready.error();
    const auto threads = static_cast<std::size_t>(options_->threads);
    // Enough tasks for smooth progress and an even finish, yet each worth a call of the kernel.
    const std::vector<Subtree<P>> tasks = cut_up<Counter>(trees, 8192 + (128 * threads));
    const Result<std::vector<Sum>> counted = count_tasks(tasks);
    if (!counted) return counted.error();
    std::vector<Sum> sums(trees.size());
    for (std::size_t at = 0; at < tasks.size(); ++at) {
      if (!sums[tasks[at].root].add((*counted)[at])) return count_overflow();
    }
    return sums;
  }

 private:
  Result<void> prepare_table(const std::vector<Tree<P>>& trees) noexcept {
    constexpr int deepest_narrow_tree = 12;
    for (const Tree<P>& tree : trees) {
      if (tree.depth <= deepest_narrow_tree || width_ == EntryWidth::wide) continue;
      width_ = EntryWidth::wide;
      memory_ = {};
    }
    const std::size_t megabytes = options_->table_megabytes;
    if (megabytes == 0 || memory_.size() != 0) return {};
    if (megabytes <= std::size_t{PTRDIFF_MAX} >> 20U) memory_ = ZeroedMemory(megabytes << 20U);
    if (memory_.size() != 0) return {};
    return Refusal(ErrorCode::table_unavailable,
                   {"There is not enough memory for a table of ", megabytes, " MB."});
  }

  Result<std::vector<Sum>> count_tasks(const std::vector<Subtree<P>>& tasks) const {
    Halt halt(options_->cancel);
    const TableWalk<Counter> table_walk(counter_, {memory_, width_}, halt);
    std::vector<Sum> sums(tasks.size());
    std::atomic<std::size_t> next{0};
    // Returns how many tasks there are up to and including the one that it counted, or 0.
    const auto count_next = [&]() noexcept -> std::size_t {
      const std::size_t at = next.fetch_add(1, std::memory_order_relaxed);
      if (halt.raised() || at >= tasks.size()) return 0;
      sums[at] = table_walk.count(tasks[at].position, tasks[at].depth);
      return at + 1;
    };
    const auto help = [&]() noexcept {
      while (count_next() != 0) continue;
    };

    {
      const auto threads = static_cast<std::size_t>(options_->threads);
      ThreadGroup helpers(threads);
      HaltOnExit early_exit{&halt};
      for (std::size_t running = 1; running < threads && running < tasks.size(); ++running) {
        if (helpers.start(help)) continue;
        return Refusal(ErrorCode::thread_unavailable,
                       {"The system would not start thread ", running + 1, " of ", threads, "."});
      }
      double fraction = 0;
      std::size_t passed = 0;
      while (const std::size_t reached = count_next()) {
        for (; passed < reached; ++passed) fraction += tasks[passed].share;
        if (options_->on_progress && fraction < 1 && !halt.raised()) {
          options_->on_progress({fraction});
        }
      }
      early_exit.halt = nullptr;
    }

    if (halt.cause() == HaltCause::overflow) return count_overflow();
    if (halt.cause() == HaltCause::cancelled) return cancelled();
    if (options_->on_progress) options_->on_progress({1});
    return sums;
  }

  // Keeps a refusal, or an exception from the caller's callback, from waiting for the whole count.
  struct HaltOnExit {
    Halt* halt;

    ~HaltOnExit() {
      if (halt != nullptr) halt->raise(HaltCause::cancelled);
    }
  };

  Counter counter_;
  const PerftOptions* options_;
  ZeroedMemory memory_;
  EntryWidth width_ = EntryWidth::narrow;
};

// The counter that `options` asks for, if they are in order.
template <class P>
Result<NodeCounter<P>> check_options(ChessVariant variant, const PerftOptions& options) noexcept {
  if (options.threads < 1 || options.threads > max_perft_threads) {
    return Refusal(ErrorCode::threads_out_of_range, {"The number of threads is ", options.threads,
                                                     ", not within 1 to ", max_perft_threads, "."});
  }
  if (const Result<void> fit = check_serves(variant, options.kernel); !fit) return fit.error();
  if (options.statistics && variant != ChessVariant::standard) {
    return Refusal(ErrorCode::unsupported_variant, {"A variant is counted with no statistics."});
  }
  const Result<KernelFunction> kernel = find_kernel(options.kernel);
  if (!kernel) return kernel.error();
  return NodeCounter<P>{*kernel};
}

}  // namespace chessrules::detail
