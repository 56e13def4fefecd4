// The upper plies of run_perft(): 128-bit sums, the table, and the chance to stop.
//
// It walks whole families at a time. White's moves keep a family together, and each of Black's
// starts a new one. So the lines that differ in the order of White's moves meet in one family, and
// are merged there, in the processor's cache. The table has only Black's orders left to merge,
// which it does a ply higher up, where there are a tenth as many positions.
#pragma once

#include "families.hpp"
#include "kernel.hpp"
#include "move_window.hpp"
#include "perft.hpp"
#include "ply.hpp"
#include "statistics.hpp"
#include "table.hpp"
#include "work_share.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace chessrules::detail {

// A variant's own rules count its last plies: this many in one go, which ends within a moment, or
// one fewer with a table, below which probes would cost more than they save.
inline constexpr int variant_plies = 3;

// The memory of a family of stems. It holds those of any count up to depth 11 from the start.
inline constexpr std::size_t stem_bytes = std::size_t{24} << 20U;

template <class P>
struct Tree {
  P position;
  int depth;
};

// Whether a family has every line of White's that goes with its line of Black's. If not, other
// families have some of the same stems, and those go into the table too.
enum class Lines : std::uint8_t { all, some };

// NOLINTBEGIN(misc-no-recursion): no deeper than max_perft_depth.

// One thread's walk, which counts with a kernel for sums of `Leaves`. After a halt, its answers
// mean nothing. A variant has no families: its walk takes every move as it would one of White's.
template <class P, class Leaves>
class FamilyWalk {
 public:
  using Sum = CountsOf<Leaves>;
  using Table = PerftTable<Sum::columns>;

  // Takes the memory for `most_trees` at a time, of any depth up to `deepest`.
  FamilyWalk(KernelFunction<Leaves> kernel, const Table& table, int deepest, std::size_t most_trees)
      : kernel_(kernel), table_(table), chess_(kernel, table, deepest, most_trees) {
    plies_.resize(static_cast<std::size_t>(deepest) + 1);
    std::size_t room = most_trees;
    for (int depth = deepest; depth >= bottom(); --depth) {
      ply(depth).reserve(room);
      const std::size_t most = most_members(depth - 1);
      if (!is_reply(depth)) room = room * max_legal_moves < most ? room * max_legal_moves : most;
    }
    if (table.exists() && deepest > bottom()) index_.reserve(ply(bottom()).room);
    if (!PlaysVariants<P> && deepest >= stem_depth) {
      order_.reserve(ply(stem_depth).room);
      batch_.reserve(largest_batch);
      leaves_.reserve(largest_batch);
    }
  }

  // Adds this thread's part of each tree to the sum at the same place. Several must be one family.
  template <class Q>
  void count(std::span<const Tree<Q>> trees, Sum* sums, double share, Lines lines,
             WorkShare& work) {
    const int depth = trees.front().depth;
    work_ = &work;
    if constexpr (PlaysVariants<P>) {
      if (Rules<P>::is_chess_for(trees.front().position, depth)) {
        return chess_.count(trees, sums, share, lines, work);
      }
    }
    const WorkShare::Visit visit = work.enter({share, depth > bottom() + 1});
    if (visit.counts && depth < bottom()) {
      add(*sums, count_alone(trees.front().position, depth));
    } else if (visit.counts) {
      take_trees(trees);
      count_ply(depth, share, lines);
      for (std::size_t at = 0; at < trees.size(); ++at) add(sums[at], ply(depth).members[at].sum);
    }
    work.leave(visit);
  }

 private:
  using Members = Ply<P, Sum>;

  struct NoWalk {
    template <class... Anything>
    explicit NoWalk(const Anything&... /*arguments*/) noexcept {}
  };

  // A kernel is called on so many positions that its last batch is of no account.
  static constexpr std::size_t largest_batch = 1024;

  // The depth at which the walk ends.
  [[nodiscard]] int bottom() const noexcept {
    if (PlaysVariants<P>) return table_.exists() ? variant_plies - 1 : variant_plies;
    return stem_depth;
  }

  static constexpr bool is_reply(int depth) noexcept { return !PlaysVariants<P> && depth % 2 == 1; }

  // The room after one of White's moves. Nothing is merged without a table, so little is needed.
  [[nodiscard]] std::size_t most_members(int depth) const noexcept {
    constexpr std::size_t least = 1024;
    if (PlaysVariants<P> || !table_.exists()) return least;
    const int turns = (depth - stem_depth) / 2;
    const std::size_t members =
        turns > 2 ? 0 : (stem_bytes >> (3 * turns)) / sizeof(typename Members::Member);
    return members > least ? members : least;
  }

  Members& ply(int depth) noexcept { return plies_[static_cast<std::size_t>(depth)]; }

  template <class Q>
  CHESSRULES_DETAIL_NOINLINE void take_trees(std::span<const Tree<Q>> trees) noexcept {
    Members& top = ply(trees.front().depth);
    top.clear();
    for (const auto& [position, depth] : trees) {
      if constexpr (PlaysVariants<P>) {
        top.members.emplace_back(position);
      } else {
        top.members.emplace_back(with_black_moving_last(as_chess(position), depth));
      }
    }
  }

  template <class Q>
  CHESSRULES_DETAIL_NOINLINE static Sum count_alone(const Q& position, int depth) noexcept {
    if constexpr (PlaysVariants<P>) {
      return counts_of(Rules<P>::count_leaves(position, depth));
    } else {
      Leaves leaves{};
      add_walk(leaves, as_chess(position), depth);
      return counts_of(leaves);
    }
  }

