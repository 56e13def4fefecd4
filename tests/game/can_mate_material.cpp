#include <chessrules/game.hpp>
#include <string>
#include <string_view>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "verdicts.hpp"

TEST_SUITE("can_mate: material") {

using namespace chessrules;
using namespace verdicts;

TEST_CASE("material alone rules out a mate only where no arrangement of it is one") {
  const auto lacking = [](std::string_view fen) {
    const Position position = read(fen);
    return std::string(has_insufficient_material(position, Color::white) ? "w" : "") +
           (has_insufficient_material(position, Color::black) ? "b" : "");
  };
  static_assert(!has_insufficient_material(Position{}, Color::white));
  CHECK(lacking("4k3/8/8/8/8/8/8/4K3 w - -") == "wb");
  CHECK(lacking("4k3/8/8/8/8/8/8/4KN2 w - -") == "wb");
  CHECK(lacking("8/6k1/8/8/4B3/3B4/8/1K6 w - -") == "wb");
  CHECK(lacking("B1b1k3/3b4/4b3/8/8/8/8/4KB2 w - -") == "wb");
  CHECK(lacking("4k3/8/8/8/8/8/8/3NKN2 w - -") == "b");
  CHECK(lacking("4k3/8/8/8/8/8/P7/4K3 w - -") == "b");
  CHECK(lacking("qq2k3/8/8/8/8/8/8/4KN2 w - -") == "w");
  CHECK(lacking("rq2k3/8/8/8/8/8/8/4KB2 w - -") == "w");
  for (const std::string_view fen :
       {"8/8/4K3/8/1n6/8/5k1N/8 w - -", "r3k3/8/8/8/8/8/8/4KN2 w - -",
        "1b2k3/8/8/8/8/8/8/4KB2 w - -", "1n2k3/8/8/8/8/8/8/4KB2 w - -",
        "4k3/p7/8/8/8/8/8/4KB2 w - -", "4k3/p7/8/8/8/8/8/4KN2 w - -"}) {
    INFO(fen);
    CHECK(lacking(fen).empty());
    CHECK(who_mates(fen) == "WB");
  }
}

TEST_CASE("two bishops of one colour can be set up to give a mate that no move could") {
  const Position position = read("8/8/8/8/8/1K6/B1B5/rkr5 b - -");
  REQUIRE(position.is_checkmate());
  CHECK_FALSE(has_insufficient_material(position, Color::white));
  CHECK(who_mates(position) == "W-");
}

TEST_CASE("insufficient material is never found giving mate") {
  support::Random random(11);
  int mates = 0;
  for (int round = support::scaled(100'000); round > 0; --round) {
    Setup setup{.side_to_move = Color::black};
    const auto place = [&](Color color, PieceType type) {
      setup.board.put({color, type}, static_cast<Square>((8 * random.below(3)) + random.below(4)));
    };
    for (int i = random.below(6); i > 0; --i) {
      place(Color::black, static_cast<PieceType>(random.between(1, 4)));
    }
    for (int i = random.between(1, 2); i > 0; --i) {
      place(Color::white, static_cast<PieceType>(random.between(1, 2)));
    }
    for (const Color color : both_sides) place(color, PieceType::king);
    const Result<Position> position = Position::from_setup(setup);
    if (!position || !position->is_checkmate()) continue;
    ++mates;
    if (has_insufficient_material(*position, Color::white)) FAIL(to_fen(*position));
  }
  CHECK(mates > 0);
}

}  // TEST_SUITE("can_mate: material")
