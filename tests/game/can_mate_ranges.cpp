#include <chessrules/game.hpp>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"
#include "range_checks.hpp"
#include "verdicts.hpp"

TEST_SUITE("can_mate: ranges") {

using namespace chessrules;
using namespace verdicts;
using mate_oracle::Closure;
using mate_oracle::play_within_ranges;
namespace helpmate = detail::helpmate;

TEST_CASE("the net closes on the square of a real mate") {
  for (const std::string_view fen : {
           "K7/2k5/r7/8/8/8/8/8 w - -",                // No piece is to spare.
           "8/8/8/8/1p6/bPp5/BpP1k3/1BK5 w - -",       // Only the king can ever cover d1.
           "7k/8/8/2RRNn2/2RKR3/2RRR3/8/RRRR4 w - -",  // There are too many choices to list.
       }) {
    INFO(fen);
    const Position mated = read(fen);
    REQUIRE(ends_in_mate(mated, {}, Color::black));
    CHECK(compare_with(Closure::of(mated, 1).value()) == 1);
  }
}

TEST_CASE("the ranges cover a pawn taken en passant, and a king's step that uncovers a mate") {
  for (const std::string_view fen :
       {"Bk6/1P2p3/1P6/pP6/P7/4p1p1/4P1Pp/7K w - a6", "3b4/8/5k1p/5p1P/5p1K/5P1P/8/8 b - -"}) {
    CHECK(compare_with(Closure::of(read(fen), 5000).value()) == 1);
  }
}

TEST_CASE("the ranges cover the one move that changes a closed position") {
  support::Random random(19);
  for (const std::string_view fen : {
           "1NBBBBBB/PPRPPPPP/BPP5/BP6/1P6/8/8/k6K w - -",  // A pawn guards no more once promoted.
           "8/8/8/8/8/6p1/6p1/r1k3Kb b - -",                // A king's step uncovers a rook's mate.
       }) {
    INFO(fen);
    for (int round = 0; round < 50; ++round) {
      CHECK((play_within_ranges(random, read(fen), Color::white) ||
             play_within_ranges(random, read(fen), Color::black)));
    }
  }
}

TEST_CASE("a promoted pawn's range spreads as a king and as a knight") {
  for (const Square square : Bitboard::all()) {
    CHECK(helpmate::promoted_steps(Bitboard(square)) ==
          (king_attacks(square) | knight_attacks(square)));
  }
}

TEST_CASE("random play never takes a piece out of its range") {
  support::Random random(5);
  std::vector<Position> starts = closed_positions(8, support::scaled(1500));
  for (const Position& start : support::random_positions(9, support::scaled(300))) {
    starts.push_back(start);
  }
  int played = 0;
  for (const Position& start : starts) {
    played += play_within_ranges(random, start, mate_oracle::any_color(random)) ? 1 : 0;
  }
  CHECK(played > 0);
}

}  // TEST_SUITE("can_mate: ranges")
