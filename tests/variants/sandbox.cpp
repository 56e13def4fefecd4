#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("sandbox") {

TEST_CASE("a lesson needs no kings, and goes on by passing") {
  VariantPosition position = played(board_of(sandbox, "8/8/8/8/8/8/8/N7 w - -"), "a1b3");
  CHECK(position.outcome() == Outcome{std::nullopt, Termination::stalemate});
  REQUIRE(position.pass());
  CHECK(position.count_legal_moves() == 6);
  CHECK_FALSE(has_insufficient_material(position, white));
}

TEST_CASE("a side with exactly one king must keep it safe") {
  CHECK(why_not(board_of(sandbox, "r7/8/8/8/N7/8/8/K7 w - -"), "a4b6").starts_with("pinned [a8]"));
  CHECK(board_of(sandbox, "rr6/8/8/8/8/8/8/K7 w - -").outcome() ==
        Outcome{black, Termination::checkmate});
  CHECK(board_of(sandbox, "r7/8/8/8/8/8/8/K7 w - -").pass().error().code() ==
        ErrorCode::pass_in_check);
}

TEST_CASE("a side with two kings may lose one, and must then guard the other") {
  const VariantPosition position = board_of(sandbox, "r7/8/8/8/8/8/7P/K6K w - -");
  CHECK_FALSE(position.is_check());
  CHECK_FALSE(position.king_square(white));
  CHECK(played(position, "h2h3 a8a1").checkers() == Bitboard(a1));
}

TEST_CASE("kings that are set up touching give check, and may be taken") {
  const VariantPosition position = board_of(sandbox, "8/8/8/8/8/8/k6P/K7 w - -");
  CHECK(why_not(position, "h2h3") ==
        "check_unanswered [a2] The king on a1 would still be in check from the king on a2.");
  CHECK(why_not(position, "a1a2") == "allowed");
}

TEST_CASE("a pawn steps once from its first rank, and is stuck on its last") {
  const VariantPosition position = board_of(sandbox, "P7/8/8/8/8/8/8/7P w - -");
  CHECK(position.count_legal_moves() == 1);
  CHECK(why_not(position, "h1h2") == "allowed");
}

TEST_CASE("castling needs exactly one king") {
  CHECK(why_not(board_of(sandbox, "8/8/8/8/8/8/8/4K2R w K -"), "e1g1") == "allowed");
  CHECK(why_not(board_of(sandbox, "K7/8/8/8/8/8/8/4K2R w - -"), "e1g1") ==
        "castling_not_allowed [] White cannot castle with several kings.");
  CHECK(why_not(sandbox, "K7/8/8/8/8/8/8/4K2R w K -") ==
        "invalid_castling_rights [h1] The castling right on h1 does not fit: White has more than "
        "one king.");
}

TEST_CASE("a pawn on its first rank is not said to have moved") {
  CHECK(why_not(board_of(sandbox, "8/8/8/8/8/8/8/P7 w - -"), "a1a3").ends_with("its second rank."));
}

TEST_CASE("a king that is taken leaves no right to castle") {
  CHECK(played(board_of(sandbox, "r3k3/8/8/8/8/8/8/4R3 w q -"), "e1e8").castling_rooks().empty());
}

}  // TEST_SUITE("sandbox")
}  // namespace variant_rules
