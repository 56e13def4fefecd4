// A program written against 1.0, which includes only pgn.hpp. It has its own arrows and marks, and
// compares records in its own way.

#include <chessrules/pgn.hpp>

#include "../../support/test.hpp"

using namespace chessrules;

struct Arrow {
  Square head;
};

struct Mark {
  Arrow arrow;
};

bool operator==(const PgnGame& one, const PgnGame& other) { return one.result == other.result; }

template <std::same_as<PgnMove> Recorded>
bool operator==(const Recorded& one, const Recorded& other) {
  return one.move == other.move;
}

TEST_CASE("a program's own equality on records, and its own names, are kept") {
  const bool same_game = PgnGame{.tags = {{"Event", "a"}}} == PgnGame{};
  const bool same_move = PgnMove{.nags = {1}} == PgnMove{};
  CHECK((same_game && same_move));
  CHECK(name(Mark{Arrow{Square::e4}}.arrow.head) == "e4");
}
