// The upper plies of a long perft: 128-bit sums, the table, and the chance to stop.
#pragma once

#include "count.hpp"
#include "kernel.hpp"
#include "move_window.hpp"
#include "perft.hpp"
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

// A Counter counts a shallow tree in one go. Without a table it takes `plies()` of them, few enough
// to end within a moment. With one it takes `plies_with_table()`, below which probes would cost
// more than they save. No move raises that number.
template <class P>
struct NodeCounter {
  using Kind = P;

  static constexpr std::size_t columns = 1;

  KernelFunction kernel;

  static int plies(const P& position) noexcept { return has_kernel(position) ? 4 : 3; }

  // So few pieces would leave most lanes idle, and nearly every line is a transposition.
  static int plies_with_table(const P& position) noexcept {
    constexpr int few_pieces = 4;
    return has_kernel(position) && position.board().occupied().size() > few_pieces ? 4 : 2;
  }

  Counts<columns> operator()(const P& position, int depth) const noexcept {
    return {{PerftCount(count_leaves(position, depth, kernel))}};
  }

  static bool has_kernel(const P& position) noexcept {
    return position.variant() == ChessVariant::standard;
  }
};

struct StatisticsCounter {
  using Kind = Position;

  static constexpr std::size_t columns = statistics_columns;

  static int plies(const Position& /*position*/) noexcept { return 3; }

  static int plies_with_table(const Position& /*position*/) noexcept { return 2; }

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
  using P = KindOf<Counter>;
  using Sum = Counts<Counter::columns>;
  using Table = PerftTable<Counter::columns>;

  TableWalk(Counter counter, const Table& table, Halt& halt) noexcept
      : counter_(counter), table_(table), halt_(&halt) {}

  [[nodiscard]] Sum count(const P& position, int depth) const noexcept {
    Sum sum;
    if (!table_.exists() || depth < Counter::plies_with_table(position)) {
      add_without_table(sum, position, depth);
    } else {
      add_with_table(sum, position, depth);
    }
    return sum;
  }

 private:
  // The recursive functions keep their frames small, since there may be 64 of them.
  void add_without_table(Sum& sum, const P& position, int depth) const noexcept {
    if (depth <= Counter::plies(position)) return add(sum, counter_(position, depth));
    for (MoveWindow moves(position); moves.advance();) {
      for (const Move move : moves) {
        if (halt_->raised()) return;
        add_without_table(sum, child_of(position, move), depth - 1);
      }
    }
  }

  void add_with_table(Sum& sum, const P& position, int depth) const noexcept {
    const TableKey key = table_key(position, depth);
    Sum own;
    if (table_.find(key, own)) return add(sum, own);
    if (depth == Counter::plies_with_table(position)) {
      own = counter_(position, depth);
    } else {
      for (MoveWindow moves(position); moves.advance();) {
        for (const Move move : moves) {
          add_with_table(own, child_of(position, move), depth - 1);
          if (halt_->raised()) return;
        }
      }
    }
    table_.store(key, depth, own);
    add(sum, own);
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
