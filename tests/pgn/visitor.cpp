#include <chessrules/pgn.hpp>
#include <string>

#include "../support/test.hpp"
#include "games.hpp"
#include "readings.hpp"

TEST_SUITE("PGN visitor") {

using namespace games;

TEST_CASE("a visitor may skip a game or its variations, which are then not checked") {
  const std::string text =
      "[A \"1\"]\n1. e4 (1. Ke7 {)} (1. x 1-0)) e5 1-0\n\n1. d4 d5\n\n1. c4 0-1";
  CHECK(visit_all(text) == "#1@1 e2e4 e7e5 1-0 #2@4 d2d4 d7d5 * #3@6 c2c4 0-1 ");
  CHECK(visit_all(text, PgnStep::skip) == "#1@1 1-0 #2@4 * #3@6 0-1 ");
  CHECK(visit_all("1. e4 e5 2. f4 d5 1/2-1/2 1. d4 d5 2. c4 e6 0-1", PgnStep::skip) ==
        "#1@1 1/2-1/2 #2@1 0-1 ");
  CHECK(visit_all("1. e4 (1. d4 1-0") == "#1@1 e2e4 invalid_variation@1:14 1-0! ");
  CHECK(visit_all("1. e4 (\x01) *") == "#1@1 e2e4 control_character@1:8 *! ");
}

TEST_CASE("a visitor need override only the calls that it wants") {
  struct Variations : PgnVisitor {
    int count = 0;

    PgnStep begin_variation() override {
      ++count;
      return PgnStep::read;
    }
  } variations;

  PgnReader reader("[A \"1\"] 1. e4 $1 {a} (1. d4 -- (1... d5)) e5 *");
  CHECK(reader.read_game(variations));
  CHECK(variations.count == 2);
  CHECK_FALSE(reader.read_game(variations));
}

}  // TEST_SUITE("PGN visitor")
