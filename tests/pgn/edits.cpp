// What the writer makes of a record that was edited or refused.

#include <chessrules/pgn.hpp>
#include <string>

#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN edits") {

using namespace games;

namespace {

PgnGame rewritten(const PgnGame& game) { return read_all(to_pgn(game).value()).at(0); }

std::string result_of(const PgnGame& game) {
  const PgnGame copy = rewritten(game);
  return std::string(copy.tag("Result").value()) + ' ' + movetext(copy);
}

}  // namespace

TEST_CASE("of the result and its tag, the one that was edited counts") {
  const PgnGame won = read_all("[Result \"1-0\"] 1-0").at(0);
  PgnGame game = won;
  game.result = PgnResult::unknown;
  CHECK(result_of(game) == "* *");
  for (const std::string value : {"0-1", "*"}) {
    game = won;
    game.set_tag("Result", value);
    CHECK(result_of(game) == value + ' ' + value);
  }
  game.tags[0].value = "?";
  CHECK(result_of(game) == "* *");
  game.tags[0].value = "0-0";
  CHECK(result_of(game) == "0-0 *");
  game.tags.clear();
  CHECK(result_of(game) == "1-0 1-0");
  CHECK(result_of(read_all("[Result \"*\"] 0-1").at(0)) == "0-1 0-1");

  game = read_all("[Result \"+/-\"] *").at(0);
  game.result = PgnResult::white_wins;
  CHECK(result_of(game) == "1-0 1-0");

  Game played;
  REQUIRE(played.resign(Color::black));
  game = to_pgn_game(played);
  game.set_tag("Result", "1/2-1/2");
  CHECK(result_of(game) == "1/2-1/2 1/2-1/2");
}

TEST_CASE("if both were edited, the field counts, and a comment gives a tag that disagrees") {
  PgnGame game = read_all("[Result \"1-0\"] 1-0").at(0);
  game.result = PgnResult::black_wins;
  game.set_tag("Result", "0-1");
  CHECK(result_of(game) == "0-1 0-1");
  game.set_tag("Result", "*");
  CHECK(result_of(game).starts_with("0-1 {The Result tag was set to \"*\""));
}

TEST_CASE("an edited FEN or Variant tag counts if the moves fit it") {
  const PgnGame read = read_all("1. e4 *").at(0);
  const Position ending = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"_fen;
  PgnGame game = read;
  game.set_tag("FEN", to_fen(ending));
  CHECK(rewritten(game).start == ending);
  CHECK(movetext(rewritten(game)) == "e2e4 *");
  game = read;
  game.set_tag("Variant", "Chess960");
  CHECK(rewritten(game).start == Position::chess960(518).value());

  for (const PgnTag& tag :
       {PgnTag{"FEN", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"}, PgnTag{"Variant", "Atomic"}}) {
    game = read;
    game.tags.push_back(tag);
    CHECK(rewritten(game).start == Position{});
    CHECK(movetext(rewritten(game)).find(tag.value) != std::string::npos);
  }

  game = read_all("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 *").at(0);
  game.start = Position{};
  CHECK(rewritten(game).start == Position{});
  CHECK(movetext(rewritten(game)) == "e2e4 *");
}

TEST_CASE("a refused record keeps its tags, and says where and why it is cut short") {
  const std::string atomic = to_pgn(read_all("[Variant \"Atomic\"]\n1. e4 1-0").at(0)).value();
  CHECK(atomic.find("[Variant \"Atomic\"]") != std::string::npos);
  CHECK(atomic.find("cut short") != std::string::npos);
  const std::string kingless = "[FEN \"8/8/8/8/8/8/4P3/8 w - - 0 1\"]";
  CHECK(to_pgn(read_all(kingless + " *").at(0)).value().find(kingless) != std::string::npos);

  const std::string moves = movetext(rewritten(read_all("1. e4 e5\n2. Ke3 Nf6 0-1").at(0)));
  CHECK(moves.starts_with("e2e4 e7e5 {This game is cut short"));
  CHECK(moves.find("line 2, column 4. Move 2. \"Ke3\": The king") != std::string::npos);
}

}  // TEST_SUITE("PGN edits")
