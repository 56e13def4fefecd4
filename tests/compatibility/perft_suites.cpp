#include <chessrules/perft.hpp>
#include <sstream>
#include <vector>

#include "../support/test.hpp"

TEST_CASE("a suite is read into entries") {
  std::istringstream suite("7k/8/8/8/8/8/8/K7 w - - 0 1 ;D1 3");
  const std::vector<chessrules::PerftSuiteEntry> entries =
      chessrules::read_perft_suite(suite, {}).value();
  const chessrules::PerftSuiteCount count = entries.at(0).counts.at(0);
  CHECK(entries[0].line == 1);
  CHECK(entries[0].position.count_legal_moves() == 3);
  CHECK(count.depth == 1);
  CHECK(count.nodes == 3);
}
