// The upper plies of a long perft: 128-bit sums, the table, and the chance to stop.
#pragma once

#include "count.hpp"
#include "kernel.hpp"
#include "statistics.hpp"
#include "table.hpp"
#include "walk.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>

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

// A Counter counts a shallow tree in one go. Without a table it takes `plies` of them, few enough
// to end within a moment. With one it takes `plies_with_table`, below which a probe saves nothing.
struct NodeCounter {
  static constexpr std::size_t columns = 1;
  static constexpr int plies = 4;
  static constexpr int plies_with_table = 3;

  KernelFunction kernel;

  Counts<columns> operator()(const Position& position, int depth) const noexcept {
    return {{PerftCount(kernel(position, depth))}};
  }
};

struct StatisticsCounter {
  static constexpr std::size_t columns = statistics_columns;
  static constexpr int plies = 3;
  static constexpr int plies_with_table = 2;

  Counts<columns> operator()(const Position& position, int depth) const noexcept {
    MoveKinds kinds;
    count_kinds(position, depth, kinds);
    return kinds.counts();
  }
};

// NOLINTBEGIN(misc-no-recursion): no deeper than max_perft_depth.

// Any number of threads may use one walk at once. After a halt, its answers mean nothing.
template <class Counter>
class TableWalk {
 public:
  using Sum = Counts<Counter::columns>;
  using Table = PerftTable<Counter::columns>;

  TableWalk(Counter counter, const Table& table, Halt& halt) noexcept
      : counter_(counter), table_(table), halt_(&halt) {}

  [[nodiscard]] Sum count(const Position& position, int depth) const noexcept {
    if (!table_.exists() || depth < Counter::plies_with_table)
      return without_table(position, depth);
    return with_table(position, depth, table_key(position, depth));
  }

 private:
  [[nodiscard]] Sum without_table(const Position& position, int depth) const noexcept {
    if (depth <= Counter::plies) return counter_(position, depth);
    Sum sum;
    for (const Move move : position.legal_moves()) {
      if (halt_->raised()) break;
      add(sum, without_table(child_of(position, move), depth - 1));
    }
    return sum;
  }

  [[nodiscard]] Sum with_table(const Position& position, int depth,
                               const TableKey& key) const noexcept {
    Sum sum;
    if (table_.find(key, sum)) return sum;
    if (depth == Counter::plies_with_table) {
      sum = counter_(position, depth);
    } else {
      sum = children_with_table(position, depth - 1);
      if (halt_->raised()) return sum;
    }
    table_.store(key, depth, sum);
    return sum;
  }

  // The entries of a batch of children are all asked for before the first is read, so that their
  // waits for memory overlap.
  [[nodiscard]] Sum children_with_table(const Position& parent, int depth) const noexcept {
    constexpr std::size_t batch = 16;
    Position children[batch];
    TableKey keys[batch];
    Sum sum;
    const MoveList moves = parent.legal_moves();
    for (std::size_t next = 0; next < moves.size() && !halt_->raised();) {
      std::size_t size = 0;
      for (; size < batch && next < moves.size(); ++size, ++next) {
        children[size] = child_of(parent, moves[next]);
        keys[size] = table_key(children[size], depth);
        table_.prefetch(keys[size]);
      }
      for (std::size_t at = 0; at < size; ++at) add(sum, with_table(children[at], depth, keys[at]));
    }
    return sum;
  }

  void add(Sum& sum, const Sum& more) const noexcept {
    if (!sum.add(more)) halt_->raise(HaltCause::overflow);
  }

  Counter counter_;
  Table table_;
  Halt* halt_;
};

// NOLINTEND(misc-no-recursion)

}  // namespace chessrules::detail
