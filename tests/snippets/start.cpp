// The code of docs/getting-started.md.

#include <cassert>
#include <chessrules/game.hpp>
#include <string>

#include "../support/test.hpp"

TEST_SUITE("samples: start") {

using namespace chessrules;

TEST_CASE("a position and its moves") {
  //! [moves]
  const Position start;
  assert(start.legal_moves().size() == 20);

  std::string mates;
  const Position position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"_fen;
  for (const Move move : position.legal_moves()) {
    if (position.after(move).is_checkmate()) mates += to_san(position, move);
  }
  assert(mates == "Ra8#");
  //! [moves]
}

TEST_CASE("results") {
  //! [results]
  const Result<Position> position = parse_fen("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1");
  assert(position && position->side_to_move() == Color::white);

  const Result<Move> move = parse_san(*position, "Ne4");
  assert(!move);
  assert(move.error().code() == ErrorCode::pinned);
  assert(move.error().message() == "The knight on c3 is pinned to the king by the bishop on b4.");
  assert(move.error().article() == "3.9");
  assert(move.error().squares() == Bitboard(Square::b4));
  //! [results]
}

TEST_CASE("the board") {
  const Position start;
  assert((start.board().piece_at(Square::e1) == Piece{Color::white, PieceType::king}));
  assert(!start.board().piece_at(Square::e4));

  std::string rooks;
  for (const Square square : start.board().pieces(PieceType::rook)) rooks += name(square);
  assert(rooks == "a1h1a8h8");
}

TEST_CASE("a game") {
  Game game;
  for (const char* move : {"f3", "e7e5", "g4", "Qh4#"}) game.play(move).value();

  assert(game.outcome()->winner == Color::black);
  assert(game.outcome()->termination == Termination::checkmate);
}

TEST_CASE("at compile time") {
  constexpr Position position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1"_fen;
  constexpr Move move = parse_san(position, "Ra8").value();
  static_assert(position.after(move).is_checkmate());
  static_assert(to_uci(position, move) == "a1a8");
  CHECK(position.is_legal(move));
}

}  // TEST_SUITE("samples: start")
