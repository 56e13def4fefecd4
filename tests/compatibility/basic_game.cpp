#include <chessrules/game.hpp>

#include "../support/test.hpp"

TEST_CASE("Game is a BasicGame of standard positions") {
  chessrules::Game game;
  chessrules::BasicGame<chessrules::Position>& basic = game;
  CHECK(basic.play("e4"));
  CHECK(game.moves().size() == 1);
}
