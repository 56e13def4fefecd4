// Has threads count trees, with one table.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "../threads/thread_group.hpp"
#include "family_walk.hpp"
#include "options.hpp"
#include "system.hpp"
#include "table_size.hpp"
#include "work_share.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace chessrules::detail {

constexpr Error cancelled() noexcept {
  return Refusal(ErrorCode::cancelled, {"The run was cancelled."});
}

// Whether trees are all the children of one position, or have nothing to do with one another.
enum class Trees : std::uint8_t { siblings, unrelated };

// Counts batches of trees with one table. The options must outlive it.
template <class P, class Leaves = std::uint64_t>
class Runner {
 public:
  using Sum = CountsOf<Leaves>;

  // check_options() must have passed them.
  explicit Runner(const PerftOptions& options) noexcept
      : kernel_(*find_kernel<Leaves>(options.kernel)), options_(&options) {}

  // A sum for each tree.
  Result<std::vector<Sum>> count(const std::vector<Tree<P>>& trees, Trees kind = Trees::unrelated) {
    int deepest = 0;
    for (const Tree<P>& tree : trees) deepest = tree.depth > deepest ? tree.depth : deepest;
    const bool one_game_of_chess = !trees.empty() &&
                                   (kind == Trees::siblings || trees.size() == 1) &&
                                   trees.front().position.variant() == ChessVariant::standard;
    const Lines lines = one_game_of_chess ? Lines::all : Lines::some;
    if (const Result<void> ready = prepare_table(trees, deepest, lines); !ready)
      return ready.error();
    // Siblings are one family if White's moves made them.
    const bool is_family = one_game_of_chess && deepest >= stem_depth && deepest % 2 == 1;
    return count_in_threads({trees, is_family ? trees.size() : 1, deepest, lines});
  }

 private:
  struct Forest {
    std::span<const Tree<P>> trees;
    std::size_t family_size;
    int deepest;
    Lines lines;
  };

  // What one thread has. Each starts a cache line, since its thread writes to it often.
  struct alignas(64) Worker {
    FamilyWalk<P, Leaves> walk;
    WorkShare work;
    std::vector<Sum> sums;

    void count(const Forest& forest) {
      const std::size_t size = forest.family_size;
      const double share = static_cast<double>(size) / static_cast<double>(forest.trees.size());
      for (std::size_t at = 0; at < forest.trees.size(); at += size) {
        walk.count(forest.trees.subspan(at, size), &sums[at], share, forest.lines, work);
      }
    }
  };

  Result<void> prepare_table(const std::vector<Tree<P>>& trees, int deepest, Lines lines) noexcept {
    constexpr int deepest_narrow_tree = 12;
    if (deepest > deepest_narrow_tree && width_ == EntryWidth::narrow) {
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
    reckon_entries(trees, lines);
    return {};
  }

  // The part in use only grows. Entries stay right when it does, though few are found again.
  void reckon_entries(const std::vector<Tree<P>>& trees, Lines lines) noexcept {
    constexpr double least = 4096;
    constexpr double smallest_entry = 16;
    const double most = static_cast<double>(memory_.size()) / smallest_entry;
    double wanted = least;
    for (const Tree<P>& tree : trees) {
      if (wanted < most) wanted += entries_for(tree, lines, *find_kernel(options_->kernel));
    }
    const auto entries = static_cast<std::size_t>(wanted < most ? wanted : most);
    if (entries > entries_) entries_ = entries;
  }

  Result<std::vector<Sum>> count_in_threads(const Forest& forest) const {
    Team team{options_};
    const PerftTable<Sum::columns> table(memory_, width_, entries_);
    // A small count is one task for each family.
    auto threads = static_cast<std::size_t>(options_->threads);
    const std::size_t families = forest.trees.size() / forest.family_size;
    if (forest.deepest <= root_depth && families < threads) threads = families == 0 ? 1 : families;
    std::vector<Worker> workers;
    workers.reserve(threads);
    const auto add_worker = [&](WorkShare::Role role) -> Worker& {
      workers.push_back({{kernel_, table, forest.deepest, forest.family_size},
                         {team, role},
                         std::vector<Sum>(forest.trees.size())});
      return workers.back();
    };
    const auto make_helper = [&] {
      return [&forest, &worker = add_worker(WorkShare::Role::helper)]() noexcept {
        worker.count(forest);
      };
    };
    add_worker(WorkShare::Role::caller);
    {
      ThreadGroup helpers(threads - 1);
      HaltOnExit early_exit{&team.halt};
      for (std::size_t running = 1; running < threads; ++running) {
        if (helpers.start_with(make_helper)) continue;
        return Refusal(ErrorCode::thread_unavailable,
                       {"The system would not start thread ", running + 1, " of ", threads, "."});
      }
      workers.front().count(forest);
      early_exit.halt = nullptr;
    }

    if (team.halt.cause() == HaltCause::overflow) return count_overflow();
    if (team.halt.cause() == HaltCause::cancelled) return cancelled();
    std::vector<Sum> sums(forest.trees.size());
    for (const Worker& worker : workers) {
      for (std::size_t at = 0; at < sums.size(); ++at) {
        if (!sums[at].add(worker.sums[at])) return count_overflow();
      }
    }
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
