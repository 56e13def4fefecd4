#include <atomic>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("perft table") {

using namespace chessrules;

TEST_CASE("a table's key tells apart all that a count depends on, in each half") {
  std::vector<detail::TableKey> keys;
  for (const std::string_view piece : {"P", "N", "B", "R", "Q", "p", "n", "b", "r", "q", "1"}) {
    for (const std::string_view rest : {"w K d6", "w K -", "w - -", "b - -"}) {
      const std::string fen =
          "6k1/8/8/3pP3/" + std::string(piece) + "7/8/8/4K2R " + std::string(rest);
      for (const int depth : {3, 4}) keys.push_back(detail::table_key(*parse_fen(fen), depth));
    }
  }
  int alike = 0;
  for (const detail::TableKey& one : keys) {
    for (const detail::TableKey& other : keys) {
      alike += one.zobrist == other.zobrist || (one.mixed ^ other.mixed) << 32U == 0 ? 1 : 0;
    }
  }
  CHECK(alike == static_cast<int>(keys.size()));
}

TEST_CASE("a table verifies 96 bits, and takes no entry of which a word was overwritten") {
  for (const auto width : {detail::EntryWidth::narrow, detail::EntryWidth::wide}) {
    const detail::ZeroedMemory memory(std::size_t{1} << 20U);
    const detail::PerftTable<1> table(memory, width);
    const detail::TableKey key{0x0123456789abcdef, 0x76543210};  // Of the first bucket.
    detail::Counts<1> found;
    table.store(key, 9, {{PerftCount(0x1'0000'0007)}});
    CHECK(table.find(key, found) == (width == detail::EntryWidth::wide));
    table.store(key, 9, {{PerftCount(0xffffffff)}});
    REQUIRE(table.find(key, found));
    CHECK(found.nodes() == (width == detail::EntryWidth::wide ? 0x1'0000'0007U : 0xffffffffU));
    for (unsigned bit = 0; bit < 64; ++bit) {
      CHECK_FALSE(table.find({key.zobrist ^ (std::uint64_t{1} << bit), key.mixed}, found));
      CHECK_FALSE(table.find({key.zobrist, key.mixed ^ (std::uint64_t{1} << (bit % 32))}, found));
    }
    auto* const words = static_cast<std::atomic<std::uint64_t>*>(memory.data());
    for (const int word : {1, 7}) words[word] ^= 1;
    CHECK_FALSE(table.find(key, found));
  }
}

TEST_CASE("a table keeps to the part that a count can use") {
  const detail::ZeroedMemory memory(std::size_t{4} << 20U);
  const detail::PerftTable<1> table(memory, detail::EntryWidth::narrow, 1024);
  for (std::uint64_t number = 1; number <= 10'000; ++number) {
    table.store({number, detail::scramble(number)}, 3, {{PerftCount(number)}});
  }
  const auto* const bytes = static_cast<const char*>(memory.data());
  const std::string_view all(bytes, memory.size());
  CHECK(all.find_last_not_of('\0') < 1024 * 16);
  CHECK(all.find_last_not_of('\0') > 1000 * 16);

  // The published numbers of distinct positions after four, five and six plies.
  const auto kernel = *detail::find_kernel(PerftKernel::automatic);
  const auto check_entries = [&](int depth, detail::Lines lines, double distinct) {
    const double entries = detail::entries_for(detail::Tree<Position>{{}, depth}, lines, kernel);
    CHECK(entries > distinct * 0.8);
    CHECK(entries < distinct * 3);
  };
  check_entries(7, detail::Lines::some, 72'078);
  check_entries(9, detail::Lines::some, 9'417'681);
  check_entries(9, detail::Lines::all, 4 * 822'518);  // A root is given the room of four.
}

}  // TEST_SUITE("perft table")
