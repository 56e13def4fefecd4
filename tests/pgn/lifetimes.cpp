// Running out of memory, and objects that have been moved from.

#include <chessrules/diagram.hpp>
#include <chessrules/pgn.hpp>
#include <new>
#include <sstream>
#include <string>
#include <utility>

#include "../support/allocations.hpp"
#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("lifetimes") {

using namespace games;

namespace {

// Makes memory run out at each allocation of `work` in turn. A fault ends the program.
template <class Work>
void check_each_failure(const Work& work) {
  const std::string expected = work();
  int failures = 0;
  for (std::string result;; ++failures) {
    try {
      const support::ScarceMemory scarce(failures);
      result = work();
    } catch (const std::bad_alloc&) {
      continue;
    }
    CHECK(result == expected);
    break;
  }
  CHECK(failures > 0);
}

const std::string annotated =
    "; A comment before the game\n[Event “A name of some length”]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w "
    "- -\"]\n"
    "1. e4! {a comment of some length} (1. e3 Kd7 (1... Ke7 2. Kd2 (2. Kf2)) (1... Kf7)) (1. K d1) "
    "Kd7 *\n"
    "[Result \"1/2-0\"] 1. e5 1/2-0";

}  // namespace

TEST_CASE("wherever memory runs out, bad_alloc comes out") {
  check_each_failure([] {
    std::string text;
    for (const PgnGame& game : read_all(annotated)) {
      PgnGame copy;
      copy = game;
      text += to_pgn(copy, {.keep_line_breaks = true}).value();
    }
    return text;
  });
  check_each_failure([] {
    Game game = to_game(read_all(annotated).at(0)).value();
    game.flag_fall(Color::white).value();
    return to_pgn(to_pgn_game(game)).value() + to_svg(game.position(), {.caption = "A caption"});
  });
  check_each_failure([] {
    EpdReader reader("4k3/8/8/8/8/8/4P3/4K3 w - - bm e4 e3; c0 \"a comment of some length\";");
    return to_epd(reader.read_record().value().value()).value();
  });
}

TEST_CASE("destroying a line allocates nothing") {
  PgnGame game = read_all(annotated).at(0);
  const int before = support::allocations();
  game.main_line = PgnLine();
  CHECK(support::allocations() == before);
}

TEST_CASE("a move that finds no memory leaves the game as it was") {
  Game game;
  for (int failures = 0; game.moves().empty(); ++failures) {
    try {
      const support::ScarceMemory scarce(failures);
      static_cast<void>(game.play("Nf3"));
    } catch (const std::bad_alloc&) {
      CHECK(game.position() == Position{});
    }
  }
  for (const char* move : {"Nf6", "Ng1", "Ng8"}) REQUIRE(game.play(move));
  CHECK(game.repetitions() == 2);
}

// NOLINTBEGIN(bugprone-use-after-move)
TEST_CASE("a reader that has been moved from has nothing to read, and the other goes on") {
  std::istringstream stream("1. e4 * 1. d4 * 1. c4 *");
  PgnReader first(stream);
  REQUIRE(first.read_game());
  PgnReader second(std::move(first));
  CHECK_FALSE(first.read_game());
  CHECK(movetext(second.read_game().value()) == "d2d4 *");
  first = std::move(second);
  CHECK_FALSE(second.read_game());
  CHECK(movetext(first.read_game().value()) == "c2c4 *");

  EpdReader lines(repeat("k7/8/8/8/8/8/8/K7 w - -\n", 2));
  REQUIRE(lines.read_record());
  EpdReader rest(std::move(lines));
  CHECK_FALSE(lines.read_record());
  CHECK(rest.read_record().value().has_value());
}

// NOLINTEND(bugprone-use-after-move)

}  // TEST_SUITE("lifetimes")
