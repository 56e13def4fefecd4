#include <algorithm>
#include <chessrules/pgn.hpp>
#include <cstddef>
#include <string>
#include <utility>

#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN limits") {

using namespace games;

TEST_CASE("each limit admits its own size, and refuses one more") {
  const std::string next = "\n[Event \"b\"] *";
  const auto refuses = [&next](const std::string& text, const PgnLimits& limits) {
    const auto all = read_all(text + next, {limits});
    REQUIRE(all.size() == 2);
    CHECK_FALSE(all[1].error);
    if (!all[0].error) return false;
    const std::string message = all[0].error->cause.message();
    CHECK(
        (message.find("PgnLimits::max_") != std::string::npos || message.ends_with("255 bytes.")));
    return all[0].error->cause.code() == ErrorCode::limit_exceeded;
  };
  for (const std::size_t over : {0U, 1U}) {
    const std::string ten(10 + over, 'x');
    CHECK(refuses("e4 {" + ten + "} *", {.max_token_bytes = 10}) == (over == 1));
    CHECK(refuses("[A \"" + ten + "\"] *", {.max_token_bytes = 10}) == (over == 1));
    CHECK(refuses("[A \"123456789\"] {" + ten + "} *", {.max_game_text_bytes = 20}) == (over == 1));
    CHECK(refuses("e4 $1 (d4) {} " + repeat("e5 ", over) + "*", {.max_game_items = 5}) ==
          (over == 1));
    CHECK(refuses("[A \"\"][B \"\"]" + repeat("[C \"\"]", over) + "\n\n*", {.max_tags = 2}) ==
          (over == 1));
    CHECK(refuses("e4 " + repeat("(e4 ", 1000 + over) + repeat(")", 1000 + over) + "*", {}) ==
          (over == 1));
    CHECK(refuses("e4 " + std::string(255 + over, '.') + " *", {}) == (over == 1));
  }
  CHECK(refuses("e4 {" + std::string(1'100'000, 'x'), {}));
}

TEST_CASE("no depth of nesting overflows the stack") {
  constexpr std::size_t depth = 30'000;
  const std::string text = "e4 " + repeat("(e4 ", depth) + repeat(")", depth) + "*";
  PgnGame game = PgnReader(text, {{.max_nesting = depth}}).read_game().value();
  REQUIRE_FALSE(game.error);
  PgnGame copy;
  copy = game;
  const std::string written = to_pgn(copy).value();
  CHECK(std::count(written.begin(), written.end(), '(') == depth);
  game.main_line = std::move(game.main_line.moves[0].variations[0]);
  CHECK(game.main_line.moves.size() == 1);
}

}  // TEST_SUITE("PGN limits")
