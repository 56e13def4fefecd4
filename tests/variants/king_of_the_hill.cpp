#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("king of the hill") {

TEST_CASE("a king wins on each of the four centre squares, and on no other") {
  for (const Square square : Bitboard(0x00003c3c3c3c0000)) {
    VariantSetup setup = setup_of(king_of_the_hill, "8/8/8/8/8/8/8/K7 w - -");
    setup.board.put({black, PieceType::king}, square);
    const auto outcome = VariantPosition::from_setup(setup).value().outcome();
    CHECK((outcome == Outcome{black, Termination::king_on_hill}) ==
          Bitboard(d4, e4, d5, e5).contains(square));
  }
}

TEST_CASE("a king may not climb the hill into check") {
  const VariantPosition position = board_of(king_of_the_hill, "3rk3/8/8/8/8/4K3/8/8 w - -");
  CHECK(why_not(position, "e3d4").starts_with("king_into_attack [d8]"));
  CHECK(played(position, "e3e4").outcome() == Outcome{white, Termination::king_on_hill});
}

TEST_CASE("a bare king can still reach the hill") {
  CHECK_FALSE(lacks_material(king_of_the_hill, "4k3/8/8/8/8/8/8/K7 w - -", white));
}

}  // TEST_SUITE("king of the hill")
}  // namespace variant_rules
