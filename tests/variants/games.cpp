#include <string>

#include "text.hpp"

TEST_SUITE("variants: games") {

using namespace variant_text;

namespace {

VariantGame from(ChessVariant variant, std::string_view fen) {
  return VariantGame(read(variant, fen));
}

void check_restored(const VariantGame& game) {
  const std::string text = save_game(game);
  INFO(text);
  const VariantGame restored = restore_game<VariantGame>(text).value();
  CHECK(restored.start_position().to_setup() == game.start_position().to_setup());
  CHECK(restored.moves() == game.moves());
  CHECK(restored.outcome() == game.outcome());
}

}  // namespace

TEST_CASE("a variant's own ending ends the game, and undo reopens it") {
  VariantGame game = played(atomic, "Nf3 a6 Ne5 a5 Nxf7");
  CHECK(game.outcome() == Outcome{Color::white, Termination::king_exploded});
  CHECK(game.play("a4").error().code() == ErrorCode::game_over);
  CHECK(game.undo_ending().error().code() == ErrorCode::no_ending_to_undo);
  REQUIRE(game.undo());
  CHECK_FALSE(game.outcome());
  CHECK(game.position() == played(atomic, "Nf3 a6 Ne5 a5").position());
}

TEST_CASE("in crazyhouse a position recurs across captures and drops") {
  // Each side takes a pawn, and puts it where its own stood.
  constexpr std::string_view round = "Rxa7 Rxh2 Ra1 Rh8 @h2 @a7";
  VariantGame game = played(from(crazyhouse, "4k2r/p7/8/8/8/8/7P/R3K3[] w - - 0 1"), round);
  CHECK(game.repetitions() == 2);
  game = played(game, round);
  CHECK(game.claim_draw().value().termination == Termination::threefold_repetition);
}

TEST_CASE("the same board with other pockets or checks is another position") {
  const VariantGame pockets = played(from(crazyhouse, "4k2r/8/8/8/8/8/8/4K3[N] w - - 0 1"),
                                     "N@h5 Rxh5 Kd1 Rh7 Kd2 Rh8 Ke1 Kd8 Kd1 Kd7 Ke1 Ke8");
  CHECK(pockets.position().board() == pockets.start_position().board());
  CHECK(pockets.repetitions() == 1);
  const VariantGame checks =
      played(from(three_check, "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1"), "Ra8 Ke7 Ra1 Ke8");
  CHECK(checks.position().board() == checks.start_position().board());
  CHECK(checks.repetitions() == 1);
}

TEST_CASE("the move rules hold in every variant but crazyhouse") {
  constexpr std::string_view fen = "r3k3/8/8/8/8/8/8/R3K3 w - - 149 90";
  for (const ChessVariant variant : {three_check, king_of_the_hill, atomic, sandbox}) {
    CHECK(from(variant, fen).draw_claim() == Termination::fifty_moves);
    CHECK(played(from(variant, fen), "Kf1").outcome().value().termination ==
          Termination::seventy_five_moves);
  }
  VariantGame game = played(from(crazyhouse, fen), "Kf1");
  CHECK_FALSE(game.outcome());
  CHECK(game.claim_draw().error().message().ends_with("this game has no fifty-move rule."));
}

TEST_CASE("a flag fall loses only to a side that can win that variant") {
  constexpr std::string_view bare_black = "4k3/8/8/8/8/8/8/N3K2R w - - 0 1";
  for (const ChessVariant variant : {standard, three_check, atomic}) {
    CHECK(from(variant, bare_black).flag_fall(Color::white).value() ==
          Outcome{std::nullopt, Termination::timeout});
    CHECK(from(variant, bare_black).resign(Color::black).value() ==
          Outcome{Color::white, Termination::resignation});
  }
  // A bare king can still walk to the hill, or take a piece and drop it.
  for (const ChessVariant variant : {king_of_the_hill, crazyhouse}) {
    CHECK(from(variant, bare_black).flag_fall(Color::white).value() ==
          Outcome{Color::black, Termination::timeout});
  }
}

TEST_CASE("a game is dead when neither side can win that variant") {
  constexpr std::string_view knight = "4k3/8/8/8/8/8/8/N3K3 w - - 0 1";
  CHECK(from(standard, knight).outcome().value().termination == Termination::dead_position);
  CHECK(from(three_check, knight).declare_dead().error().message() == "White can still win.");
  // Bishops on squares of different colours can never take each other.
  CHECK(from(antichess, "b7/8/8/8/8/8/8/B7 w - - 0 1").outcome().value().termination ==
        Termination::dead_position);
  // Standard chess keeps its knowledge of locked pawns.
  CHECK(
      from(standard, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1").outcome().value().termination ==
      Termination::dead_position);
}

TEST_CASE("a variant's draw speaks of winning, since mate may not be the aim") {
  VariantGame dead = from(antichess, "b7/8/8/8/8/8/8/B7 w - - 0 1");
  CHECK(describe(dead.outcome().value()) == "The game is drawn because neither side can win.");
  CHECK(dead.play("Bb2").error().message().ends_with("because neither side can win."));
  CHECK(dead.undo_ending().error().message().find("neither side can win") != std::string::npos);
  const auto on_time = [](ChessVariant variant) {
    return describe(
        from(variant, "4k3/8/8/8/8/8/8/4K2R w - - 0 1").flag_fall(Color::white).value());
  };
  CHECK(on_time(three_check).ends_with("but the opponent cannot win."));
  CHECK(on_time(standard).ends_with("but the opponent cannot mate."));
}

TEST_CASE("a saved game of each variant comes back") {
  support::Random random(21);
  for (const ChessVariant variant : every_chess_variant) {
    for (int round = 0; round < support::scaled(8); ++round) {
      VariantGame game = seeded_game(random, variant, 80);
      check_restored(game);
      if (variant != standard && game.flag_fall(Color::black)) check_restored(game);
    }
  }
  check_restored(played(from(sandbox, "8/8/8/8/8/8/8/N6n w - - 0 1"), "Nb3 Ng3"));
  check_restored(
      VariantGame(parse_fen(atomic, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", {.chess960 = true}).value()));
}

TEST_CASE("a saved game cannot be changed into another variant") {
  std::string text = save_game(played(atomic, "e4 e5"));
  CHECK(restore_game(text).error().message().ends_with("restore_game<VariantGame>()."));
  CHECK(restore_game(save_game(from(sandbox, "8/8/8/8/8/8/8/N6n w - - 0 1")))
            .error()
            .message()
            .ends_with("restore_game<VariantGame>()."));
  text.replace(text.find("Atomic"), 6, "King of the Hill");
  CHECK(restore_game<VariantGame>(text).error().code() == ErrorCode::invalid_saved_game);
}

TEST_CASE("standard chess is saved as a Game saves it") {
  Game game;
  REQUIRE(game.play("e4"));
  CHECK(save_game(played(standard, "e4")) == save_game(game));
}

}  // TEST_SUITE("variants: games")
