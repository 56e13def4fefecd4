#include <chessrules/game.hpp>
#include <string>
#include <string_view>

#include "../support/test.hpp"
#include "playing.hpp"

TEST_SUITE("endings") {

using namespace chessrules;
using namespace playing;

namespace {

constexpr std::string_view fools_mate = "f3 e5 g4 Qh4#";

}  // namespace

TEST_CASE("checkmate wins, with every other piece still on the board") {
  const Game game = game_after(fools_mate);
  CHECK(game.outcome() == Outcome{Color::black, Termination::checkmate});
  CHECK(game.position().board().occupied().size() == 32);
}

TEST_CASE("a side reduced to its king plays on") {
  CHECK_FALSE(game_from("4k3/8/8/8/8/8/r7/R3K3 w - - 0 1", "Rxa2 Kd7").outcome());
}

TEST_CASE("stalemate is a draw") {
  CHECK(game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6").outcome() ==
        drawn_by(Termination::stalemate));
}

TEST_CASE("a game can be over from its start position") {
  CHECK(game_from("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1").outcome() ==
        Outcome{Color::white, Termination::checkmate});
  CHECK(game_from("k7/1R1RN3/p3p3/P3P2p/1PP4P/3K1PP1/8/8 b - - 0 1").outcome() ==
        drawn_by(Termination::stalemate));
  CHECK(game_from("4k3/8/8/8/8/8/8/R3K3 w - - 150 90").outcome() ==
        drawn_by(Termination::seventy_five_moves));
}

TEST_CASE("a position where neither side has the material to mate is dead at once") {
  const Outcome dead = drawn_by(Termination::dead_position);
  CHECK(game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2").outcome() == dead);
  CHECK(game_from("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=N").outcome() == dead);
  CHECK(game_from("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=B").outcome() == dead);
  SUBCASE("bishops all on one colour, however many") {
    CHECK(game_from("8/6k1/8/8/4B3/3B4/8/1K6 w - - 0 1").outcome() == dead);
    CHECK(game_from("B1b1k3/3b4/4b3/8/8/8/8/4KB2 w - - 0 1").outcome() == dead);
  }
  SUBCASE("but not where a mate can be helped along") {
    CHECK_FALSE(game_from("8/8/4K3/8/1n6/8/5k1N/8 w - - 0 50").outcome());
    CHECK_FALSE(game_from("4kb2/8/8/8/8/8/8/4KB2 w - - 0 1").outcome());
    CHECK_FALSE(game_from("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1").outcome());
  }
}

TEST_CASE("a locked pawn wall is dead from the move that closes it") {
  const Outcome dead = drawn_by(Termination::dead_position);
  CHECK(game_from("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1").outcome() == dead);
  Game game = game_from("4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - - 0 1");
  CHECK_FALSE(game.outcome());
  play(game, "g4");
  CHECK(game.outcome() == dead);
}

TEST_CASE("where two endings hold at once, the earlier Termination is named") {
  CHECK(game_from("k7/2K5/8/8/8/4n3/8/6B1 w - - 0 1", "Bxe3").outcome() ==
        drawn_by(Termination::stalemate));
  Game game = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 134 120");
  play(game, "Ra2 Kd8 Ra1 Ke8", 4);
  CHECK(game.position().halfmove_clock() == 150);
  CHECK(game.outcome() == drawn_by(Termination::fivefold_repetition));
}

TEST_CASE("players may agree a draw once each has made a move") {
  Game game;
  CHECK(refused(game.agree_draw(), ErrorCode::agreement_too_early));
  play(game, "e4");
  CHECK(game.agree_draw().error().article() == "5.2.3");
  CHECK_FALSE(game.outcome());
  play(game, "e5");
  CHECK(game.agree_draw().value() == drawn_by(Termination::agreement));
  CHECK(game.outcome() == drawn_by(Termination::agreement));
  CHECK(game_from("4k3/8/8/8/8/8/8/R3K3 w - - 0 40").agree_draw());
}

TEST_CASE("resigning or running out of time loses, but draws if the opponent cannot mate") {
  for (const Termination how : {Termination::resignation, Termination::timeout}) {
    INFO(name(how));
    const auto forfeit = [how](std::string_view fen, Color player, GameOptions options = {}) {
      Game game = game_from(fen, "", options);
      const Outcome outcome =
          (how == Termination::timeout ? game.flag_fall(player) : game.resign(player)).value();
      CHECK(game.outcome() == outcome);
      return outcome;
    };
    CHECK(forfeit(start_fen, Color::white) == Outcome{Color::black, how});
    CHECK(forfeit(start_fen, Color::black) == Outcome{Color::white, how});
    // A bare king cannot mate.
    CHECK(forfeit("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Color::white) == drawn_by(how));
    CHECK(forfeit("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Color::black) == Outcome{Color::white, how});
    // A lone knight can, if a pawn hems the king in: 1... h2 2. Ng3 is mate.
    CHECK(forfeit("8/8/8/5N2/8/7p/5K2/7k b - - 0 1", Color::black) == Outcome{Color::white, how});
    // White's only move takes Black's last piece.
    CHECK(forfeit("4k3/8/8/8/8/8/P5q1/7K w - - 0 1", Color::white) == drawn_by(how));
    // With no search allowed, a loss is scored but not proved.
    CHECK(forfeit(start_fen, Color::white, {.mate_limits = {0}}) ==
          Outcome{Color::black, how, false});
  }
}

TEST_CASE("after any ending, every call but undo is refused under the ending's article") {
  const auto ended = [](std::string_view fen, std::string_view moves, auto end) {
    Game game = game_from(fen, moves);
    end(game).value();
    return game;
  };
  const auto claim = [](Game& game) { return game.claim_draw(); };
  const std::string twice = std::string(there_and_back) + ' ' + std::string(there_and_back);
  constexpr std::string_view rook = "4k3/8/8/8/8/8/8/R3K3 w - - 120 90";

  struct Ending {
    std::string_view name;
    std::string_view article;
    Game game;
  };

  Ending endings[] = {
      {"checkmate", "5.1.1", game_after(fools_mate)},
      {"stalemate", "5.2.1", game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6")},
      {"dead_position", "5.2.2", game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2")},
      {"fivefold_repetition", "9.6", game_after(twice + ' ' + twice)},
      {"seventy_five_moves", "9.6", game_from("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", "Ra2")},
      {"threefold_repetition", "9.2", ended(start_fen, twice, claim)},
      {"fifty_moves", "9.3", ended(rook, "Ra2", claim)},
      {"resignation", "5.1.2", ended(rook, "Ra2", [](Game& g) { return g.resign(Color::black); })},
      {"timeout", "6.9", ended(rook, "Ra2", [](Game& g) { return g.flag_fall(Color::white); })},
      {"agreement", "5.2.3", ended(rook, "Ra2", [](Game& g) { return g.agree_draw(); })},
  };
  for (Ending& ending : endings) {
    INFO(ending.name);
    Game& game = ending.game;
    REQUIRE(game.outcome());
    CHECK(name(game.outcome()->termination) == ending.name);
    CHECK(article(game.outcome()->termination) == ending.article);
    const std::string before = state_of(game);
    const MoveList moves = game.position().legal_moves();
    const Move move = moves.empty() ? Move{} : moves[0];
    const Result<void> late = game.play(move);
    REQUIRE(refused(late, ErrorCode::game_over));
    CHECK(late.error().article() == ending.article);
    CHECK(late.error().message().ends_with('.'));
    CHECK(refused(game.play("Kd7"), ErrorCode::game_over));
    CHECK(refused(game.claim_draw(), ErrorCode::game_over));
    CHECK(refused(game.claim_draw(move), ErrorCode::game_over));
    CHECK(refused(game.agree_draw(), ErrorCode::game_over));
    CHECK(refused(game.resign(Color::white), ErrorCode::game_over));
    CHECK(refused(game.flag_fall(Color::black), ErrorCode::game_over));
    CHECK_FALSE(game.draw_claim());
    CHECK_FALSE(game.draw_claim(move));
    CHECK(state_of(game) == before);

    const Move last = game.undo().value();
    CHECK_FALSE(game.outcome());
    CHECK(game.play(last));
  }
}

TEST_CASE("an outcome is described in a sentence") {
  CHECK(describe({Color::black, Termination::checkmate}) == "Black wins by checkmate.");
  CHECK(describe({Color::white, Termination::timeout}) == "White wins on time.");
  CHECK(describe(drawn_by(Termination::stalemate)) == "The game is drawn by stalemate.");
  CHECK(describe(drawn_by(Termination::timeout)).find("cannot mate") != std::string::npos);
  CHECK(describe(drawn_by(Termination::resignation)).find("cannot mate") != std::string::npos);
}

TEST_CASE("with automatic draws off, only checkmate and stalemate end a game by themselves") {
  CHECK_FALSE(game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2 Kd7", regardless).outcome());
  const Game long_quiet = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", "Ra2 Kd7", regardless);
  CHECK_FALSE(long_quiet.outcome());
  CHECK(long_quiet.draw_claim() == Termination::fifty_moves);
  CHECK(game_from(start_fen, fools_mate, regardless).outcome());
  CHECK(game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", regardless).outcome());
}

}  // TEST_SUITE("endings")
