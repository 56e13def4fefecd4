// The upper plies of a long perft: 128-bit sums, the table, and the chance to stop.
#pragma once

#include "count.hpp"
#include "kernel.hpp"
#include "move_window.hpp"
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
  static constexpr int plies_with_table = 4;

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
    return call_in_own_frame<count>(position, depth);
  }

  static Counts<columns> count(const Position& position, int depth) noexcept {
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
    Sum sum;
    if (!table_.exists() || depth < Counter::plies_with_table) {
      add_without_table(sum, position, depth);
    } else if (const TableKey key = table_key(position, depth); !add_stored(sum, key)) {
      add_and_store(sum, position, depth, key);
    }
    return sum;
  }

 private:
  // The recursive functions keep their frames small, since there may be 64 of them.
  void add_without_table(Sum& sum, const Position& position, int depth) const noexcept {
    if (depth <= Counter::plies) return add(sum, counter_(position, depth));
    for (MoveWindow moves(position); moves.advance();) {
      for (const Move move : moves) {
        if (halt_->raised()) return;
        add_without_table(sum, child_of(position, move), depth - 1);
      }
    }
  }

  // Says whether the table has the count.
  bool add_stored(Sum& sum, const TableKey& key) const noexcept {
    Sum stored;
    if (!table_.find(key, stored)) return false;
    add(sum, stored);
    return true;
  }

  void add_and_store(Sum& sum, const Position& position, int depth,
                     const TableKey& key) const noexcept {
    Sum own;
    if (depth == Counter::plies_with_table) {
      own = counter_(position, depth);
    } else {
      for (MoveWindow moves(position); moves.advance();)
        add_children(own, position, moves, depth - 1);
      if (halt_->raised()) return;
    }
    table_.store(key, depth, own);
    add(sum, own);
  }

  // The entries of a batch of children are all asked for before the first is read, so that their
  // waits for memory overlap. Only the keys are kept: a child that is missing is made again.
  void add_children(Sum& sum, const Position& parent, const MoveWindow& moves,
                    int depth) const noexcept {
    constexpr std::size_t batch = 16;
    TableKey keys[batch];
    for (const Move* first = moves.begin(); first != moves.end() && !halt_->raised();) {
      std::size_t size = 0;
      for (; size < batch && first + size != moves.end(); ++size) {
        keys[size] = table_key(child_of(parent, first[size]), depth);
        table_.prefetch(keys[size]);
      }
      for (std::size_t at = 0; at < size; ++at, ++first) {
        if (!add_stored(sum, keys[at]))
          add_and_store(sum, child_of(parent, *first), depth, keys[at]);
      }
    }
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
