// Counts families with a table, so that no stem goes to the kernel twice. A stem takes a kernel
// some hundred nanoseconds and a probe of the table as long, so the probes are prefetched.
#pragma once

#include "../core/hash_index.hpp"
#include "families.hpp"
#include "statistics.hpp"
#include "table.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail {

template <class Leaves>
class StemMerger {
 public:
  using Sum = CountsOf<Leaves>;

  // Takes all the memory that it will need, so that counting cannot fail.
  StemMerger(KernelFunction<Leaves> kernel, const PerftTable<Sum::columns>& table)
      : kernel_(kernel), table_(table) {
    if (!table.exists()) return;
    roots_.reserve(largest_family);
    children_.reserve(max_legal_moves);
    waits_.reserve(most_waits);
    stems_.reserve(most_waits);
    keys_.reserve(most_waits);
    leaves_.reserve(most_waits);
    index_.find_or_add(0, [](std::size_t /*place*/) { return false; });
    index_.clear();
  }

  // Gives each member, which is a root, its sum. None comes near 2^64.
  void count(const Family& family, Sum* sums) noexcept {
    roots_.clear();
    for (std::size_t at = 0; at < family.size; ++at) {
      roots_.push_back({prefetched_key(family.members[at], root_depth), false});
    }
    for (std::size_t at = 0; at < family.size; ++at) {
      sums[at] = {};
      roots_[at].was_known = table_.find(roots_[at].key, sums[at]);
      if (!roots_[at].was_known) add_children(family.members[at], sums[at]);
    }
    count_stems();
    for (std::size_t at = 0; at < family.size; ++at) {
      if (!roots_[at].was_known) table_.store(roots_[at].key, root_depth, sums[at]);
    }
  }

 private:
  static constexpr std::size_t most_waits = 1024;

  struct Root {
    TableKey key;
    bool was_known;
  };

  struct Child {
    Position position;
    TableKey key;
  };

  // A root's sum that waits for a stem's.
  struct Wait {
    Sum* sum;
    std::size_t stem;
  };

  static void add(Sum& sum, const Sum& more) noexcept { static_cast<void>(sum.add(more)); }

  TableKey prefetched_key(const Position& position, int depth) const noexcept {
    const TableKey key = table_key(position, depth);
    table_.prefetch(key);
    return key;
  }

  CHESSRULES_DETAIL_NOINLINE void list_children(const Position& root) noexcept {
    children_.clear();
    for (const Move move : root.legal_moves()) {
      const Position child = child_of(root, move);
      children_.push_back({child, prefetched_key(child, stem_depth)});
    }
  }

  void add_children(const Position& root, Sum& sum) noexcept {
    list_children(root);
    for (const Child& child : children_) {
      if (Sum known; table_.find(child.key, known)) {
        add(sum, known);
        continue;
      }
      // White's last two moves often commute, so a stem may be waiting already.
      const std::optional<std::size_t> twin = index_.find_or_add(
          child.key.zobrist, [&](std::size_t place) { return keys_[place] == child.key; });
      waits_.push_back({&sum, twin.value_or(stems_.size())});
      if (!twin) {
        stems_.push_back(child.position);
        keys_.push_back(child.key);
      }
      if (waits_.size() == most_waits) count_stems();
    }
  }

  void count_stems() noexcept {
    if (stems_.empty()) return;
    leaves_.assign(stems_.size(), Leaves{});
    kernel_({stems_.data(), stems_.size(), stem_depth}, leaves_.data());
    for (std::size_t at = 0; at < stems_.size(); ++at) {
      table_.store(keys_[at], stem_depth, counts_of(leaves_[at]));
    }
    for (const Wait& wait : waits_) add(*wait.sum, counts_of(leaves_[wait.stem]));
    waits_.clear();
    stems_.clear();
    keys_.clear();
    index_.clear();
  }

  KernelFunction<Leaves> kernel_;
  PerftTable<Sum::columns> table_;
  std::vector<Root> roots_;
  std::vector<Child> children_;  // Of one root.
  std::vector<Wait> waits_;
  // The stems that the table lacks.
  std::vector<Position> stems_;
  std::vector<TableKey> keys_;
  std::vector<Leaves> leaves_;
  HashIndex<2 * most_waits> index_;
};

}  // namespace chessrules::detail
