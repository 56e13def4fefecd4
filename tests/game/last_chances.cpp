// A game scores a loss only if it would itself let the opponent's mate be played.

#include <algorithm>
#include <chessrules/game.hpp>
#include <string>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "playing.hpp"

TEST_SUITE("last chances") {

using namespace chessrules;
using namespace playing;

namespace {

constexpr Outcome white_wins{Color::white, Termination::timeout};

Outcome after_blacks_flag(Game game) { return game.flag_fall(Color::black).value(); }

// By the plain generator. No move must reset the clock and leave White enough to mate with.
bool white_mates_in_time(const reference::Position& position) {
  const std::vector<reference::Move> moves = reference::legal_moves(position);
  if (moves.empty()) {
    return position.turn == reference::Side::black && reference::in_check(position, position.turn);
  }
  if (position.halfmove_clock == 150 || position.halfmove_clock == 0) return false;
  return std::ranges::any_of(moves, [&](const reference::Move& move) {
    return white_mates_in_time(reference::after(position, move));
  });
}

}  // namespace

TEST_CASE("a forfeit draws if every move ends the game by the seventy-five-move rule") {
  constexpr std::string_view fen = "4k3/8/8/8/8/8/8/R3K3 b - - 149 120";
  CHECK(after_blacks_flag(game_from(fen)) == drawn_by(Termination::timeout));
  CHECK(game_from(fen).resign(Color::black).value() == drawn_by(Termination::resignation));
  CHECK(game_from(fen).forfeit_for_illegal_move(Color::black).value() ==
        drawn_by(Termination::illegal_move));
  CHECK(game_from(fen).declare_dead().value() == drawn_by(Termination::dead_position));
  CHECK(after_blacks_flag(game_from(fen, "", regardless)) == white_wins);
}

TEST_CASE("a mate by the seventy-fifth move is in time, and one move later is not") {
  CHECK(after_blacks_flag(game_from("4k3/8/4K3/8/8/8/8/R7 w - - 149 120")) == white_wins);
  CHECK(after_blacks_flag(game_from("3k4/8/4K3/8/8/8/8/R7 b - - 148 120")) == white_wins);
  CHECK_FALSE(after_blacks_flag(game_from("3k4/8/4K3/8/8/8/8/R7 b - - 149 120")).winner);
}

TEST_CASE("a pawn move or a capture starts the count again") {
  CHECK(after_blacks_flag(game_from("4k3/7p/8/8/8/8/8/R3K3 b - - 149 120")) == white_wins);
  CHECK(after_blacks_flag(game_from("4k3/4N3/8/8/8/8/8/R3K3 b - - 149 120")) == white_wins);
  // The only capture leaves a lone knight.
  CHECK_FALSE(after_blacks_flag(game_from("4k3/4R3/8/8/8/8/8/N3K3 b - - 149 120")).winner);
  // The only pawn move locks the last pair, and no king gets past.
  CHECK_FALSE(
      after_blacks_flag(game_from("4k3/8/7p/1p1p1p2/1P1P1P1P/8/8/4K3 b - - 149 120")).winner);
}

TEST_CASE("a forfeit draws if the only move brings a fifth occurrence") {
  // White gives perpetual check, and Black's king has one square each time.
  Game game = game_from("6k1/6p1/8/7Q/8/8/r7/4K3 w - - 0 1", "Qe8+");
  play(game, "Kh7 Qh5+ Kg8 Qe8+", 2);
  CHECK(after_blacks_flag(game) == white_wins);

  Game forced = game_from("4Q3/6pk/8/8/8/8/r7/4K3 w - - 0 1", "Qh5+ Kg8 Qe8+");
  play(forced, "Kh7 Qh5+ Kg8 Qe8+", 2);
  CHECK(after_blacks_flag(forced) == white_wins);
  play(forced, "Kh7 Qh5+ Kg8 Qe8+");
  REQUIRE(forced.legal_moves().size() == 1);
  CHECK(after_blacks_flag(forced) == drawn_by(Termination::timeout));
}

TEST_CASE("if the nearest mate needs a fifth occurrence, a longer one counts") {
  // After ...Ke8, Ra8 would mate, but the game would be over first.
  Game game = game_from("4k3/8/4K3/8/8/8/8/R7 w - - 0 1", "Rb1 Kd8 Ra1");
  play(game, "Ke8 Rb1 Kd8 Ra1", 3);
  CHECK(after_blacks_flag(game) == white_wins);
  play(game, "Ke8");
  CHECK(game.outcome() == drawn_by(Termination::fivefold_repetition));
}

TEST_CASE("bishop and knight have time for a mate with help in ten moves") {
  const Game game = game_from("8/8/3k4/8/8/8/8/KBN5 w - - 130 120");
  CHECK(after_blacks_flag(game) == white_wins);
}

TEST_CASE("the last plies of a rook's and a queen's ending agree with the plain generator") {
  support::Random random(75);
  int wins = 0;
  int draws = 0;
  while (wins + draws < support::scaled(150) || wins == 0 || draws == 0) {
    reference::Position plain;
    plain.put(random.below(8), 'k');
    plain.put(random.between(8, 31), 'K');
    plain.put(random.between(32, 63), random.pick(std::string_view("RQ")));
    plain.turn = random.chance(50) ? reference::Side::white : reference::Side::black;
    plain.halfmove_clock = random.between(146, 149);
    const Result<Position> position = Position::from_setup(support::to_setup(plain));
    if (!position || position->outcome()) continue;
    INFO(reference::to_fen(plain));
    const bool mates = white_mates_in_time(plain);
    REQUIRE(after_blacks_flag(Game(*position)) ==
            (mates ? white_wins : drawn_by(Termination::timeout)));
    ++(mates ? wins : draws);
  }
}

}  // TEST_SUITE("last chances")
