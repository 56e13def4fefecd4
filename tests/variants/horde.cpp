#include <string>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("horde") {

TEST_CASE("the horde starts with 36 pawns, against Black's usual pieces") {
  CHECK(VariantPosition(horde) ==
        board_of(horde, "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq -"));
  CHECK(VariantPosition::chess960(horde, 0).value() ==
        board_of(horde, "bbqnnrkr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w hf -"));
}

TEST_CASE("a pawn on rank 1 may advance two squares, and cannot then be taken en passant") {
  const VariantPosition position = board_of(horde, "4k3/8/8/8/8/1p6/8/P7 w - -");
  CHECK_FALSE(played(position, "a1a3").double_step_square());
  CHECK(why_not(played(position, "a1a3"), "b3a2").starts_with("pawn_nothing_to_capture"));
  CHECK(
      played(board_of(horde, "4k3/8/8/8/1p6/8/8/P7 w - -"), "a1a2 e8e7 a2a4").en_passant_square() ==
      a3);
}

TEST_CASE("the horde's double step needs a free way, and rank 1 or 2") {
  const VariantPosition position = board_of(horde, "4k3/8/8/8/8/1n5P/n7/PP6 w - -");
  CHECK(why_not(position, "a1a3") ==
        "pawn_blocked [a2] The pawn on a1 is blocked by the knight on a2.");
  CHECK(why_not(position, "b1b3").starts_with("pawn_blocked [b3]"));
  CHECK(why_not(position, "h3h5") ==
        "pawn_past_first_move [h3] The pawn on h3 cannot move to h5: a pawn of the horde may "
        "advance two squares only from rank 1 or 2.");
}

TEST_CASE("Black wins by taking the whole horde, White by mate, and stalemate is a draw") {
  CHECK(played(board_of(horde, "4k3/4P3/8/8/8/8/8/8 b - -"), "e8e7").outcome() ==
        Outcome{black, Termination::horde_destroyed});
  CHECK(board_of(horde, "k7/PP6/PP6/8/8/8/8/8 b - -").outcome() ==
        Outcome{white, Termination::checkmate});
  CHECK(board_of(horde, "4k3/4P3/8/8/8/8/8/8 w - -").outcome() ==
        Outcome{std::nullopt, Termination::stalemate});
}

TEST_CASE("the horde has no king, and only its pawns stand on rank 1") {
  CHECK(why_not(horde, "4k3/8/8/8/8/8/8/K7 w - -") ==
        "too_many_kings [a1] There is a white king on a1, but the horde has no king.");
  CHECK(why_not(horde, "8/8/8/8/8/8/8/P7 w - -").starts_with("missing_king"));
  CHECK(why_not(horde, "4k3/8/8/8/8/8/8/Pp6 w - -").starts_with("pawn_on_end_rank [b1]"));
  CHECK(why_not(horde, "P3k3/8/8/8/8/8/8/8 w - -").starts_with("pawn_on_end_rank [a8]"));
  CHECK(why_not(horde, "4k3/3P4/8/8/8/8/8/8 w - -").starts_with("waiting_side_in_check [d7]"));
}

TEST_CASE(
    "the horde has enough for each of its smallest mates, and too little without a piece of it") {
  for (const char* mate :
       {"8/8/8/8/8/8/r7/k1Q5", "8/8/8/8/8/2B5/b7/kb6", "8/8/8/8/8/8/rn6/k1R5",
        "8/8/8/8/8/8/qnN5/kr6", "8/8/8/8/8/8/1Q6/k1B5", "8/8/8/8/8/2N5/8/kR6",
        "8/8/8/8/8/2B5/n7/k1R5", "8/8/8/8/8/2B5/b1B5/k7", "8/8/8/8/8/B2B4/n7/rk6",
        "8/8/8/8/8/8/nB6/knB5", "8/8/8/8/8/2B5/8/kbN5", "8/8/8/8/8/2B5/q1N5/kr6",
        "8/8/8/8/8/2N5/1nN5/k7", "8/8/8/8/8/5B2/5B2/6Bk", "8/8/8/8/8/2B5/3N4/kB6"}) {
    INFO(std::string(mate));
    const VariantPosition position = board_of(horde, std::string(mate) + " b - -");
    CHECK(position.outcome() == Outcome{white, Termination::checkmate});
    for (const Square square :
         position.board().occupied() - position.board().pieces(PieceType::king)) {
      VariantSetup less = position.to_setup();
      less.board.remove(square);
      const VariantPosition poorer = VariantPosition::from_setup(less).value();
      CHECK(has_insufficient_material(poorer, white));
      CHECK_FALSE(has_insufficient_material(poorer, black));
    }
    // With the king elsewhere, it is the pieces that answer and not the mate.
    VariantSetup early = position.to_setup();
    early.board.remove(position.king_square(black).value());
    early.board.put({black, PieceType::king}, g8);
    CHECK_FALSE(has_insufficient_material(VariantPosition::from_setup(early).value(), white));
  }
}

TEST_CASE("a pawn of either side counts as the piece that a mate needs") {
  CHECK(lacks_material(horde, "4k3/8/8/8/8/8/P7/8 w - -", white));
  CHECK_FALSE(lacks_material(horde, "4k3/7p/8/8/8/8/P7/8 w - -", white));
  CHECK_FALSE(lacks_material(horde, "4k3/8/8/8/8/8/PP6/8 w - -", white));
}

TEST_CASE("as on Lichess, a knight and bishops of one colour are too little against a bare king") {
  const VariantPosition position = board_of(horde, "8/8/8/4N3/8/7B/8/5Bk1 w - -");
  CHECK(has_insufficient_material(position, white));
  const VariantPosition mate = played(position, "e5f3 g1h1 f1g2");
  CHECK(mate.outcome() == Outcome{white, Termination::checkmate});
  CHECK_FALSE(has_insufficient_material(mate, white));
}

TEST_CASE("the horde's material agrees with scalachess's table" * support::needs_shared_data()) {
  const auto lines =
      support::read_lines(support::data_path("variants/horde_insufficient_material.csv"));
  REQUIRE(lines.size() > 20'000);
  for (const std::string& line : lines) {
    INFO(line);
    const auto fields = support::split(line, ',');
    CHECK(lacks_material(horde, fields.at(0), white) == (fields.at(1) == "true"));
  }
}

TEST_CASE("the refusal of en passant after a double step from rank 1 names the rule") {
  const VariantPosition position = played(board_of(horde, "4k3/8/8/8/8/1p6/8/P7 w - -"), "a1a3");
  CHECK(why_not(position, "b3a2").ends_with("after a double step from rank 1."));
  CHECK(why_not(position, "b3c2").ends_with("nothing to capture there."));
}

}  // TEST_SUITE("horde")
}  // namespace variant_rules
