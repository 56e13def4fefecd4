#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("antichess") {

TEST_CASE("a capture is compulsory, and the player chooses which") {
  const VariantPosition position = played(VariantPosition(antichess), "e2e4 a7a6 f1a6");
  CHECK(position.count_legal_moves() == 3);
  CHECK(why_not(position, "e7e5") ==
        "capture_compulsory [b7 a8 b8] A capture is compulsory in Antichess, and Black can capture "
        "with the pawn on b7, the rook on a8 and the knight on b8.");
}

TEST_CASE("en passant is compulsory too") {
  const VariantPosition position = played(board_of(antichess, "8/8/8/8/1p6/8/P7/8 w - -"), "a2a4");
  CHECK(why_not(position, "b4b3").starts_with("capture_compulsory [b4]"));
  CHECK(played(position, "b4a3").outcome() == Outcome{white, Termination::no_pieces_left});
}

TEST_CASE("the king is never in check, and may be captured") {
  const VariantPosition position = board_of(antichess, "3r3k/8/8/8/8/8/8/3K3N w - -");
  CHECK_FALSE(position.is_check());
  const VariantPosition next = played(position, "d1d2");
  CHECK(next.captured_piece(find(next, "d8d2").value()) == Piece{white, PieceType::king});
  CHECK_FALSE(played(next, "d8d2").outcome());
}

TEST_CASE("a pawn may become a king, but not a pawn") {
  const VariantPosition position = board_of(antichess, "8/P7/8/8/8/8/8/K6k w - -");
  const Move move = find(position, "a7a8k").value();
  CHECK(move.kind() == MoveKind::promotion);
  CHECK(move.promotion() == PieceType::king);
  CHECK(move.stable_code() == (5 << 12) + (48 << 6) + 56);
  CHECK(format_as(move) == "a7a8k");
  CHECK(position.after(move).board().pieces(white, PieceType::king) == Bitboard(a1, a8));
  CHECK(why_not(position, "a7a8") ==
        "promotion_missing [a8] The pawn that reaches a8 must become a queen, rook, bishop, knight "
        "or king: say which.");
  CHECK(why_not(position, "a7a8p").starts_with("promotion_wrong_piece"));
  CHECK(why_not(board_of(atomic, "8/P7/8/8/8/8/8/K6k w - -"), "a7a8k")
            .starts_with("promotion_wrong_piece"));
}

TEST_CASE("there is no castling in antichess") {
  CHECK(VariantPosition(antichess).castling_rooks().empty());
  CHECK(why_not(board_of(antichess, "k7/8/8/8/8/8/8/4K2R w - -"), "e1g1") ==
        "castling_not_allowed [] There is no castling in Antichess.");
  CHECK(why_not(antichess, "k7/8/8/8/8/8/8/4K2R w K -") ==
        "invalid_castling_rights [h1] The castling right on h1 does not fit: Antichess has no "
        "castling.");
}

TEST_CASE("a side with no move wins") {
  CHECK(board_of(antichess, "8/8/8/p7/P7/8/8/7n w - -").outcome() ==
        Outcome{white, Termination::no_move_left});
}

TEST_CASE("an empty board and a pawn on an end rank are refused in antichess") {
  CHECK(why_not(antichess, "8/8/8/8/8/8/8/8 w - -").starts_with("both_sides_won"));
  CHECK(why_not(antichess, "P7/8/8/8/8/8/8/n7 w - -").starts_with("pawn_on_end_rank [a8]"));
}

TEST_CASE("a bishop that nothing can ever take is too much to win with") {
  CHECK(lacks_material(antichess, "b7/8/8/8/8/8/8/B7 w - -", white));
  CHECK(lacks_material(antichess, "b7/8/8/8/8/8/8/B7 w - -", black));
  CHECK(lacks_material(antichess, "b7/8/8/8/8/8/8/BB6 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "b7/8/8/8/8/8/8/BB6 w - -", black));
  CHECK(lacks_material(antichess, "b7/8/8/7p/7P/8/8/B7 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "b7/8/8/6p1/6P1/8/8/B7 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "b7/8/7p/8/7P/8/8/B7 w - -", white));
}

TEST_CASE("a bishop that is walled in wins by having no move") {
  const VariantPosition position = board_of(antichess, "b7/8/8/8/8/1p6/1P6/B7 b - -");
  CHECK_FALSE(has_insufficient_material(position, white));
  CHECK(played(position, "a8b7").outcome() == Outcome{white, Termination::no_move_left});
}

TEST_CASE("of two lone knights, only the one that can be taken wins") {
  // White is to take on b3, and so can only lose.
  CHECK(lacks_material(antichess, "8/8/8/8/8/1n6/8/N7 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "8/8/8/8/8/1n6/8/N7 w - -", black));
  CHECK_FALSE(lacks_material(antichess, "7n/8/8/8/8/8/8/N7 w - -", white));
  CHECK(lacks_material(antichess, "7n/8/8/8/8/8/8/N7 w - -", black));
}

}  // TEST_SUITE("antichess")
}  // namespace variant_rules
