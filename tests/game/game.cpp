#include <chessrules/game.hpp>
#include <string>
#include <utility>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "playing.hpp"

TEST_SUITE("game") {

using namespace chessrules;
using namespace playing;

TEST_CASE("a new game is at the start position, with nothing to undo or claim") {
  Game game;
  CHECK(game.position() == Position());
  CHECK(game.start_position() == Position());
  CHECK(game.moves().empty());
  CHECK(game.repetitions() == 1);
  CHECK_FALSE(game.outcome());
  CHECK_FALSE(game.draw_claim());
  CHECK(refused(game.undo(), ErrorCode::no_move_to_undo));
}

TEST_CASE("a game takes SAN and UCI, and keeps every move and position") {
  const Game game = game_after("e4 e7e5 Ng1-f3 b8c6 Bc4 Bc5 e1g1");
  REQUIRE(game.moves().size() == 7);
  CHECK(game.start_position() == Position());
  CHECK(to_fen(game.position_at(1)) ==
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  CHECK(to_san(game.position_at(6), game.moves()[6]) == "O-O");
  CHECK(game.position_at(7) == game.position());
  CHECK(to_fen(game.position()) ==
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
}

TEST_CASE("a game takes every legal move as UCI and as SAN") {
  for (const Position& position : support::random_positions(3, support::scaled(300))) {
    Game game(position, regardless);
    for (const Move move : position.legal_moves()) {
      for (const MoveString& text : {to_uci(position, move), to_san(position, move)}) {
        INFO(support::describe(position), " ", text);
        REQUIRE(game.play(text));
        REQUIRE(game.undo().value() == move);
      }
    }
  }
}

TEST_CASE("a refused call says why and changes nothing") {
  Game game = game_after("d4 e6 Nc3 Bb4");
  const std::string before = state_of(game);
  const Result<void> pinned = game.play("Ne4");
  REQUIRE_FALSE(pinned);
  CHECK(pinned.error().article() == "3.9");
  CHECK(pinned.error().squares().contains(Square::b4));
  for (const char* text : {"Oops", "", "e5", "O-O", "e2e4e5", "0000", "--"}) {
    CHECK_FALSE(game.play(text));
  }
  CHECK_FALSE(game.play(Move{}));
  CHECK_FALSE(game.play(game.moves()[0]));
  CHECK(refused(game.claim_draw(), ErrorCode::no_draw_to_claim));
  CHECK(refused(game.claim_draw(move_in(game, "Nf3")), ErrorCode::no_draw_to_claim));
  CHECK_FALSE(game.claim_draw(Move{}));
  CHECK(state_of(game) == before);
}

TEST_CASE("a copy of a game goes its own way") {
  Game game = game_after(there_and_back);
  Game copy = game;
  play(copy, there_and_back);
  game.undo().value();
  CHECK(copy.repetitions() == 3);
  CHECK(game.repetitions() == 1);
  const Game moved = std::move(copy);
  CHECK(moved.moves().size() == 8);
}

}  // TEST_SUITE("game")
