#include <chessrules/rules.hpp>
#include <unordered_set>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("equality") {

using namespace chessrules;
using support::position_from;

TEST_CASE("== sees the counters, and the Chess960 mode only while a castling right remains") {
  const Position usual_960 = Position::chess960(518).value();
  CHECK(usual_960 != Position());
  CHECK(same_position(usual_960, Position()));
  CHECK(usual_960.hash() == Position().hash());
  CHECK(mirrored(usual_960) == mirrored(Position()));
  CHECK(position_from("k7/8/8/8/8/8/8/K7 w - - 0 9") !=
        position_from("k7/8/8/8/8/8/8/K7 w - - 1 9"));
  CHECK(position_from("k7/8/8/8/8/8/8/K7 w - - 0 9") !=
        position_from("k7/8/8/8/8/8/8/K7 w - - 0 8"));
  CHECK(position_from("k7/8/8/3p4/8/8/8/K7 w - d6") == position_from("k7/8/8/3p4/8/8/8/K7 w - -"));
}

TEST_CASE("positions and moves are keys of unordered containers") {
  std::unordered_set<Position> positions;
  std::unordered_set<Move> moves;
  for (const Move first : Position().legal_moves()) {
    const Position next = Position().after(first);
    for (const Move second : next.legal_moves()) {
      positions.insert(next.after(second));
      moves.insert(second);
    }
  }
  CHECK(positions.size() == 400);
  CHECK(moves.size() == 20);
}

}  // TEST_SUITE("equality")
