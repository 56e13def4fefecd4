// What a board editor needs: any setup as text, and all that is wrong with it.

#include <chessrules/notation.hpp>
#include <climits>
#include <string>
#include <string_view>

#include "../rules/samples.hpp"

TEST_SUITE("setups") {

using namespace chessrules;
using enum Square;

namespace {

std::string problems_in(const Setup& setup, Strictness strictness = Strictness::tolerant) {
  std::string names;
  for (const Error& problem : setup_problems(setup, strictness)) {
    names.append(names.empty() ? "" : " ").append(name(problem.code()));
  }
  return names;
}

std::string problems_in(std::string_view fen, Strictness strictness = Strictness::tolerant) {
  return problems_in(parse_setup(fen).value(), strictness);
}

// A playable position after a few strokes of an editor.
Setup edited(Setup setup, support::Random& random) {
  const auto any_square = [&random] { return static_cast<Square>(random.below(64)); };
  for (int strokes = random.below(4); strokes > 0; --strokes) {
    const Square square = any_square();
    switch (random.below(6)) {
      case 0: setup.board.remove(square); break;
      case 1:
        setup.board.remove(setup.board.pieces(PieceType::king).empty()
                               ? square
                               : setup.board.pieces(PieceType::king).last());
        break;
      case 2: setup.side_to_move = opposite(setup.side_to_move); break;
      case 3: setup.en_passant_square = square; break;
      case 4: setup.castling_rooks ^= Bitboard(random.pick(std::array{a1, h1, a8, h8})); break;
      default:
        setup.board.put(*Piece::from_letter(random.pick(std::string_view("PNBRQKpnbrqk"))), square);
    }
  }
  // Without a right, a FEN does not show the mode.
  setup.chess960 = setup.chess960 && !setup.castling_rooks.empty();
  return setup;
}

}  // namespace

static_assert(to_fen(parse_setup("8/8/8/3K4/8/8/8/p7").value()) == "8/8/8/3K4/8/8/8/p7 w - - 0 1");
static_assert(repaired_setup({.castling_rooks = Bitboard(a1)}) == Setup{});

TEST_CASE("a FEN is written without counters") {
  CHECK(to_fen("4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 9"_fen, {.counters = false}) ==
        "4k3/8/8/3pP3/8/8/8/4K2R w K d6");
}

TEST_CASE("a playable setup has the plain generator's FEN") {
  samples::for_samples(160, 60, [](const samples::Sample& sample) {
    const Setup setup = support::to_setup(sample.plain);
    const std::string fen = reference::to_fen(sample.plain);
    REQUIRE(to_fen(setup) == fen);
    REQUIRE(parse_setup(fen, {.chess960 = setup.chess960}).value() == setup);
    const FenString x_fen = to_fen(setup, {.castling = CastlingForm::x_fen});
    REQUIRE(parse_setup(x_fen, {.chess960 = setup.chess960}).value() == setup);
    REQUIRE(setup_problems(setup).empty());
  });
}

TEST_CASE("an edited setup reads back, and is judged as from_setup and parse_fen judge it") {
  support::Random random(161);
  samples::for_samples(161, 200, [&random](const samples::Sample& sample) {
    const Setup setup = edited(support::to_setup(sample.plain), random);
    const FenString fen = to_fen(setup);
    INFO(fen);
    REQUIRE(parse_setup(fen).value() == setup);

    const Result<Position> position = Position::from_setup(setup);
    const std::vector<Error> problems = setup_problems(setup);
    REQUIRE(problems.empty() == position.has_value());
    if (!position) REQUIRE(problems.front().message() == position.error().message());
    for (const Strictness strictness : {Strictness::strict, Strictness::repair}) {
      REQUIRE(setup_problems(setup, strictness).empty() ==
              parse_fen(fen, {strictness}).has_value());
    }
    if (const Result<Position> mended = parse_fen(fen, {Strictness::repair})) {
      REQUIRE(repaired_setup(setup) == mended->to_setup());
      REQUIRE(parse_setup(fen, {Strictness::repair}).value() == mended->to_setup());
    }
  });
}

TEST_CASE("every problem is listed") {
  CHECK(problems_in("8/8/8/8/8/8/8/8") == "missing_king missing_king");
  constexpr std::string_view mess = "P3k2R/8/8/8/8/8/8/KK6 w Kq e6";
  CHECK(problems_in(mess) ==
        "too_many_kings pawn_on_end_rank waiting_side_in_check invalid_castling_rights "
        "invalid_castling_rights invalid_en_passant_square");
  CHECK(problems_in(mess, Strictness::repair) ==
        "too_many_kings pawn_on_end_rank waiting_side_in_check");
  CHECK(problems_in("8/8/8/8/8/8/8/Kk6") == "kings_touch");
  CHECK(problems_in("4k3/8/8/8/8/8/8/R7 w Q -") == "missing_king invalid_castling_rights");
  CHECK(problems_in("4k3/8/8/8/8/8/8/RK6 w Q -") == "castling_needs_chess960");
}

TEST_CASE("a strict list adds what no game can reach") {
  constexpr std::string_view crowded = "4k3/pppppppp/p7/8/8/P7/PPPPPPPP/8";
  CHECK(problems_in(crowded) == "missing_king");
  CHECK(problems_in(crowded, Strictness::strict) ==
        "missing_king impossible_material impossible_material");
  constexpr std::string_view two_knights = "4k3/8/3N1N2/8/8/8/8/4K3 b K -";
  CHECK(problems_in(two_knights, Strictness::strict) == "invalid_castling_rights impossible_check");
}

TEST_CASE("wild counters and rights are written, listed and repaired") {
  Setup setup{
      .castling_rooks = Bitboard::all(), .halfmove_clock = INT_MIN, .fullmove_number = INT_MAX};
  for (const Square square : every_square) setup.board.put({Color::white, PieceType::rook}, square);
  setup.en_passant_square = a1;
  CHECK(
      std::string_view(to_fen(setup)).ends_with("R w HGFEDCBAhgfedcba a1 -2147483648 2147483647"));
  CHECK(setup_problems(setup).size() == 2 + 64 + 1 + 2);
  CHECK(repaired_setup(setup) == Setup{.board = setup.board, .fullmove_number = 65535});
}

TEST_CASE("only syntax is refused") {
  const auto refusal = [](std::string_view fen, Strictness strictness = Strictness::tolerant) {
    return parse_setup(fen, {strictness}).error().code();
  };
  CHECK(refusal("") == ErrorCode::empty_text);
  CHECK(refusal("8/8/8") == ErrorCode::fen_too_few_ranks);
  CHECK(refusal("8/8/8/8/8/8/8/7x") == ErrorCode::fen_unknown_piece);
  CHECK(refusal("8/8/8/8/8/8/8/8 w KK") == ErrorCode::fen_bad_castling);
  CHECK(refusal(std::string(1025, '8')) == ErrorCode::text_too_long);

  CHECK(refusal("8/8/8/8/8/8/8/8", Strictness::strict) == ErrorCode::fen_missing_side);
  CHECK(refusal("8/8/8/8/8/8/8/8 w", Strictness::strict) == ErrorCode::fen_missing_castling);
  CHECK(refusal("8/8/8/8/8/8/8/8 w -", Strictness::strict) == ErrorCode::fen_missing_en_passant);
  CHECK(refusal("8/8/8/8/8/8/8/8 w - -", Strictness::strict) == ErrorCode::fen_missing_counter);
  CHECK(refusal("44/8/8/8/8/8/8/8 w - - 0 1", Strictness::strict) == ErrorCode::fen_not_standard);
  CHECK(parse_setup("8/8/8/8/8/8/8/8 w - - 0 1", {Strictness::strict}).value() == Setup{});
}

}  // TEST_SUITE("setups")