  // Gives each member its sum. The frames of this recursion are small, since there may be 64 plies.
  void count_ply(int depth, double share, Lines lines) {
    const bool uses_table =
        table_.exists() && !work_->is_above_tasks() && (lines == Lines::some || !is_reply(depth));
    uses_table ? ply(depth).look_up(table_, depth) : ply(depth).know_nothing();
    if constexpr (PlaysVariants<P>) {
      share = count_variant_at_once(depth, share);
      if (depth != bottom()) count_moves(depth, share, lines);
    } else if (depth == stem_depth || (depth == root_depth && !table_.exists())) {
      count_by_kernel(depth);
    } else if (is_reply(depth)) {
      count_replies(depth, share, lines);
    } else {
      count_moves(depth, share, lines);
    }
    if (uses_table && !work_->halt().raised()) ply(depth).store(table_, depth);
  }

  void add_children_to(int depth) noexcept {
    if (!ply(depth - 1).add_to(ply(depth))) work_->halt().raise(HaltCause::overflow);
  }

  // The share of those unknown members from `first` up to `last`, if all have `share`.
  [[nodiscard]] double part_of(int depth, double share, std::size_t first,
                               std::size_t last) noexcept {
    return share * static_cast<double>(last - first) /
           static_cast<double>(ply(depth).unknown.size());
  }

  // Where threads would lack work, a family of roots is cut into several.
  void count_replies(int depth, double share, Lines lines) {
    Members& members = ply(depth);
    call_in_own_frame<&list_replies>(members);
    if (members.replies.empty()) return;
    share /= static_cast<double>(members.replies.size());
    const bool can_be_cut = depth - 1 > root_depth;
    const std::size_t size = members.unknown.size();
    const std::size_t step = can_be_cut ? size : 1 + ((size - 1) / work_->tasks_for(share));
    for (const Move reply : members.replies) {
      for (std::size_t first = 0; first < size; first += step) {
        const std::size_t last = first + step < size ? first + step : size;
        const double part = part_of(depth, share, first, last);
        const WorkShare::Visit visit = work_->enter({part, can_be_cut});
        if (visit.counts) {
          ply(depth - 1).play_reply(members, first, last, reply);
          count_ply(depth - 1, part, step == size ? lines : Lines::some);
          add_children_to(depth);
        }
        work_->leave(visit);
      }
    }
  }

  static void list_replies(Members& members) noexcept { members.list_replies(); }

  static std::size_t play_moves(FamilyWalk& walk, int depth, std::size_t first) noexcept {
    return walk.ply(depth - 1).play_moves(walk.ply(depth), first,
                                          walk.table_.exists() ? &walk.index_ : nullptr);
  }

  void count_moves(int depth, double share, Lines lines) {
    const std::size_t size = ply(depth).unknown.size();
    for (std::size_t first = 0; first < size && !work_->halt().raised();) {
      const std::size_t last = call_in_own_frame<&play_moves>(*this, depth, first);
      const double part = part_of(depth, share, first, last);
      const WorkShare::Visit visit = work_->enter({part, depth - 1 > bottom()});
      if (visit.counts) {
        count_ply(depth - 1, part, last - first == size ? lines : Lines::some);
        add_children_to(depth);
      }
      work_->leave(visit);
      first = last;
    }
  }

  // Counts the members that need no further ply here: those at the bottom, and those from which the
  // variant's own rules can change nothing. Gives the share of the rest.
  CHESSRULES_DETAIL_NOINLINE double count_variant_at_once(int depth, double share) {
    Members& members = ply(depth);
    if (members.unknown.empty()) return 0;
    share = part_of(depth, share, 0, 1);
    std::size_t kept = 0;
    for (const std::uint32_t at : members.unknown) {
      auto& member = members.members[at];
      if (depth >= stem_depth && Rules<P>::is_chess_for(member.position, depth)) {
        const Tree<Position> tree{as_chess(member.position), depth};
        chess_.count(std::span<const Tree<Position>>(&tree, 1), &member.sum, share, Lines::some,
                     *work_);
        continue;
      }
      members.unknown[kept++] = at;
      if (depth == bottom()) member.sum = count_alone(member.position, depth);
    }
    members.unknown.resize(kept);
    return share * static_cast<double>(kept);
  }

  CHESSRULES_DETAIL_NOINLINE void count_by_kernel(int depth) noexcept {
    Members& members = ply(depth);
    const std::size_t size = members.unknown.size();
    if (depth == stem_depth) members.sort_for_batches(order_);
    // A root has some tens of stems, and a halt must not wait for long.
    const std::size_t step = depth == stem_depth ? largest_batch : largest_batch / 8;
    for (std::size_t first = 0; first < size && !work_->halt().raised(); first += step) {
      batch_.clear();
      for (std::size_t at = first; at < size && at < first + step; ++at) {
        batch_.push_back(members.members[members.unknown[at]].position);
      }
      leaves_.assign(batch_.size(), Leaves{});
      kernel_({batch_.data(), batch_.size(), depth}, leaves_.data());
      for (std::size_t at = 0; at < batch_.size(); ++at) {
        members.members[members.unknown[first + at]].sum = counts_of(leaves_[at]);
      }
    }
  }

  void add(Sum& sum, const Sum& more) const noexcept {
    if (!sum.add(more)) work_->halt().raise(HaltCause::overflow);
  }

  KernelFunction<Leaves> kernel_;
  Table table_;
  WorkShare* work_ = nullptr;
  std::conditional_t<PlaysVariants<P>, FamilyWalk<Position, Leaves>, NoWalk> chess_;
  std::vector<Members> plies_;  // By depth.
  MemberIndex index_;
  std::vector<std::uint32_t> order_;
  std::vector<Position> batch_;
  std::vector<Leaves> leaves_;
};

// NOLINTEND(misc-no-recursion)

}  // namespace chessrules::detail
