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

TEST_CASE("commands are read as other programs write them") {
  const std::pair<std::string_view, PgnEvaluation> evaluations[] = {
      {"31,20", {.centipawns = 31, .depth = 20}},
      {"-8,19", {.centipawns = -8, .depth = 19}},
      {"3", {.centipawns = 300}},
      {"0,35,18", {.centipawns = 35, .depth = 18}},
      {"13,\n30", {.centipawns = 13, .depth = 30}},
      {"−0.5", {.centipawns = -50}},
      {"-#1", {.mate_in = -1}},
      {"+#9", {.mate_in = 9}},
      {"#\n-2,7", {.mate_in = -2, .depth = 7}}};
  for (const auto& [arguments, meant] : evaluations) {
    CHECK(find_pgn_evaluation("[%eval " + std::string(arguments) + ']') == meant);
  }
  for (const char* bad : {"[%eval -#-1]", "[%eval 0.3 18]", "[%eval 1,2,3,4]", "[%eval 1,]"}) {
    CHECK_FALSE(find_pgn_evaluation(bad));
  }
  CHECK(find_pgn_clock("[%clk 0:02:07,5]").value().count() == 127'500);
  CHECK(find_pgn_clock("[%clk\u00a00:00:\n15\n]").value().count() == 15'000);
  CHECK_FALSE(find_pgn_clock("[%clk 1 5]"));
}

}  // TEST_SUITE("PGN commands")
