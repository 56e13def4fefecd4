#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("three-check") {

TEST_CASE("the third check wins, though it is no mate") {
  const VariantPosition two =
      played(VariantPosition(three_check), "e2e4 e7e5 f1c4 b8c6 c4f7 e8f7 d1h5 f7e7");
  CHECK(two.checks_left(white) == 1);
  CHECK(two.checks_left(black) == 3);
  CHECK_FALSE(two.outcome());
  const VariantPosition three = played(two, "h5h4");
  CHECK(three.outcome() == Outcome{white, Termination::third_check});
  CHECK(three.legal_moves().empty());
  CHECK(why_not(three, "g8f6") ==
        "game_over [] The game is already over: White won by giving a third check.");
}

TEST_CASE("a double check counts once") {
  const VariantPosition position =
      played(board_of(three_check, "4k3/8/8/8/4N3/8/8/K3R3 w - -"), "e4f6");
  CHECK(position.checkers() == Bitboard(e1, f6));
  CHECK(position.checks_left(white) == 2);
}

TEST_CASE("mate wins before the third check") {
  CHECK(played(VariantPosition(three_check), "f2f3 e7e5 g2g4 d8h4").outcome() ==
        Outcome{black, Termination::checkmate});
}

TEST_CASE("a position does not repeat once a check has been given") {
  const VariantPosition start = board_of(three_check, "4k3/8/8/8/8/8/8/KR6 w - -");
  const VariantPosition back = played(start, "b1b8 e8e7 b8b1 e7e8");
  CHECK(back.board() == start.board());
  CHECK_FALSE(same_position(back, start));
  CHECK(back.hash() != start.hash());
}

TEST_CASE("a double step that gives the last check leaves no en passant square") {
  CHECK(played(board_of(three_check, "8/8/8/3k4/3p4/8/4P3/K7 w - - 2+3"), "e2e4")
            .en_passant_square() == e3);
  CHECK_FALSE(played(board_of(three_check, "8/8/8/3k4/3p4/8/4P3/K7 w - - 1+3"), "e2e4")
                  .en_passant_square());
}

TEST_CASE("only a bare king cannot give checks") {
  CHECK_FALSE(lacks_material(three_check, "4k3/8/8/8/8/8/8/KN6 w - -", white));
  CHECK(lacks_material(three_check, "4k3/8/8/8/8/8/8/KN6 w - -", black));
  CHECK_FALSE(lacks_material(three_check, "4k3/8/8/8/8/8/8/KN6 w - - 3+0", black));
}

TEST_CASE("the checks left must be 0 to 3, and not both 0") {
  CHECK(why_not(three_check, "4k3/8/8/8/8/8/8/K7 w - - 3+4") ==
        "invalid_checks_left [] Black has 4 checks left to give, which is not within 0 to 3.");
  CHECK(why_not(three_check, "4k3/8/8/8/8/8/8/K7 w - - 0+0").starts_with("both_sides_won"));
  CHECK(why_not(atomic, "4k3/8/8/8/8/8/8/K7 w - - 2+3") ==
        "not_in_variant [] Atomic has no count of checks.");
}

}  // TEST_SUITE("three-check")
}  // namespace variant_rules
