// The table in which the threads of a perft share the counts of subtrees, without locks.
#pragma once

#include "../rules/position/internals.hpp"
#include "count.hpp"
#include "system.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace chessrules::detail {

// Two unrelated hashes of a position and a depth. An entry verifies all of `zobrist` and the lower
// half of `mixed`; the upper half picks the bucket.
struct TableKey {
  std::uint64_t zobrist;
  std::uint64_t mixed;

  friend constexpr bool operator==(const TableKey&, const TableKey&) noexcept = default;
};

template <class P>
constexpr TableKey table_key(const P& position, int depth) noexcept {
  const Placement& board = placement_of(position);
  const State& state = state_of(position);
  const std::uint64_t passed = state.can_take_en_passant ? index(state.passed_square) : 0;
  const std::uint64_t salt =
      (static_cast<std::uint64_t>(depth) << 8U) | (passed << 1U) | index(state.mover);
  // Three sets tell the six types apart, and a fourth the colours.
  const Bitboard kings = board.of(PieceType::king);
  const Bitboard sets[] = {board.diagonal_sliders() | board.of(PieceType::pawn),
                           board.straight_sliders() | kings,
                           board.of(PieceType::knight) | board.of(PieceType::pawn) | kings,
                           board.of(Color::white), state.castlers};
  const std::uint64_t seed = scramble(salt);
  std::uint64_t mixed = seed;
  for (const Bitboard set : sets) mixed = scramble(mixed ^ set.bits());
  if constexpr (PlaysVariants<P>) {
    for (const std::uint64_t word : Rules<P>::extras(position)) mixed = scramble(mixed ^ word);
  }
  return {position.hash() ^ seed, mixed};
}

// Narrow entries hold counts below 2^32 only, and so twice as many fit. That suits a shallow tree,
// whose few larger counts are soon summed again from their children's.
enum class EntryWidth : std::uint8_t { narrow, wide };

// An entry is a row of words:
//
//   0     the key's `zobrist`, XOR a digest of the other words
//   1     32 bits of the key's `mixed`, and a weight: the nodes if narrow, the depth if wide
//   2...  narrow: the other columns, two to a word; wide: every column, in two words each
//
// Lockless XOR hashing: words are read and written one at a time, and if two threads' words get
// mixed, the digest fails.
template <std::size_t Columns>
class PerftTable {
 public:
  // A view of `memory`, which must hold only zeros and the entries of such a table. It keeps to the
  // part that has room for `most_entries`, since the first touch of a page is dear.
  PerftTable(const ZeroedMemory& memory, EntryWidth width,
             std::size_t most_entries = SIZE_MAX) noexcept
      : words_(static_cast<Word*>(memory.data())),
        width_(width),
        entry_words_(width == EntryWidth::wide ? widest : 2 + (Columns / 2)),
        buckets_(memory.size() / (ways * entry_words_ * sizeof(Word))) {
    if (buckets_ > most_entries / ways) buckets_ = most_entries / ways;
  }

  [[nodiscard]] bool exists() const noexcept { return buckets_ != 0; }

  // Inlined, because g++ takes a function that only prefetches to do nothing, and drops the call.
  CHESSRULES_DETAIL_INLINE void prefetch([[maybe_unused]] const TableKey& key) const noexcept {
#if defined(__GNUC__)
    const Word* const first = bucket(key);
    for (std::size_t at = 0; at < ways * entry_words_; at += 8) __builtin_prefetch(first + at);
#endif
  }

  [[nodiscard]] bool find(const TableKey& key, Counts<Columns>& found) const noexcept {
    const Word* entry = bucket(key);
    for (std::size_t way = 0; way < ways; ++way, entry += entry_words_) {
      if (load(entry[1]) >> 32U != (key.mixed & half)) continue;
      Row row{};
      for (std::size_t at = 0; at < entry_words_; ++at) row[at] = load(entry[at]);
      if (row[1] >> 32U != (key.mixed & half) || (row[0] ^ digest(row)) != key.zobrist) continue;
      found = unpack(row);
      return true;
    }
    return false;
  }

  // Replaces the bucket's lightest entry, which is the cheapest to count again.
  void store(const TableKey& key, int depth, const Counts<Columns>& counts) const noexcept {
    if (width_ == EntryWidth::narrow && counts.nodes() > half) return;
    Row row{};
    pack(depth, counts, row);
    row[1] |= key.mixed << 32U;
    row[0] = key.zobrist ^ digest(row);

    Word* entry = bucket(key);
    Word* lightest = entry;
    for (std::size_t way = 1; way < ways; ++way) {
      entry += entry_words_;
      if ((load(entry[1]) & half) < (load(lightest[1]) & half)) lightest = entry;
    }
    for (std::size_t at = 0; at < entry_words_; ++at) {
      lightest[at].store(row[at], std::memory_order_relaxed);
    }
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t widest = 2 + (2 * Columns);
  static constexpr std::uint64_t half = 0xffffffff;

  using Word = std::atomic<std::uint64_t>;
  using Row = std::uint64_t[widest];

  static std::uint64_t load(const Word& word) noexcept {
    return word.load(std::memory_order_relaxed);
  }

  [[nodiscard]] Word* bucket(const TableKey& key) const noexcept {
    const auto number = static_cast<std::size_t>(full_product(key.mixed, buckets_).high());
    return words_ + (number * ways * entry_words_);
  }

  [[nodiscard]] std::uint64_t digest(const Row& row) const noexcept {
    std::uint64_t sum = 0;
    for (std::size_t at = 1; at < entry_words_; ++at) sum = scramble(sum ^ row[at]);
    return sum;
  }

  void pack(int depth, const Counts<Columns>& counts, Row& row) const noexcept {
    if (width_ == EntryWidth::wide) row[1] = static_cast<std::uint64_t>(depth);
    for (std::size_t at = 0; at < Columns; ++at) {
      if (width_ == EntryWidth::wide) {
        row[2 + (2 * at)] = counts.column[at].high();
        row[3 + (2 * at)] = counts.column[at].low();
      } else {
        row[(at + 3) / 2] |= counts.column[at].low() << (32 * (at % 2));
      }
    }
  }

  [[nodiscard]] Counts<Columns> unpack(const Row& row) const noexcept {
    Counts<Columns> counts;
    for (std::size_t at = 0; at < Columns; ++at) {
      counts.column[at] = width_ == EntryWidth::wide
                              ? PerftCount(row[2 + (2 * at)], row[3 + (2 * at)])
                              : PerftCount((row[(at + 3) / 2] >> (32 * (at % 2))) & half);
    }
    return counts;
  }

  Word* words_;
  EntryWidth width_;
  std::size_t entry_words_;
  std::size_t buckets_;
};

}  // namespace chessrules::detail
