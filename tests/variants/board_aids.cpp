// What a board on the screen asks of a variant's position.

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("variants: a board on the screen") {

TEST_CASE("a filter chooses by square and by class, drops too") {
  const VariantPosition position = board_of(crazyhouse, "1r2k3/P7/8/8/8/8/8/7K[N] w - -");
  CHECK(position.legal_moves({.from = Bitboard(h1)}).size() == 3);
  CHECK(position.legal_moves({.to = Bitboard(g1)}).size() == 2);
  CHECK(position.legal_moves({.only = MoveClass::captures_and_promotions}).size() == 8);
  CHECK(position.legal_moves({.only = MoveClass::quiet}).size() == 3 + 60);
  // axb8=Q, axb8=R, and the knight on c7, d6, f6 or g7.
  CHECK(position.legal_moves({.only = MoveClass::checks}).size() == 6);
}

TEST_CASE("the effects of a drop and of a promotion to a king") {
  const VariantPosition house = board_of(crazyhouse, "4k3/8/8/8/8/8/8/7K[N] w - -");
  const MoveEffects drop = house.move_effects(find(house, "N@f3").value());
  CHECK(drop.piece == Piece{white, PieceType::knight});
  CHECK((drop.from == f3 && drop.to == f3 && !drop.capture));

  const VariantPosition anti = board_of(antichess, "1r6/P7/8/8/8/8/8/8 w - -");
  const Move move = find(anti, "a7b8k").value();
  CHECK(anti.move_effects(move).promoted_to == Piece{white, PieceType::king});
  CHECK(anti.move_effects(move).capture.value().square == b8);
  CHECK(anti.explosion_of(move).empty());
}

TEST_CASE("an explosion spares pawns, and the square that the capture came from") {
  const VariantPosition position = board_of(atomic, "4k3/2n1r3/2p5/3pP3/8/8/8/K7 w - d6");
  CHECK(position.explosion_of(find(position, "e5d6").value()) == Bitboard(d6, c7, e7));
  CHECK(position.explosion_of(find(position, "e5e6").value()).empty());
  const VariantPosition rooks = board_of(atomic, "4k3/8/8/8/Rr6/8/8/4K3 w - -");
  CHECK(rooks.explosion_of(find(rooks, "a4b4").value()) == Bitboard(b4));
}

TEST_CASE("only the horde premoves two squares from rank 1") {
  constexpr std::string_view fen = "4k3/8/8/8/8/8/7P/P7 b - -";
  CHECK(board_of(horde, fen).premove_targets(a1) == Bitboard(a2, a3, b2));
  CHECK(board_of(horde, fen).premove_targets(h2) == Bitboard(h3, h4, g3));
  CHECK(board_of(sandbox, fen).premove_targets(a1) == Bitboard(a2, b2));
}

TEST_CASE("only a side with the right has a castling rook") {
  const VariantPosition position = board_of(atomic, "r3k2r/8/8/8/8/8/8/R3K2R w Kq -");
  CHECK(position.castling_rook(white, CastlingSide::kingside) == h1);
  CHECK(position.castling_rook(black, CastlingSide::queenside) == a8);
  CHECK_FALSE(position.castling_rook(white, CastlingSide::queenside));
  CHECK_FALSE(position.castling_rook(black, CastlingSide::kingside));
}

TEST_CASE("a refused castling tells the squares of the drag") {
  const VariantPosition blocked = board_of(crazyhouse, "4k3/8/8/8/8/8/8/4KB1R[] w K -");
  for (const std::string_view drag : {"e1h1", "e1h1q"}) {
    const Result<Move> move = find(blocked, drag);
    REQUIRE_FALSE(move);
    CHECK(move.error().code() == ErrorCode::castling_blocked);
    CHECK(move.error().move_from() == e1);
    CHECK(move.error().move_to() == h1);
  }
}

TEST_CASE("a variant's own ending is neither checkmate nor stalemate") {
  CHECK(board_of(three_check, "R3k3/8/4K3/8/8/8/8/8 b - - 1+3").is_checkmate());
  CHECK_FALSE(board_of(three_check, "R3k3/8/8/8/8/8/8/4K3 b - - 0+3").is_checkmate());
  constexpr std::string_view blocked = "8/8/8/8/8/p7/P7/8 w - -";
  CHECK(board_of(sandbox, blocked).is_stalemate());
  CHECK_FALSE(board_of(antichess, blocked).is_stalemate());
}

}  // TEST_SUITE("variants: a board on the screen")
}  // namespace variant_rules
