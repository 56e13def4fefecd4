#include <limits>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("crazyhouse") {

TEST_CASE("a captured piece changes sides, and may be dropped") {
  const VariantPosition position =
      played(VariantPosition(crazyhouse), "g1f3 e7e5 f3e5 d8e7 a2a3 e7e5");
  CHECK(position.pocket(white)[PieceType::pawn] == 1);
  CHECK(position.pocket(black)[PieceType::knight] == 1);
  const Move drop = find(position, "P@d4").value();
  CHECK(drop.dropped() == PieceType::pawn);
  CHECK(drop.kind() == MoveKind::normal);
  CHECK(drop.stable_code() == (8 << 12) + (27 << 6) + 27);
  CHECK(format_as(drop) == "P@d4");
  CHECK(position.after(drop).board().piece_at(d4) == Piece{white, PieceType::pawn});
  CHECK(position.after(drop).pocket(white).empty());
  CHECK_FALSE(Move{}.dropped());
}

TEST_CASE("a promoted piece is captured as a pawn, wherever it has gone") {
  const VariantPosition position =
      played(board_of(crazyhouse, "8/P6k/8/8/8/8/7r/4K3 w - -"), "a7a8q h7h6 a8a2");
  CHECK(position.promoted() == Bitboard(a2));
  CHECK(played(position, "h2a2") == board_of(crazyhouse, "8/8/7k/8/8/8/r7/4K3[p] w - - 0 3"));
}

TEST_CASE("a drop needs the piece, an empty square, and for a pawn ranks 2 to 7") {
  const VariantPosition position = board_of(crazyhouse, "4k3/8/8/8/8/8/8/4K3[Pn] w - -");
  CHECK(why_not(position, "N@f3") == "not_in_pocket [f3] White's pocket has no knight.");
  CHECK(why_not(position, "K@f3") == "not_in_pocket [f3] White's pocket has no king.");
  CHECK(why_not(position, "P@e8") ==
        "drop_on_occupied_square [e8] A piece is dropped only on an empty square, and a king "
        "stands on e8.");
  CHECK(why_not(position, "P@a1") ==
        "pawn_drop_on_end_rank [a1] A pawn cannot be dropped on a1, or anywhere on rank 1 or 8.");
  CHECK(why_not(position, "P@a8").starts_with("pawn_drop_on_end_rank"));
  CHECK(find(position, "N@f3").error().moving_piece() == Piece{white, PieceType::knight});
}

TEST_CASE("only crazyhouse has drops") {
  CHECK(why_not(VariantPosition(atomic), "N@f3") ==
        "drops_not_allowed [f3] Pieces are dropped only in Crazyhouse, and this game is Atomic.");
}

TEST_CASE("a drop may block a check, and so prevent mate") {
  const VariantPosition position = board_of(crazyhouse, "R5k1/5ppp/8/8/8/8/8/4K3[n] b - -");
  CHECK(position.count_legal_moves() == 5);
  CHECK(why_not(position, "N@a7") ==
        "check_unanswered [a8] The king on g8 would still be in check from the rook on a8.");
  CHECK(board_of(crazyhouse, "R5k1/5ppp/8/8/8/8/8/4K3[p] b - -").outcome() ==
        Outcome{white, Termination::checkmate});
}

TEST_CASE("a drop may give mate, even a pawn's") {
  CHECK(played(board_of(crazyhouse, "kb6/p7/K7/8/8/8/8/8[P] w - -"), "P@b7").outcome() ==
        Outcome{white, Termination::checkmate});
}

TEST_CASE("a dropped pawn has its double step, but a dropped rook cannot castle") {
  const VariantPosition position = board_of(crazyhouse, "4k3/8/8/8/8/8/8/4K3[PR] w - -");
  CHECK(why_not(played(position, "P@a2 e8e7"), "a2a4") == "allowed");
  CHECK(why_not(played(position, "R@h1 e8e7"), "e1g1").starts_with("castling_without_right"));
}

TEST_CASE("a position can repeat across captures and pawn moves") {
  const VariantPosition start = board_of(crazyhouse, "r6k/8/8/8/8/8/8/1R5K[Pp] w - -");
  VariantPosition position = start;
  for (const char* text : {"P@a3", "P@b6", "b1b6", "a8a3", "b6b1", "a3a8"}) {
    const Move move = find(position, text).value();
    position.play(move);
  }
  CHECK(same_position(position, start));
  CHECK(position.hash() == start.hash());
}

TEST_CASE("pockets and promoted pieces tell positions apart") {
  const VariantPosition position = board_of(crazyhouse, "7k/8/8/8/8/8/8/Q~3K3[N] b - -");
  for (const char* fen : {"7k/8/8/8/8/8/8/Q3K3[N] b - -", "7k/8/8/8/8/8/8/Q~3K3[n] b - -",
                          "7k/8/8/8/8/8/8/Q~3K3[NN] b - -"}) {
    CHECK_FALSE(same_position(position, board_of(crazyhouse, fen)));
    CHECK(position.hash() != board_of(crazyhouse, fen).hash());
  }
}

TEST_CASE("pockets hold no king, no debt, and no more than the limit") {
  CHECK(why_not(crazyhouse, "4k3/8/8/8/8/8/8/4K3[k] w - -") ==
        "invalid_pocket [] Black's pocket cannot hold a king.");
  const auto with_queens = [](int count) {
    VariantSetup setup = setup_of(crazyhouse, "4k3/8/8/8/8/8/8/4K3 w - -");
    setup.pockets[0][PieceType::queen] = count;
    return VariantPosition::from_setup(setup);
  };
  CHECK(with_queens(126).value().pocket(white).size() == 126);
  CHECK(reason(with_queens(127)) ==
        "invalid_pocket [] There are 129 pieces on the board and in the pockets, but at most 128 "
        "are allowed.");
  CHECK(with_queens(-1).error().code() == ErrorCode::invalid_pocket);
  CHECK(with_queens((std::numeric_limits<int>::max)()).error().code() == ErrorCode::invalid_pocket);
  CHECK(why_not(standard, "4k3/8/8/8/8/8/8/4K3[Q] w - -") ==
        "not_in_variant [] Standard chess has no pockets.");
}

TEST_CASE("only a piece that a pawn can have become is marked as promoted") {
  CHECK(why_not(crazyhouse, "4k3/8/8/8/8/8/P~7/4K3 w - -")
            .starts_with("invalid_promoted_piece [a2]"));
  CHECK(
      why_not(crazyhouse, "4k3/8/8/8/8/8/8/4K~3 w - -").starts_with("invalid_promoted_piece [e1]"));
  CHECK(why_not(crazyhouse, "4k3/8/8/8/8/8/8/4K2R~ w K -")
            .starts_with("invalid_promoted_piece [h1]"));
  CHECK(why_not(standard, "4k3/8/8/8/8/8/8/4K2R~ w - -").starts_with("not_in_variant [h1]"));
}

TEST_CASE("no material is too little in crazyhouse") {
  CHECK_FALSE(lacks_material(crazyhouse, "4k3/8/8/8/8/8/8/4K3 w - -", white));
}

TEST_CASE("a drop comes from no square") {
  const VariantPosition position = board_of(crazyhouse, "4k3/8/8/8/8/8/8/4K3[NP] w - -");
  CHECK(position.legal_moves({.from = Bitboard(e4)}).empty());
  CHECK(position.legal_moves({.from = Bitboard(e1, e4)}).size() == 5);
  CHECK(position.legal_moves({.to = Bitboard(e4)}).size() == 2);
}

}  // TEST_SUITE("crazyhouse")
}  // namespace variant_rules
