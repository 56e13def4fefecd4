#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("racing kings") {

TEST_CASE("no move may give check, directly or by discovery") {
  const VariantPosition position = board_of(racing_kings, "8/8/8/k2N3R/8/8/8/1Q5K w - -");
  CHECK(why_not(position, "b1a1") ==
        "gives_forbidden_check [a1] The queen on b1 cannot move to a1: no check may be given in "
        "Racing Kings, and Black would be in check from the queen on a1.");
  CHECK(why_not(position, "d5e3").starts_with("gives_forbidden_check [h5]"));
  CHECK(why_not(position, "b1b2") == "allowed");
}

TEST_CASE("a racing king may not step into check") {
  CHECK(why_not(board_of(racing_kings, "r7/7K/8/8/8/8/8/k7 w - -"), "h7h8")
            .starts_with("king_into_attack [a8]"));
}

TEST_CASE("Black's king wins at once on rank 8") {
  CHECK(played(board_of(racing_kings, "8/k6K/8/8/8/8/8/8 b - -"), "a7a8").outcome() ==
        Outcome{black, Termination::race_won});
}

TEST_CASE("Black has one move to draw by reaching rank 8 too") {
  const VariantPosition position =
      played(board_of(racing_kings, "8/k6K/8/8/8/8/8/8 w - -"), "h7h8");
  CHECK_FALSE(position.outcome());
  CHECK(played(position, "a7a6").outcome() == Outcome{white, Termination::race_won});
  CHECK(played(position, "a7a8").outcome() == Outcome{std::nullopt, Termination::race_tied});
  CHECK(why_not(played(position, "a7a8"), "h8h7") ==
        "game_over [] The game is already over: it was drawn because both kings reached the eighth "
        "rank.");
}

TEST_CASE("White wins at once if Black's king cannot follow") {
  const Outcome won{white, Termination::race_won};
  CHECK(board_of(racing_kings, "7K/8/k7/8/8/8/8/8 b - -").outcome() == won);
  CHECK(board_of(racing_kings, "2R4K/k7/8/8/8/8/8/8 b - -").outcome() == won);
}

TEST_CASE("racing kings has no pawns, no checks and no castling") {
  CHECK(why_not(racing_kings, "8/8/8/8/8/8/P7/k6K w - -") ==
        "not_in_variant [a2] There is a pawn on a2, but Racing Kings has no pawns.");
  CHECK(why_not(racing_kings, "8/8/8/7r/8/8/8/k6K w - -") ==
        "check_in_racing_kings [h5] Racing Kings has no checks, but White is in check from the "
        "rook on h5.");
  CHECK(why_not(racing_kings, "8/8/8/8/8/k7/8/4K2R w K -")
            .starts_with("invalid_castling_rights [h1]"));
  CHECK(VariantPosition::chess960(racing_kings, 0).error().code() == ErrorCode::not_in_variant);
  CHECK_FALSE(lacks_material(racing_kings, "8/8/8/8/8/8/8/k6K w - -", black));
}

}  // TEST_SUITE("racing kings")
}  // namespace variant_rules
