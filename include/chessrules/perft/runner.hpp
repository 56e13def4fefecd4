// Has threads count trees, with one table.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "../threads/thread_group.hpp"
#include "options.hpp"
#include "system.hpp"
#include "table_walk.hpp"
#include "tasks.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules::detail {

constexpr Error cancelled() noexcept {
  return Refusal(ErrorCode::cancelled, {"The run was cancelled."});
}

// Counts batches of trees with one table. The options must outlive it.
template <class P, class Leaves = std::uint64_t>
class Runner {
 public:
  using Sum = CountsOf<Leaves>;

  // check_options() must have passed them.
  explicit Runner(const PerftOptions& options) noexcept
      : kernel_(*find_kernel<Leaves>(options.kernel)), options_(&options) {}

  // A sum for each tree.
  Result<std::vector<Sum>> count(const std::vector<Tree<P>>& trees) {
    // Enough tasks for smooth progress and an even finish, yet each worth a call of the kernel.
    return count(trees, cut_up(trees, 8192 + (128 * static_cast<std::size_t>(options_->threads))));
  }

  // The same, for trees that are cut into `tasks` already.
  Result<std::vector<Sum>> count(const std::vector<Tree<P>>& trees,
                                 const std::vector<Task<P>>& tasks) {
    if (const Result<void> ready = prepare_table(trees); !ready) return ready.error();
    const Result<std::vector<Sum>> counted = count_tasks(tasks);
    if (!counted) return counted.error();
    std::vector<Sum> sums(trees.size());
    for (std::size_t at = 0; at < tasks.size(); ++at) {
      if (!sums[tasks[at].tree].add((*counted)[at])) return count_overflow();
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
    if (megabytes == 0) return {};
    if (memory_.size() == 0 && megabytes <= std::size_t{PTRDIFF_MAX} >> 20U) {
      memory_ = ZeroedMemory(megabytes << 20U);
    }
    if (memory_.size() == 0) {
      return Refusal(ErrorCode::table_unavailable,
                     {"There is not enough memory for a table of ", megabytes, " MB."});
    }
    reckon_entries(trees);
    return {};
  }

  // The part in use only grows. Entries stay right when it does, though few are found again.
  void reckon_entries(const std::vector<Tree<P>>& trees) noexcept {
    constexpr double least = 4096;
    constexpr double smallest_entry = 16;
    const double most = static_cast<double>(memory_.size()) / smallest_entry;
    double wanted = least;
    for (const Tree<P>& tree : trees) {
      if (wanted < most) wanted += entries_for(tree, *find_kernel(options_->kernel));
    }
    const auto entries = static_cast<std::size_t>(wanted < most ? wanted : most);
    if (entries > entries_) entries_ = entries;
  }

  Result<std::vector<Sum>> count_tasks(const std::vector<Task<P>>& tasks) const {
    Halt halt(options_->cancel);
    const auto threads = static_cast<std::size_t>(options_->threads);
    std::vector<TableWalk<Leaves>> walks;
    do {
      walks.emplace_back(kernel_, PerftTable<Sum::columns>(memory_, width_, entries_), halt);
    } while (walks.size() < threads && walks.size() < tasks.size());
    std::vector<Sum> sums(tasks.size());
    std::atomic<std::size_t> next{0};
    // Returns how many tasks there are up to and including those that it counted, or 0.
    const auto count_next = [&](TableWalk<Leaves>& walk) noexcept -> std::size_t {
      std::size_t at = next.load(std::memory_order_relaxed);
      do {
        if (halt.raised() || at >= tasks.size()) return 0;
      } while (!next.compare_exchange_weak(at, at + tasks[at].kin, std::memory_order_relaxed));
      walk.count(&tasks[at], &sums[at]);
      return at + tasks[at].kin;
    };

    {
      ThreadGroup helpers(walks.size() - 1);
      HaltOnExit early_exit{&halt};
      for (std::size_t running = 1; running < walks.size(); ++running) {
        const auto help = [&count_next, &walk = walks[running]]() noexcept {
          while (count_next(walk) != 0) continue;
        };
        if (helpers.start(help)) continue;
        return Refusal(ErrorCode::thread_unavailable,
                       {"The system would not start thread ", running + 1, " of ", threads, "."});
      }
      double fraction = 0;
      std::size_t passed = 0;
      while (const std::size_t reached = count_next(walks.front())) {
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

  KernelFunction<Leaves> kernel_;
  const PerftOptions* options_;
  ZeroedMemory memory_;
  EntryWidth width_ = EntryWidth::narrow;
  std::size_t entries_ = 0;  // In use.
};

inline Result<void> check_options(ChessVariant variant, const PerftOptions& options) noexcept {
  if (options.threads < 1 || options.threads > max_perft_threads) {
    return Refusal(ErrorCode::threads_out_of_range, {"The number of threads is ", options.threads,
                                                     ", not within 1 to ", max_perft_threads, "."});
  }
  if (const Result<void> fit = check_serves(variant, options.kernel); !fit) return fit.error();
  if (options.statistics && variant != ChessVariant::standard) {
    return Refusal(ErrorCode::unsupported_variant, {"A variant is counted with no statistics."});
  }
  if (const auto kernel = find_kernel(options.kernel); !kernel) return kernel.error();
  return {};
}

}  // namespace chessrules::detail
