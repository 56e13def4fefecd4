// Faults that have been reported against other libraries.

#include <chessrules/rules.hpp>
#include <string_view>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "listed_moves.hpp"

TEST_SUITE("reported faults") {

using namespace chessrules;
using namespace listed_moves;
using enum Square;
using support::describe;
using support::position_from;

TEST_CASE("reported: castling gives check") {
  const Position position = position_from("5k2/8/8/8/8/8/8/4K2R w K - 0 1");
  CHECK(position.gives_check(listed(position, "e1g1").value()));
}

TEST_CASE("reported: an en passant square that no pawn can use does not hide a repetition") {
  const Position first = played(Position(), "e2e4 e7e5");
  const Position second = played(first, "f1e2 f8e7 e2f1 e7f8");
  CHECK(same_position(first, second));
  CHECK(first.hash() == second.hash());
}

TEST_CASE("reported: lost castling rights make a position different") {
  const Position first = played(Position(), "e2e4 e7e5");
  CHECK_FALSE(same_position(first, played(first, "e1e2 e8e7 e2e1 e7e8")));
}

TEST_CASE("reported: a pinned pawn's en passant capture does not count as possible") {
  const Position first = played("6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1", "h7h5");
  const Position second = played(first, "e6h6 g7h7 h6e6 h7g7");
  CHECK_FALSE(first.en_passant_square());
  CHECK(first.double_step_square() == h6);
  CHECK(same_position(first, second));
  CHECK(first.hash() == second.hash());
}

TEST_CASE("reported: a bishop that leaves the corner creates no castling right") {
  CHECK(describe(played("b3k2r/5p2/4p3/1p5p/6p1/2PR2P1/BP3qNP/6QK b k - 2 28", "a8g2")) ==
        "4k2r/5p2/4p3/1p5p/6p1/2PR2P1/BP3qbP/6QK w k - 0 29");
}

TEST_CASE("reported: false castling rights are refused, and hide no stalemate") {
  const Position position = position_from("k7/1R1RN3/p3p3/P3P2p/1PP4P/3K1PP1/8/8 b - h3 0 1");
  CHECK(position.is_stalemate());
  Setup setup = position.to_setup();
  setup.castling_rooks = Bitboard(a1, h1, a8, h8);
  CHECK(refusal_of(setup) == ErrorCode::invalid_castling_rights);
}

TEST_CASE("reported: an en passant square of the wrong side is refused") {
  CHECK(refusal_of(support::to_setup(reference::from_fen(
            "r1bqkbnr/2pppppp/n7/1p6/8/4P3/PPPP1PPP/RNBQK1NR b KQkq b6 0 4"))) ==
        ErrorCode::invalid_en_passant_square);
}

TEST_CASE("reported: Chess960 castling may be the first move") {
  const Position start = position_from("bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1");
  CHECK(start.count_legal_moves() == 21);
  CHECK(listed(start, "f1g1").value().kind() == MoveKind::castling);
}

TEST_CASE("reported: en passant does not answer a check that the double step cannot explain") {
  CHECK(all_moves("rnbqk1nr/bb3p1p/1q2r3/2pPp3/3P4/7P/1PP1NpPP/R1BQKBNR w KQkq c6 0 1") ==
        "e1d2 e1f2");
}

TEST_CASE("reported: en passant may not clear the rank between a rook and the king") {
  constexpr std::string_view fen = "1nbqkbnr/2pp1ppp/1p6/pr2pP1K/8/8/PPPPP1PP/RNBQ1BNR w k e6 0 7";
  CHECK_FALSE(allows(fen, "f5e6"));
  CHECK(position_from(fen).count_legal_moves() == 21);
}

TEST_CASE("reported: the list holds 218 moves, and the 271 of an unreachable position") {
  CHECK(position_from("3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -").legal_moves().size() ==
        218);
  CHECK(position_from("kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w - -").legal_moves().size() ==
        271);
}

}  // TEST_SUITE("reported faults")
