// Whether a side can still win a variant, which decides a flag fall.

#include <string>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("variants: winning chances") {

namespace {

// The outcome if the opponent of `color` runs out of time.
Outcome on_time(ChessVariant variant, std::string_view fen, Color color, MateLimits limits = {}) {
  VariantGame game(board_of(variant, fen), {.automatic_draws = false, .mate_limits = limits});
  return game.flag_fall(opposite(color)).value();
}

constexpr Outcome drawn{std::nullopt, Termination::timeout};

constexpr Outcome won_by(Color color) { return {color, Termination::timeout}; }

}  // namespace

TEST_CASE("in antichess, a bishop that can be neither taken nor shut in cannot win") {
  constexpr MateLimits no_search{0};
  CHECK(on_time(antichess, "8/8/2b5/8/8/4P3/8/2B5 b - -", white, no_search) == drawn);
  CHECK(on_time(antichess, "8/8/2b5/8/8/8/8/R1B3NQ b - -", white, no_search) == drawn);
  CHECK(on_time(antichess, "8/8/2b5/8/8/4P3/8/2B5 b - -", black) == won_by(black));
}

TEST_CASE("in antichess, a pawn next to a corner can shut its bishop in") {
  CHECK(board_of(antichess, "8/8/8/8/8/1b6/1P6/B7 w - -").outcome()->winner == white);
  CHECK(on_time(antichess, "8/8/2b5/8/8/6P1/8/2B5 b - -", white) == won_by(white));
  // To reach the g-file, the pawn must take a bishop and leave one.
  CHECK(on_time(antichess, "8/8/2b5/8/8/5P2/8/2B5 b - -", white) == drawn);
  CHECK_FALSE(lacks_material(antichess, "b7/8/2b5/8/8/5P2/8/2B5 b - -", white));
}

TEST_CASE("a side that must play a losing or drawing move cannot win") {
  CHECK(on_time(antichess, "8/8/8/8/8/8/r7/R7 w - -", white) == drawn);
  CHECK(on_time(racing_kings, "K7/6k1/8/8/8/8/8/8 b - -", black) == drawn);
  CHECK(on_time(racing_kings, "K7/6k1/8/8/8/8/8/8 b - -", white) == won_by(white));
}

TEST_CASE("nobody wins through a wall of pawns") {
  for (const ChessVariant variant : {three_check, crazyhouse, sandbox}) {
    CHECK(on_time(variant, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", white) == drawn);
  }
  constexpr std::string_view wall = "4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K3 w - -";
  CHECK(on_time(king_of_the_hill, wall, black) == drawn);
  CHECK(on_time(king_of_the_hill, wall, white) == won_by(white));
}

TEST_CASE("too little material is seen with no search") {
  constexpr MateLimits no_search{0};
  CHECK(on_time(atomic, "6k1/8/8/8/8/8/8/KB1B1B2 w - -", white, no_search) == drawn);
  CHECK(on_time(crazyhouse, "6k1/8/8/8/8/8/8/K7[N] w - -", white, no_search) == drawn);
  CHECK(on_time(sandbox, "6k1/8/8/8/8/8/8/KB6 w - -", white, no_search) == drawn);
  CHECK(on_time(sandbox, "6r1/8/8/8/8/8/8/KQ6 w - -", white, no_search) == drawn);
  CHECK(on_time(sandbox, "8/8/8/8/8/8/7q/1K6 w - -", black, no_search) == drawn);
}

TEST_CASE("a mate that Lichess's material rule overlooks still wins") {
  CHECK(on_time(horde, "8/8/8/4N3/8/7B/8/5Bk1 w - -", white) == won_by(white));
  constexpr std::string_view caged = "8/3p1p2/3P1P2/3PkP2/4p3/4P1K1/7B/8 w - -";
  CHECK(on_time(atomic, caged, white) == won_by(white));
  CHECK_FALSE(VariantGame(board_of(atomic, caged)).outcome());
}

TEST_CASE("no side wins a seeded game after it was proved unable to") {
  support::Random random(25);
  int proofs = 0;
  for (const ChessVariant variant : every_chess_variant) {
    for (int games = support::scaled(40); games > 0; --games) {
      VariantPosition position(variant);
      bool hopeless[2]{};
      for (int ply = 0; ply < 400 && position.has_legal_move(); ++ply) {
        for (const Color color : every_color) {
          if (ply % 8 != 0 || position.board().occupied().size() > 8) continue;
          VariantGame game(position, {.automatic_draws = false, .mate_limits = {0}});
          hopeless[to_index(color)] |= !game.flag_fall(opposite(color))->winner;
        }
        position.play(random.pick(position.legal_moves()));
      }
      const std::optional<Color> winner = position.outcome().value_or(drawn).winner;
      INFO(name(variant), " ", position);
      REQUIRE_FALSE((winner && hopeless[to_index(*winner)]));
      proofs += hopeless[0] || hopeless[1] ? 1 : 0;
    }
  }
  CHECK(proofs > 0);
}

TEST_CASE("a win is called proved only if a way to it was found") {
  for (const ChessVariant variant : every_chess_variant) {
    for (const Color color : every_color) {
      INFO(name(variant), ", ", name(color));
      CHECK(VariantGame(variant).flag_fall(opposite(color)).value() == won_by(color));
      CHECK(VariantGame(variant, {.mate_limits = {0}}).flag_fall(opposite(color)).value() ==
            Outcome{color, Termination::timeout, false});
    }
  }
}

}  // TEST_SUITE("variants: winning chances")
}  // namespace variant_rules
