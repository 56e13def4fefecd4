#include <chessrules/game.hpp>
#include <string_view>

#include "../support/test.hpp"
#include "playing.hpp"

TEST_SUITE("fifty moves") {

using namespace chessrules;
using namespace playing;

TEST_CASE("fifty moves each may be claimed, present or completed by a declared move") {
  Game game = game_from("4k3/8/8/8/8/8/P6r/R3K2R b - - 98 80");
  CHECK_FALSE(game.draw_claim(move_in(game, "Kd8")));
  play(game, "Kd8");
  CHECK_FALSE(game.draw_claim());
  CHECK(game.claim_draw().error().article() == "9.3");
  CHECK_FALSE(game.draw_claim(move_in(game, "a3")));
  CHECK_FALSE(game.draw_claim(move_in(game, "Rxh2")));
  CHECK(game.draw_claim(move_in(game, "Rb1")) == Termination::fifty_moves);
  play(game, "Rb1");
  CHECK_FALSE(game.outcome());
  CHECK(game.draw_claim() == Termination::fifty_moves);
  CHECK(game.claim_draw().value() == drawn_by(Termination::fifty_moves));

  Game declared = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 99 80");
  CHECK(declared.claim_draw(move_in(declared, "Ra2")).value() ==
        drawn_by(Termination::fifty_moves));
}

TEST_CASE("a fifty-move claim stands even when every quiet move would end the game") {
  const Game game = game_from("6bk/7p/8/8/1p6/8/1K6/B7 w - - 99 80");
  REQUIRE(game.position().has_legal_move());
  for (const Move move : game.position().legal_moves()) {
    CHECK(game.position().after(move).is_checkmate());
    CHECK(game.draw_claim(move) == Termination::fifty_moves);
  }
}

TEST_CASE("seventy-five moves each draw without a claim, unless the last one mates") {
  constexpr std::string_view fen = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 149 120";
  CHECK_FALSE(game_from(fen).outcome());
  CHECK(game_from(fen, "Ra7").outcome() == drawn_by(Termination::seventy_five_moves));
  CHECK(game_from(fen, "Ra8#").outcome() == Outcome{Color::white, Termination::checkmate});
  CHECK_FALSE(game_from(fen, "h3").outcome());
  CHECK(game_from("6k1/5ppp/8/8/8/8/7P/R3K3 w - - 151 120").outcome() ==
        drawn_by(Termination::seventy_five_moves));
}

}  // TEST_SUITE("fifty moves")
