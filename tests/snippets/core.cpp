#include <cassert>
#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <sstream>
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

TEST_CASE("pieces") {
  //! [pieces]
  constexpr int values[] = {1, 3, 3, 5, 9, 0};
  int material = 0;
  for (const PieceType type : every_piece_type) {
    material += values[to_index(type)] * Position().board().pieces(Color::white, type).size();
  }
  assert(material == 39);
  assert(Piece::from_letter('n')->color == Color::black);
  //! [pieces]
}

TEST_CASE("squares") {
  //! [squares]
  assert(relative_square(Color::black, Square::e2) == Square::e7);
  assert(offset_square(Square::g1, -1, 2) == Square::f3);
  assert(!offset_square(Square::h4, 1, 0));  // off the board
  assert(king_distance(Square::a1, Square::c7) == 6);
  //! [squares]
}

TEST_CASE("shifts") {
  //! [shifts]
  const Bitboard pawns(Square::a2, Square::b3, Square::h4);
  assert((pawns & pawn_attacks(Color::white, pawns)) == Bitboard(Square::b3));  // the guarded one
  assert(pawns.shifted(1, 0) == Bitboard(Square::b2, Square::c3));              // h4 falls off
  assert(pawns & Bitboard(File::h));  // true unless it is empty
  //! [shifts]
}

TEST_CASE("printing") {
  //! [printing]
  const Position position = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"_fen;
  const Move move = parse_san(position, "O-O").value();
  std::ostringstream log;
  log << position.moved_piece(move) << ' ' << move << ' ' << position.after(move);
  assert(log.str() == "K e1g1 4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  assert("bestmove " + to_uci(position, move) == "bestmove e1g1");
  //! [printing]
}

TEST_CASE("and_then") {
  //! [and_then]
  const Result<bool> checkmate = parse_setup("R3k3/8/4K3/8/8/8/8/8 b")
                                     .and_then(Position::from_setup)
                                     .transform(&Position::is_checkmate);
  assert(checkmate.value());
  //! [and_then]
}

TEST_CASE("own_error") {
  //! [own_error]
  const auto check_turn = [](const Position& position, Color player) -> Result<void> {
    if (position.side_to_move() == player) return {};
    return Error(ErrorCode::user_defined, "It is not your turn.");
  };
  assert(check_turn(Position(), Color::black).error().message() == "It is not your turn.");
  //! [own_error]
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
