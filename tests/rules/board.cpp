#include <chessrules/rules.hpp>

#include "../support/test.hpp"
#include "fixtures.hpp"

TEST_SUITE("board") {

using namespace chessrules;
using namespace fixtures;
using enum Square;

namespace {

constexpr Piece white_king{Color::white, PieceType::king};
constexpr Piece white_rook{Color::white, PieceType::rook};

}  // namespace

TEST_CASE("a board holds any arrangement, and putting a piece replaces the one that stood there") {
  BasicBoard<Headcount> board;
  board.put({Color::black, PieceType::pawn}, a1);
  board.put(white_king, a1);
  board.put(white_king, a2);
  board.put(white_rook, a8);
  board.remove(h8);
  CHECK(board.tracker().pieces == 3);
  CHECK(board.pieces(white_king) == Bitboard(a1, a2));
  CHECK(board.pieces(PieceType::pawn).empty());
  CHECK(board.pieces(Color::black).empty());
  CHECK(board.attackers(a1, Color::white) == Bitboard(a2));
  CHECK(board.attackers(a1, Color::white, Bitboard()) == Bitboard(a2, a8));
  board.remove(a2);
  CHECK_FALSE(board.piece_at(a2));
  CHECK(Board(board) == board);
  CHECK(Board() != board);
}

}  // TEST_SUITE("board")
