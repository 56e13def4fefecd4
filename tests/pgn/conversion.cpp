#include <chessrules/pgn.hpp>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "games.hpp"
#include "round_trip.hpp"

TEST_SUITE("PGN and Game") {

using namespace games;

TEST_CASE("a Game becomes a record, and comes back") {
  support::Random random(6);
  for (const Position& start : support::random_positions(6, support::scaled(200))) {
    Game game(start, {.automatic_draws = false});
    for (const Move move : support::random_game(random, start, 30)) REQUIRE(game.play(move));
    const PgnGame record = to_pgn_game(game);
    check_round_trip(record);
    CHECK(to_game(read_all(to_pgn(record).value()).at(0)).value().position() == game.position());
  }
  Game flagged;
  REQUIRE(flagged.flag_fall(Color::black));
  CHECK(outline({to_pgn_game(flagged)}) == "[Termination=time forfeit] 1-0");
  CHECK(to_game(read_all("1. e4 -- *").at(0)).error().code() == ErrorCode::null_move);
  CHECK(to_game(read_all("1. e4 x *").at(0)).error().code() == ErrorCode::san_syntax);
  const PgnGame shuffling = read_all(repeat("Nf3 Nf6 Ng1 Ng8 ", 5) + "*").at(0);
  CHECK(to_game(shuffling));
  CHECK(to_game(shuffling, {.mate_limits = {.max_nodes = 1}}));
  CHECK(to_game(shuffling, {.automatic_draws = true}).error().code() == ErrorCode::game_over);
}

TEST_CASE("a game that the reader refused has no end position") {
  const PgnGame game = PgnReader("1. e4 e5 2. Ke3 Nc6 *").read_game().value();
  CHECK(game.end_position().error().code() == ErrorCode::not_how_piece_moves);
}

}  // TEST_SUITE("PGN and Game")
