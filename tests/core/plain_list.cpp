#include <chessrules/core/plain_list.hpp>

#include <algorithm>
#include <cstddef>
#include <random>
#include <utility>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("Plain list") {

TEST_CASE("a plain list holds what a vector does after the same changes") {
  using List = chessrules::detail::PlainList<int>;
  std::mt19937 random(1);
  List list(3, 7);
  std::vector<int> expected(3, 7);
  for (int turn = 0; turn < 2000; ++turn) {
    const List before = list;
    const std::vector<int> expected_before = expected;
    const auto change = expected.empty() ? 0 : random() % 8;
    const std::size_t from = random() % (expected.size() + (expected.empty() ? 1 : 0));
    if (change < 3) {
      list.push_back(turn);
      expected.push_back(turn);
    } else if (change == 3) {
      list.push_back(list[from]);
      expected.push_back(expected[from]);
    } else if (change == 4) {
      list.pop_back();
      expected.pop_back();
    } else if (change == 5) {
      list.resize(3 * from % 100);
      expected.resize(3 * from % 100);
    } else if (change == 6) {
      const std::size_t to = random() % expected.size();
      list.shift(from, to);
      expected.erase(expected.begin() + static_cast<std::ptrdiff_t>(from));
      expected.insert(expected.begin() + static_cast<std::ptrdiff_t>(to), expected_before[from]);
    } else {
      const List moved = std::exchange(list, List());
      list = moved;
    }
    REQUIRE(std::equal(list.begin(), list.end(), expected.begin(), expected.end()));
    REQUIRE((list == before) == (expected == expected_before));
  }
}

}  // TEST_SUITE("Plain list")
