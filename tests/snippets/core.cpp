#include <cassert>
#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <string>
#include <string_view>

#include "../support/test.hpp"

TEST_SUITE("samples: core") {

using namespace chessrules;

TEST_CASE("bitboard") {
  //! [bitboard]
  const Bitboard centre(Square::d4, Square::e4, Square::d5, Square::e5);
  assert(centre.size() == 4 && centre.contains(Square::e4));
  assert((centre & Bitboard::dark()) == Bitboard(Square::d4, Square::e5));

  std::string names;
  for (const Square square : centre - Bitboard(File::d)) names += name(square);
  assert(names == "e4e5");
  //! [bitboard]
}

TEST_CASE("attacks") {
  //! [attacks]
  const Piece rook{Color::white, PieceType::rook};
  const Bitboard occupied(Square::a3, Square::b1);
  assert(attacks(rook, Square::a1, occupied) == Bitboard(Square::a2, Square::a3, Square::b1));
  //! [attacks]
}

TEST_CASE("result") {
  //! [result]
  const Result<Position> position = parse_fen("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  assert(position && position->count_legal_moves() == 5);

  const Result<Position> empty = parse_fen("8/8/8/8/8/8/8/8 w - - 0 1");
  assert(!empty && empty.error().code() == ErrorCode::missing_king);
  //! [result]
}

TEST_CASE("error") {
  //! [error]
  const Position position = parse_fen("k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1").value();
  const Result<Move> move = find_move(position, Square::e2, Square::c3);
  assert(!move && move.error().article() == "3.9");
  assert(move.error().squares().contains(Square::e8));  // the rook that pins the knight
  const std::string sentence = move.error().message();  // to show the player
  //! [error]
  CHECK(sentence.find("e8") != std::string::npos);
}

TEST_CASE("fixed_string") {
  //! [fixed_string]
  const FenString fen = to_fen(Position{});
  const std::string_view view = fen;   // valid while `fen` lives
  const std::string copy = fen.str();  // yours to keep
  assert(view.starts_with("rnbqkbnr/") && fen == copy);
  //! [fixed_string]
}

}  // TEST_SUITE("samples: core")
