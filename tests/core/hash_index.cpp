#include <chessrules/core/hash_index.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../support/random.hpp"
#include "../support/test.hpp"

TEST_SUITE("Hash index") {

TEST_CASE("the index finds what a search of the list does, as the list grows and shrinks") {
  // So few hashes, at the table's end, make long runs that wrap around.
  const auto hash_of = [](int item) { return ~static_cast<std::uint64_t>(item % 23); };
  chessrules::detail::HashIndex<8> index;
  std::vector<int> items;
  support::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const int item = random.below(200);
    const auto is_it = [&](std::size_t place) { return items.at(place) == item; };
    const auto at = std::find(items.begin(), items.end(), item);
    const auto expected = at == items.end()
                              ? std::nullopt
                              : std::optional(static_cast<std::size_t>(at - items.begin()));
    REQUIRE(index.find(hash_of(item), is_it) == expected);
    if (random.below(500) == 0) {
      index.clear();
      items.clear();
    } else if (items.empty() || random.chance(70)) {
      REQUIRE(index.find_or_add(hash_of(item), is_it) == expected);
      if (!expected) items.push_back(item);
    } else {
      index.remove_last(hash_of(items.back()));
      items.pop_back();
    }
  }
}

}  // TEST_SUITE("Hash index")
