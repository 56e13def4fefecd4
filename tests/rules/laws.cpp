// One test for each rule, with the answer taken from the FIDE Laws of 2023.

#include <chessrules/rules.hpp>
#include <string_view>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "listed_moves.hpp"

TEST_SUITE("Laws") {

using namespace chessrules;
using namespace listed_moves;
using enum Square;
using support::describe;
using support::position_from;

namespace {

constexpr std::string_view castling_ready = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

Bitboard targets(const Position& position, Square from) {
  Bitboard squares;
  for (const Move move : position.legal_moves()) {
    if (move.from() == from) squares |= Bitboard(move.to());
  }
  return squares;
}

Bitboard targets(std::string_view fen, Square from) { return targets(position_from(fen), from); }

}  // namespace

TEST_CASE(
    "2.1, 2.4: files run from a to h, ranks up from White, and the near left corner is dark") {
  CHECK(make_square(File::a, Rank::first) == a1);
  CHECK(make_square(File::h, Rank::first) == h1);
  CHECK(make_square(File::a, Rank::eighth) == a8);
  CHECK(Position().board().pieces(Color::white) ==
        (Bitboard(Rank::first) | Bitboard(Rank::second)));
  CHECK((Bitboard::dark() & Bitboard(a1, h1, a8, h8)) == Bitboard(a1, h8));
}

TEST_CASE("2.2, 2.3: each side starts with sixteen pieces, and the queen on her own colour") {
  const Position start;
  CHECK(describe(start) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  CHECK(start.board().pieces(Color::white).size() == 16);
  CHECK(start.board().pieces(Color::black).size() == 16);
  CHECK(Bitboard::light().intersects(start.board().pieces(Color::white, PieceType::queen)));
  CHECK(Bitboard::dark().intersects(start.board().pieces(Color::black, PieceType::queen)));
}

TEST_CASE("1.2: White moves first and turns alternate") {
  CHECK(Position().side_to_move() == Color::white);
  CHECK_FALSE(allows(Position(), "e7e5"));
  CHECK(played(Position(), "e2e4").side_to_move() == Color::black);
  CHECK_FALSE(allows(played(Position(), "e2e4"), "d2d4"));
  CHECK(played(Position(), "e2e4 e7e5").side_to_move() == Color::white);
}

TEST_CASE("1.4: a king is never taken, mate can leave every piece standing, a bare king plays on") {
  CHECK(refusal_of(support::to_setup(reference::from_fen("4k3/8/8/8/8/8/8/K3R3 w - -"))) ==
        ErrorCode::waiting_side_in_check);
  const Position fools_mate = played(Position(), "f2f3 e7e5 g2g4 d8h4");
  CHECK(fools_mate.is_checkmate());
  CHECK(fools_mate.board().occupied().size() == 32);
  CHECK(all_moves("k7/8/8/8/8/8/PPPPPPPP/RNBQKBNR b KQ -") == "a8a7 a8b7 a8b8");
}

TEST_CASE("3.1: no piece lands on its own side's, and one that captures stops there") {
  constexpr std::string_view fen = "7k/8/8/8/n7/p7/8/R1N4K w - -";
  CHECK(targets(fen, a1) == Bitboard(b1, a2, a3));
  CHECK(describe(played(fen, "a1a3")) == "7k/8/8/8/n7/R7/8/2N4K b - - 0 1");
}

TEST_CASE("3.2: a bishop moves any distance along diagonals, and keeps its colour") {
  const Bitboard reached = targets("k7/8/8/8/3B4/8/8/7K w - -", d4);
  CHECK(reached == Bitboard(a1, b2, c3, e5, f6, g7, h8, a7, b6, c5, e3, f2, g1));
  CHECK_FALSE(reached.intersects(Bitboard::light()));
}

TEST_CASE("3.3: a rook moves any distance along ranks and files") {
  CHECK(targets("k7/8/8/8/3R4/8/8/7K w - -", d4) ==
        Bitboard(a4, b4, c4, e4, f4, g4, h4, d1, d2, d3, d5, d6, d7, d8));
}

TEST_CASE("3.4: a queen moves any distance along ranks, files and diagonals") {
  CHECK(targets("k7/8/8/8/3Q4/8/8/7K w - -", d4) == Bitboard(a4, b4, c4, e4, f4, g4, h4, d1, d2, d3,
                                                             d5, d6, d7, d8, a1, b2, c3, e5, f6, g7,
                                                             h8, a7, b6, c5, e3, f2, g1));
}

TEST_CASE("3.5: no bishop, rook or queen jumps") {
  CHECK(targets("k7/8/8/2ppp3/2PBP3/2PPP3/8/7K w - -", d4) == Bitboard(c5, e5));
  CHECK(targets("k7/8/8/2ppp3/2PRP3/2PPP3/8/7K w - -", d4) == Bitboard(d5));
  CHECK(targets("k7/8/8/2ppp3/2PQP3/2PPP3/8/7K w - -", d4) == Bitboard(c5, d5, e5));
}

TEST_CASE("3.6: a knight jumps two squares and one, and captures only where it lands") {
  constexpr std::string_view fen = "k7/8/4p3/2ppp3/2PNP3/2PPP3/8/7K w - -";
  CHECK(targets(fen, d4) == Bitboard(b3, b5, c2, c6, e2, e6, f3, f5));
  CHECK(describe(played(fen, "d4e6")) == "k7/8/4N3/2ppp3/2P1P3/2PPP3/8/7K b - - 0 1");
}

TEST_CASE("3.7: a pawn steps one or at first two onto empty squares, and captures diagonally") {
  CHECK(targets(Position(), e2) == Bitboard(e3, e4));
  CHECK(targets(played(Position(), "e2e3"), e7) == Bitboard(e6, e5));
  CHECK(targets(played(Position(), "e2e3 a7a6"), e3) == Bitboard(e4));
  CHECK(targets("k7/8/8/8/4n3/8/4P3/7K w - -", e2) == Bitboard(e3));
  CHECK(targets("k7/8/8/8/8/4n3/4P3/7K w - -", e2).empty());
  CHECK(targets("k7/8/8/3ppp2/3pPp2/3p1p2/8/7K w - -", e4) == Bitboard(d5, f5));
  CHECK(targets("k7/8/p7/p6p/p6P/8/8/7K w - -", h4).empty());
}

TEST_CASE("3.7: a double step may be taken en passant, on the next move only") {
  const Position before = played(Position(), "e2e4 a7a6 e4e5");
  CHECK(played(before, "d7d5").en_passant_square() == d6);
  CHECK(describe(played(before, "d7d5 e5d6")) ==
        "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
  CHECK_FALSE(allows(played(before, "d7d5 a2a3 h7h6"), "e5d6"));
  CHECK_FALSE(allows(played(before, "d7d6 a2a3 d6d5"), "e5d6"));
}

TEST_CASE("3.7: a pawn on the last rank becomes one of four pieces, even a ninth queen") {
  CHECK(all_moves("8/P7/8/8/8/8/5q2/k6K w - -") == "a7a8b a7a8n a7a8q a7a8r");
  CHECK(describe(played("k7/8/8/8/8/7K/6p1/7R b - -", "g2h1n")) == "k7/8/8/8/8/7K/8/7n w - - 0 2");
  const Position nine = played("8/P5pk/6pp/8/8/8/QQQQ4/QQQQ3K w - -", "a7a8q");
  CHECK(nine.board().pieces(PieceType::queen).size() == 9);
}

TEST_CASE("3.8: the king moves one square any way") {
  CHECK(targets("k7/8/8/8/3K4/8/8/8 w - -", d4) == Bitboard(c3, c4, c5, d3, d5, e3, e4, e5));
  CHECK(targets("k7/8/8/8/8/8/8/7K w - -", h1) == Bitboard(g1, g2, h2));
}

TEST_CASE("3.8.2: castling moves the king two squares, and the rook onto the square it crossed") {
  CHECK(describe(played(castling_ready, "e1g1 e8c8")) == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
  CHECK(describe(played(castling_ready, "e1c1 e8g8")) == "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
}

TEST_CASE("3.8.2: castling needs an unmoved king and rook on the first rank, and nothing between") {
  CHECK(played(castling_ready, "e1e2 e8e7 e2e1 e7e8").castling_rooks().empty());
  const Position rook_moved = played(castling_ready, "h1h2 a8a7 h2h1 a7a8");
  CHECK(rook_moved.castling_rooks() == Bitboard(a1, h8));
  CHECK_FALSE(allows(rook_moved, "e1g1"));
  CHECK(allows(rook_moved, "e1c1"));
  CHECK(played(castling_ready, "h1h8").castling_rooks() == Bitboard(a1, a8));
  CHECK_FALSE(allows("4k3/8/8/8/8/8/8/RN2K2R w KQ -", "e1c1"));
  CHECK_FALSE(allows("4k3/8/8/8/8/8/8/R3K1nR w KQ -", "e1g1"));
  const Position promoted = played("8/4P3/k7/8/8/8/8/4K2R w K -", "e7e8r a6a5");
  CHECK(targets(promoted, e1) == Bitboard(d1, d2, e2, f2, f1, g1));
}

TEST_CASE("3.8.2: the king may not castle out of, through or into check, though the rook may") {
  CHECK_FALSE(allows("k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1"));
  CHECK_FALSE(allows("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1"));
  CHECK_FALSE(allows("k5r1/8/8/8/8/8/8/4K2R w K -", "e1g1"));
  CHECK(allows("k6r/8/8/8/8/8/8/4K2R w K -", "e1g1"));
  CHECK(allows("1r5k/8/8/8/8/8/8/R3K3 w Q -", "e1c1"));
  CHECK(allows("r3k3/8/8/8/8/8/8/1R5K b q -", "e8c8"));
}

TEST_CASE("3.9: a king is in check from one piece or two, even a pinned one") {
  const Position twice = position_from("k3r3/8/8/8/8/5n2/3Q4/4K3 w - -");
  CHECK(twice.checkers() == Bitboard(e8, f3));
  CHECK(targets(twice, d2).empty());
  const Position by_pinned = position_from("k7/8/8/n7/8/1K6/8/R7 w - -");
  CHECK(by_pinned.pinned(Color::black) == Bitboard(a5));
  CHECK(by_pinned.is_check());
  CHECK_FALSE(targets(by_pinned, b3).contains(c4));
}

TEST_CASE("3.9: check is answered by moving the king, capturing, or putting a piece between") {
  CHECK(all_moves("k3r3/8/8/1B6/8/8/P7/4K3 w - -") == "b5e2 b5e8 e1d1 e1d2 e1f1 e1f2");
  CHECK(all_moves("k7/8/8/8/8/8/6q1/7K w - -") == "h1g2");
  CHECK(allows("8/8/8/2k5/3Pp3/8/8/4K3 b - d3", "e4d3"));
}

TEST_CASE("3.9: no move may leave one's own king in check") {
  CHECK(targets("k3r3/8/8/8/8/8/4N3/4K3 w - -", e2).empty());
  CHECK(targets("k7/8/8/8/4r3/8/4R3/4K3 w - -", e2) == Bitboard(e3, e4));
  CHECK(targets("8/8/8/8/8/4k3/8/4K3 w - -", e1) == Bitboard(d1, f1));
  CHECK(targets("k7/8/8/8/8/8/8/r3K3 w - -", e1) == Bitboard(d2, e2, f2));
}

TEST_CASE("5.1.1: check with no legal answer is checkmate") {
  const Position guarded = position_from("4k3/4Q3/8/8/7B/8/8/K7 b - -");
  CHECK(guarded.is_checkmate());
  CHECK_FALSE(guarded.is_stalemate());
  CHECK_FALSE(position_from("4k3/4Q3/8/8/8/8/8/K7 b - -").is_checkmate());
}

TEST_CASE("5.2.1: no legal move and no check is stalemate") {
  const Position cornered = position_from("7k/5Q2/8/8/8/8/8/K7 b - -");
  CHECK(cornered.is_stalemate());
  CHECK_FALSE(cornered.is_checkmate());
  CHECK_FALSE(position_from("7k/p4Q2/8/8/8/8/8/K7 b - -").is_stalemate());
}

TEST_CASE("9.2.3: a legal en passant capture or a castling right makes a position different") {
  const auto same = [](std::string_view one, std::string_view other) {
    return same_position(position_from(one), position_from(other));
  };
  CHECK_FALSE(same("7k/8/8/K2pP3/8/8/8/8 w - d6", "7k/8/8/K2pP3/8/8/8/8 w - -"));
  CHECK(same("7k/8/8/K2pP2r/8/8/8/8 w - d6", "7k/8/8/K2pP2r/8/8/8/8 w - -"));
  CHECK_FALSE(same("k7/8/8/8/8/8/8/4KB1R w K -", "k7/8/8/8/8/8/8/4KB1R w - -"));
  CHECK_FALSE(same("7k/8/8/3pPp2/8/8/8/K7 w - d6", "7k/8/8/3pPp2/8/8/8/K7 w - f6"));
  CHECK_FALSE(same("4k3/8/8/8/8/8/8/R3K2R w K -", "4k3/8/8/8/8/8/8/R3K2R w Q -"));
  const Position again = played(Position(), "g1f3 g8f6 f3g1 f6g8");
  CHECK(same_position(again, Position()));
  CHECK(again != Position());
}

}  // TEST_SUITE("Laws")
