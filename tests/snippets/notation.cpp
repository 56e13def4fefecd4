#include <cassert>
#include <chessrules/notation.hpp>
#include <unordered_set>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("samples: notation") {

using namespace chessrules;

TEST_CASE("parse_fen") {
  //! [parse_fen]
  const auto position = parse_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  assert(position && position->count_legal_moves() == 15);

  const auto wrong = parse_fen("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1");
  assert(wrong.error().code() == ErrorCode::invalid_castling_rights);
  assert(wrong.error().offset() == 24);  // the Q

  const auto mended = parse_fen("4k3/8/8/8/8/8/8/4K2R w KQ", {.strictness = Strictness::repair});
  assert(*mended == *position);
  //! [parse_fen]
}

TEST_CASE("literal") {
  //! [literal]
  using namespace chessrules::literals;
  constexpr Position mated = "R3k3/8/4K3/8/8/8/8/8 b - - 0 1"_fen;
  static_assert(mated.is_checkmate());
  //! [literal]
}

TEST_CASE("to_fen") {
  //! [to_fen]
  const Position position = "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"_fen;
  assert(to_fen(position) == "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");  // no pawn can take
  assert(to_fen(position, {.en_passant = EnPassantForm::always}) ==
         "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1");
  assert(to_fen(position, {.counters = false}) == "4k3/8/8/8/4P3/8/8/4K3 b - -");
  //! [to_fen]
}

TEST_CASE("parse_setup") {
  //! [parse_setup]
  Setup setup = parse_setup("8/8/8/3N4/8/8/8/8").value();  // no kings, and only the placement
  setup.board.put({Color::black, PieceType::pawn}, Square::a8);
  assert(to_fen(setup) == "p7/8/8/3N4/8/8/8/8 w - - 0 1");
  //! [parse_setup]
}

TEST_CASE("setup_problems") {
  //! [setup_problems]
  Setup setup = parse_setup("8/8/8/8/8/8/8/4K3 w K - 0 1").value();
  const std::vector<Error> problems = setup_problems(setup);
  assert(problems.size() == 2 && problems[0].message() == "Black has no king.");
  assert(problems[1].squares() == Bitboard(Square::h1));  // a castling right with no rook

  setup.board.put({Color::black, PieceType::king}, Square::e8);
  assert(Position::from_setup(repaired_setup(setup)));
  //! [setup_problems]
}

TEST_CASE("exact_key") {
  //! [exact_key]
  std::unordered_set<ExactPositionKey> seen;
  seen.insert(exact_key("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"_fen));
  seen.insert(exact_key("4k3/8/8/8/4P3/8/8/4K3 b - - 12 40"_fen));
  assert(seen.size() == 1);
  //! [exact_key]
}

TEST_CASE("uci") {
  //! [uci]
  const Position position = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"_fen;
  const Move castling = parse_uci(position, "e1g1").value();
  assert(to_uci(position, castling) == "e1g1");
  assert(to_uci(position, castling, {.castling = UciCastling::king_takes_rook}) == "e1h1");
  //! [uci]
}

TEST_CASE("parse_san") {
  //! [parse_san]
  const Position start;
  const Move move = parse_san(start, "Nf3").value();
  for (const char* text : {"Ng1-f3", "g1f3", "nf3", "Ngf3!?", "♘f3"}) {
    assert(parse_san(start, text).value() == move);
  }
  assert(parse_san(start, "Oops").error().code() == ErrorCode::san_syntax);
  assert(!parse_san(start, "Ngf3", {.strictness = Strictness::strict}));
  //! [parse_san]
}

TEST_CASE("to_san") {
  //! [to_san]
  const Position position = "4k3/1P6/8/8/8/8/8/4K3 w - - 0 1"_fen;
  const Move move = parse_uci(position, "b7b8q").value();
  assert(to_san(position, move) == "b8=Q+");
  assert(to_san(position, move, {.style = SanStyle::long_algebraic}) == "b7-b8=Q+");
  assert(to_san(position, move, {.style = SanStyle::score_sheet}) == "b8Q+");
  assert(to_san(position, move, {.letters = PieceLetters::figurines()}) == "b8=♕+");
  //! [to_san]
}

TEST_CASE("letters") {
  //! [letters]
  const Position start;
  const Move move = parse_san(start, "Sf3", {.letters = PieceLetters::german()}).value();
  constexpr PieceLetters hungarian{.queen = "V", .rook = "B", .bishop = "F", .knight = "H"};
  assert(to_san(start, move, {.letters = hungarian}) == "Hf3");
  //! [letters]
}

TEST_CASE("find_move") {
  //! [find_move]
  const Position position = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1"_fen;
  const Result<Move> move = find_move(position, Square::c3, Square::d5);
  assert(!move);
  const Error& why = move.error();
  assert(why.code() == ErrorCode::pinned);
  assert(why.message() == "The knight on c3 is pinned to the king by the bishop on b4.");
  assert(why.article() == "3.9");
  assert(why.squares() == Bitboard(Square::b4));
  //! [find_move]
}

}  // TEST_SUITE("samples: notation")
