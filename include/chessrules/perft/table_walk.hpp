// The upper plies of a long perft: 128-bit sums, the table, and the chance to stop.
#pragma once

#include "count.hpp"
#include "families.hpp"
#include "kernel.hpp"
#include "move_window.hpp"
#include "perft.hpp"
#include "statistics.hpp"
#include "stem_merger.hpp"
#include "table.hpp"
#include "tasks.hpp"
#include "walk.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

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

// NOLINTBEGIN(misc-no-recursion): no deeper than max_perft_depth.

// One thread's walk, which counts with a kernel for sums of `Leaves`. After a halt, its answers
// mean nothing.
template <class Leaves>
class TableWalk {
 public:
  using Sum = CountsOf<Leaves>;
  using Table = PerftTable<Sum::columns>;

  TableWalk(KernelFunction<Leaves> kernel, const Table& table, Halt& halt)
      : kernel_(kernel), table_(table), halt_(&halt), merger_(kernel, table) {
    members_.reserve(largest_family);
  }

  // Counts `first` and its kin, each into the sum at the same place.
  template <class P>
  void count(const Task<P>* first, Sum* sums) noexcept {
    const int depth = first->depth;
    if constexpr (PlaysVariants<P>) {
      if (!has_kernel(first->position)) return add_tree(*sums, first->position, depth);
    }
    const Position chess = as_chess(first->position);
    if (depth < stem_depth) {
      Leaves leaves{};
      add_walk(leaves, chess, depth);
      *sums = counts_of(leaves);
    } else if (first->reply) {
      FamilyAdder adder{this, sums};
      visit_family(with_black_moving_last(chess, depth),
                   black_moves_last(chess, depth) ? *first->reply : flipped(*first->reply), adder);
    } else if (depth > root_depth) {
      add_tree(*sums, with_black_moving_last(chess, depth), depth);
    } else {
      members_.clear();
      for (std::size_t at = 0; at < first->kin; ++at) {
        members_.push_back(with_black_moving_last(as_chess(first[at].position), depth));
      }
      count({members_.data(), members_.size(), depth}, sums);
    }
  }

 private:
  struct FamilyAdder {
    TableWalk* walk;
    Sum* sum;

    bool operator()(const Family& family) const noexcept {
      walk->count(family, walk->member_sums_.data());
      for (std::size_t at = 0; at < family.size; ++at) walk->add(*sum, walk->member_sums_[at]);
      return !walk->halt_->raised();
    }
  };

  static Move flipped(Move move) noexcept {
    const auto flip = [](Square square) { return Bitboard(square).flipped_vertically().first(); };
    return make_move(flip(move.from()), flip(move.to()), tag_of(move));
  }

  CHESSRULES_DETAIL_NOINLINE void count(const Family& family, Sum* sums) noexcept {
    if (table_.exists() && family.depth == root_depth) return merger_.count(family, sums);
    leaves_.assign(family.size, Leaves{});
    kernel_(family, leaves_.data());
    for (std::size_t at = 0; at < family.size; ++at) sums[at] = counts_of(leaves_[at]);
  }

  // Adds a tree that is counted in one go, if this is one.
  template <class P>
  CHESSRULES_DETAIL_NOINLINE bool add_if_shallow(Sum& sum, const P& position, int depth) noexcept {
    if constexpr (PlaysVariants<P>) {
      if (depth > (table_.exists() ? variant_plies - 1 : variant_plies)) return false;
      add(sum, counts_of(Rules<P>::count_leaves(position, depth)));
    } else {
      if (depth > family_depth) return false;
      FamilyAdder adder{this, &sum};
      visit_families(position, depth, adder);
    }
    return true;
  }

  // What the walk knows of one position on the line in hand.
  struct Ply {
    TableKey key{};
    Sum sum;
  };

  // Starts on a position, and says whether its count is there already.
  template <class P>
  CHESSRULES_DETAIL_NOINLINE bool look_up(Ply& ply, const P& position, int depth) noexcept {
    ply.sum = {};
    if (!table_.exists()) return false;
    ply.key = table_key(position, depth);
    return table_.find(ply.key, ply.sum);
  }

  // Its frame is small, since there may be 64 of them.
  template <class P>
  void add_tree(Sum& sum, const P& position, int depth) noexcept {
    Ply& ply = plies_[static_cast<std::size_t>(depth)];
    if (look_up(ply, position, depth)) return add(sum, ply.sum);
    if (!add_if_shallow(ply.sum, position, depth)) {
      for (MoveWindow moves(position); moves.advance();) {
        for (const Move move : moves) {
          if (halt_->raised()) return;
          add_tree(ply.sum, played(position, move), depth - 1);
        }
      }
    }
    if (table_.exists() && !halt_->raised()) table_.store(ply.key, depth, ply.sum);
    add(sum, ply.sum);
  }

  void add(Sum& sum, const Sum& more) const noexcept {
    if (!sum.add(more)) halt_->raise(HaltCause::overflow);
  }

  KernelFunction<Leaves> kernel_;
  Table table_;
  Halt* halt_;
  StemMerger<Leaves> merger_;
  // These are not on the stack, which must hold a kernel below 64 plies.
  std::vector<Position> members_;
  std::vector<Sum> member_sums_ = std::vector<Sum>(largest_family);
  std::vector<Leaves> leaves_ = std::vector<Leaves>(largest_family);
  std::vector<Ply> plies_ = std::vector<Ply>(max_perft_depth + 1);  // By depth.
};

// NOLINTEND(misc-no-recursion)

}  // namespace chessrules::detail
