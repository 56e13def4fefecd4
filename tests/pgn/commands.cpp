#include <chessrules/pgn.hpp>

#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN commands") {

using namespace games;

TEST_CASE("clock and evaluation commands are read from comments") {
  CHECK(find_pgn_command("[%clkx 1] [%cal Ga1a2, Rb1b2 ]", "cal") == "Ga1a2, Rb1b2");
  CHECK_FALSE(find_pgn_command("[%clkx 1] [%clk 2", "clk"));
  CHECK(find_pgn_clock("x [%clk\n1:02:03.45]").value().count() == 3'723'450);
  CHECK(find_pgn_clock("[%clk 1:00:00][%emt 0:07]", "emt").value().count() == 7000);
  for (const char* bad :
       {"", "[%clk]", "[%clk 1:]", "[%clk 1:2:3:4]", "[%clk 99999999999]", "[%clk 1.]"}) {
    CHECK_FALSE(find_pgn_clock(bad));
  }
  CHECK(find_pgn_evaluation("[%eval -0.35]") == PgnEvaluation{.centipawns = -35});
  CHECK(find_pgn_evaluation("[%eval +1.2,18]") == PgnEvaluation{.centipawns = 120, .depth = 18});
  CHECK(find_pgn_evaluation("[%eval #-3]") == PgnEvaluation{.mate_in = -3});
  CHECK_FALSE(find_pgn_evaluation("[%eval #1.5]"));
}

}  // TEST_SUITE("PGN commands")
