#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("atomic") {

TEST_CASE("a capture blows up both pieces and their neighbours, but for pawns") {
  CHECK(played(board_of(atomic, "7k/8/2nbp3/3pN3/2P5/8/8/K2R4 w - - 5 9"), "d1d5") ==
        board_of(atomic, "7k/8/4p3/8/2P5/8/8/K7 b - - 0 9"));
}

TEST_CASE("en passant explodes on the square where the pawn lands") {
  CHECK(played(board_of(atomic, "7k/2n5/8/3pP3/2n5/8/8/K7 w - d6"), "e5d6") ==
        board_of(atomic, "7k/8/8/8/2n5/8/8/K7 b - -"));
}

TEST_CASE("a rook that is blown up takes its castling right with it") {
  CHECK(played(board_of(atomic, "r3k1nr/8/8/8/8/8/8/1K4R1 w kq -"), "g1g8").castling_rooks() ==
        Bitboard(a8));
}

TEST_CASE("blowing up the other king wins, even out of check") {
  const VariantPosition position = board_of(atomic, "6nk/8/8/8/8/8/r7/K5R1 w - -");
  CHECK(position.is_check());
  CHECK(played(position, "g1g8").outcome() == Outcome{white, Termination::king_exploded});
  CHECK(why_not(position, "g1g7") ==
        "check_unanswered [a2] The king on a1 would still be in check from the rook on a2.");
}

TEST_CASE("a king never captures in atomic") {
  CHECK(why_not(board_of(atomic, "7k/8/8/8/8/8/n7/K7 w - -"), "a1a2") ==
        "king_cannot_capture [a2] The king on a1 cannot move to a2: a king never captures in "
        "Atomic, since it would blow itself up.");
}

TEST_CASE("no capture may blow up the mover's king, even with the other") {
  CHECK(why_not(board_of(atomic, "8/8/8/8/8/k7/n6R/K7 w - -"), "h2a2") ==
        "explodes_own_king [a1] The rook on h2 cannot move to a2: the capture would blow up "
        "White's own king on a1.");
}

TEST_CASE("an explosion may not uncover the king") {
  CHECK(why_not(board_of(atomic, "r5k1/8/8/8/N7/1p5R/8/K7 w - -"), "h3b3") ==
        "explosion_uncovers_king [a8] The rook on h3 cannot move to b3: the explosion would expose "
        "the king on a1 to the rook on a8.");
  CHECK(why_not(board_of(atomic, "r6k/8/8/8/N7/8/8/K7 w - -"), "a4b6").starts_with("pinned [a8]"));
}

TEST_CASE("a check may be answered by blowing up the checker") {
  CHECK(why_not(board_of(atomic, "r6k/1p6/8/8/8/8/8/KR6 w - -"), "b1b7") == "allowed");
}

TEST_CASE("kings may touch, and then neither is in check") {
  const VariantPosition position = board_of(atomic, "3r4/8/8/8/3Kk3/8/8/4R3 w - -");
  CHECK_FALSE(position.is_check());
  CHECK(why_not(position, "d4d5") == "allowed");
  CHECK(why_not(position, "d4d3") == "allowed");
  CHECK(why_not(board_of(atomic, "3r4/8/8/8/3K4/4k3/8/8 w - -"), "d4d5")
            .starts_with("king_into_attack [d8]"));
}

TEST_CASE("a king castles across attacked squares that touch the other king") {
  CHECK(why_not(board_of(atomic, "4rr2/8/8/8/8/8/4k3/4K2R w K -"), "e1g1") == "allowed");
  CHECK(why_not(board_of(atomic, "4rr2/8/8/8/8/8/3k4/4K2R w K -"), "e1g1")
            .starts_with("castling_through_check [f8]"));
}

TEST_CASE("a king that cannot take its checker is mated") {
  CHECK(board_of(atomic, "k7/1Q6/8/8/8/8/8/7K b - -").outcome() ==
        Outcome{white, Termination::checkmate});
}

TEST_CASE("only the side to move may have lost its king") {
  CHECK(board_of(atomic, "8/8/8/8/8/8/8/K7 b - -").outcome() ==
        Outcome{white, Termination::king_exploded});
  CHECK(why_not(atomic, "8/8/8/8/8/8/8/K7 w - -") == "missing_king [] Black has no king.");
  CHECK(why_not(atomic, "k7/8/8/8/8/8/8/KK6 w - -").starts_with("too_many_kings"));
  CHECK(why_not(atomic, "k7/8/8/8/8/8/8/RK6 w - -").starts_with("waiting_side_in_check [a1]"));
}

TEST_CASE("the castling rights of a king that was blown up are dropped") {
  VariantSetup setup = setup_of(atomic, "r6r/8/8/8/8/8/8/4K2R b K -");
  setup.castling_rooks |= Bitboard(a8, h8);
  CHECK(VariantPosition::from_setup(setup).value().castling_rooks() == Bitboard(h1));
  setup.variant = sandbox;
  CHECK(VariantPosition::from_setup(setup).error().code() == ErrorCode::invalid_castling_rights);
}

TEST_CASE("a bare king is safe from one piece but the queen, and from two knights") {
  for (const char* pieces : {"K7", "KR6", "KB6", "KB1B4", "KN6", "KNN5"}) {
    CHECK(lacks_material(atomic, std::string("6k1/8/8/8/8/8/8/") + pieces + " b - -", white));
  }
  for (const char* pieces : {"KQ6", "KRR5", "KBB5", "KBN5", "KRN5", "KNNN4"}) {
    CHECK_FALSE(lacks_material(atomic, std::string("6k1/8/8/8/8/8/8/") + pieces + " b - -", white));
  }
}

TEST_CASE("any piece can win against a king with a neighbour that it can take") {
  CHECK_FALSE(lacks_material(atomic, "6kr/8/8/8/8/8/8/KN6 w - -", white));
  CHECK_FALSE(lacks_material(atomic, "b5k1/8/8/8/8/8/8/KB6 w - -", white));
  CHECK(lacks_material(atomic, "1b4k1/8/8/8/8/8/8/KB6 w - -", white));
  CHECK_FALSE(lacks_material(atomic, "1b1b2k1/8/8/8/8/8/8/KB6 w - -", white));
}

TEST_CASE("kings cannot free locked pawns") {
  CHECK(lacks_material(atomic, "6k1/8/8/p7/P7/8/8/K7 w - -", white));
  CHECK_FALSE(lacks_material(atomic, "6k1/8/8/pp6/PP6/8/8/K7 w - -", white));
  CHECK(lacks_material(atomic, "6k1/8/8/p7/P7/8/8/KB6 w - -", white));
  CHECK_FALSE(lacks_material(atomic, "6k1/8/8/p7/P7/8/8/K1B5 w - -", white));
}

TEST_CASE("as on Lichess, a bishop that can reach no locked pawn is too little") {
  const VariantPosition position = board_of(atomic, "8/3p1p2/3P1P2/3PkP2/4p3/4P1K1/7B/8 w - -");
  CHECK(has_insufficient_material(position, white));
  CHECK(played(position, "g3g2").outcome() == Outcome{white, Termination::checkmate});
}

}  // TEST_SUITE("atomic")
}  // namespace variant_rules
