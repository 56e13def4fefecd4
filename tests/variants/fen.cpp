// The spellings are those of python-chess, shakmaty, Fairy-Stockfish, XBoard and Lichess.

#include <sstream>
#include <string>

#include "text.hpp"

TEST_SUITE("variants: FEN") {

using namespace variant_text;

namespace {

const std::string kings = "4k3/8/8/8/8/8/8/4K3";

void check_refused(ChessVariant variant, const std::string& fen, ErrorCode code, std::size_t offset,
                   Strictness strictness = Strictness::tolerant) {
  INFO(fen);
  const auto position = parse_fen(variant, fen, {strictness});
  REQUIRE_FALSE(position);
  CHECK(position.error().code() == code);
  CHECK(position.error().offset() == offset);
}

}  // namespace

TEST_CASE("each start is written as python-chess writes it") {
  const std::string array = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
  const auto start = [](ChessVariant variant) { return to_fen(VariantPosition(variant)).str(); };
  CHECK(start(atomic) == array + " w KQkq - 0 1");
  CHECK(start(king_of_the_hill) == array + " w KQkq - 0 1");
  CHECK(start(three_check) == array + " w KQkq - 3+3 0 1");
  CHECK(start(crazyhouse) == array + "[] w KQkq - 0 1");
  CHECK(start(antichess) == array + " w - - 0 1");
  CHECK(start(racing_kings) == "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1");
  CHECK(start(horde) ==
        "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1");
}

TEST_CASE("pockets are read in brackets or as a ninth rank, in any order") {
  for (const char* pockets : {"[QPPn]", "/QPPn", "[PnQP]", "/[QPPn]"}) {
    const VariantPosition position = read(crazyhouse, kings + pockets + " w - - 0 1");
    CHECK(position.pocket(Color::white)[PieceType::pawn] == 2);
    CHECK(position.pocket(Color::black)[PieceType::knight] == 1);
    CHECK(to_fen(position) == kings + "[QPPn] w - - 0 1");
  }
  for (const char* none : {"[]", "[-]", "/", ""}) {
    CHECK(to_fen(read(crazyhouse, kings + none + " w - -")) == kings + "[] w - - 0 1");
  }
}

TEST_CASE("a tilde marks a promoted piece") {
  const VariantPosition position = read(crazyhouse, "4k2n~/1Q~6/8/8/8/8/8/R3K2r~/ w Q - 0 1");
  CHECK(position.promoted() == Bitboard(Square::h8, Square::b7, Square::h1));
  std::ostringstream out;
  out << position;
  CHECK(out.str() == "4k2n~/1Q~6/8/8/8/8/8/R3K2r~[] w Q - 0 1");
}

TEST_CASE("checks are read as those left or those given, before or after the counters") {
  for (const char* rest : {"2+1 5 9", "5 9 +1+2", "+1+2 5 9", "5 9 2+1"}) {
    const VariantPosition position = read(three_check, kings + " w - - " + rest);
    CHECK(position.checks_left(Color::white) == 2);
    CHECK(to_fen(position) == kings + " w - - 2+1 5 9");
  }
  CHECK(to_fen(read(three_check, kings + " w - - 1+2"), {.counters = false}) ==
        kings + " w - - 1+2");
  CHECK(to_fen(read(three_check, kings + " w +0+1")) == kings + " w - - 3+2 0 1");
  CHECK(to_fen(read(three_check, kings + " w - - 5 9")) == kings + " w - - 3+3 5 9");
}

TEST_CASE("bad pockets and checks are refused where they stand") {
  check_refused(crazyhouse, kings + "[Qx] w - -", ErrorCode::fen_bad_pockets, 21);
  check_refused(crazyhouse, kings + "[Q w - -", ErrorCode::fen_bad_pockets, 21);
  check_refused(crazyhouse, kings + "[Q]n w - -", ErrorCode::fen_bad_pockets, 22);
  check_refused(crazyhouse, kings + "/8 w - -", ErrorCode::fen_bad_pockets, 20);
  check_refused(crazyhouse, kings + "[K] w - -", ErrorCode::invalid_pocket, 19);
  check_refused(crazyhouse, kings + '[' + std::string(900, 'P') + "] w - -",
                ErrorCode::invalid_pocket, 19);
  check_refused(crazyhouse, "4k3/8[Q] w - -", ErrorCode::fen_too_few_ranks, 5);
  check_refused(crazyhouse, "4k3/8/8/8/8/8/P~7/4K3 w - -", ErrorCode::invalid_promoted_piece, 14);
  for (const char* checks : {"4+3", "3+", "+0+4", "3+3+3", "a+b", "03+3"}) {
    check_refused(three_check, kings + " w - - " + checks, ErrorCode::fen_bad_checks, 26);
  }
  check_refused(three_check, kings + " w - - 3+3 0 1 +0+0", ErrorCode::fen_bad_checks, 34);
  check_refused(three_check, kings + " w - - 0+0 0 1", ErrorCode::both_sides_won, 26);
}

TEST_CASE("a promoted rook has no right to castle") {
  const std::string board = "4k3/8/8/8/8/8/8/R3K2R~[]";
  check_refused(crazyhouse, board + " w KQ -", ErrorCode::invalid_promoted_piece, 27);
  CHECK(to_fen(parse_fen(crazyhouse, board + " w KQ -", {Strictness::repair}).value()) ==
        board + " w Q - 0 1");
}

TEST_CASE("what a variant has no use for is refused, or dropped in repair") {
  const std::string fens[] = {kings + "[Q] w - - 0 1", kings + " w - - 1+3 0 1"};
  check_refused(atomic, fens[0], ErrorCode::not_in_variant, 19);
  check_refused(atomic, fens[1], ErrorCode::not_in_variant, 26);
  check_refused(atomic, kings + "/pppppppp w - -", ErrorCode::fen_too_many_ranks, 20);
  for (const std::string& fen : fens) {
    CHECK(to_fen(parse_fen(atomic, fen, {Strictness::repair}).value()) == kings + " w - - 0 1");
  }
  const FenString with_rights = to_fen(Position());
  check_refused(antichess, with_rights.str(), ErrorCode::invalid_castling_rights, 46);
  CHECK(parse_fen(antichess, with_rights, {Strictness::repair}).value() ==
        VariantPosition(antichess));
  CHECK(read(antichess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w") ==
        VariantPosition(antichess));
}

TEST_CASE("a strict reader takes only the written spelling") {
  constexpr Strictness strict = Strictness::strict;
  check_refused(crazyhouse, kings + "/Q w - - 0 1", ErrorCode::fen_not_standard, 19, strict);
  check_refused(crazyhouse, kings + "[-] w - - 0 1", ErrorCode::fen_not_standard, 20, strict);
  check_refused(crazyhouse, kings + " w - - 0 1", ErrorCode::fen_bad_pockets, 19, strict);
  check_refused(three_check, kings + " w - - 0 1 +0+0", ErrorCode::fen_not_standard, 30, strict);
  check_refused(three_check, kings + " w - - 0 1", ErrorCode::fen_bad_checks, 26, strict);
  check_refused(atomic, kings + "[] w - - 0 1", ErrorCode::fen_not_standard, 19, strict);
}

TEST_CASE("standard chess still reads none of it") {
  CHECK(parse_fen(kings + "[Q] w - -").error().code() == ErrorCode::fen_unknown_piece);
  CHECK(parse_fen(kings + " w - - 3+3 0 1").error().code() == ErrorCode::fen_bad_counter);
}

TEST_CASE("a board full of promoted pieces, with full pockets, is written whole") {
  std::string fen = "kr~";
  for (int square = 2; square < 63; ++square) {
    fen += std::string(square % 8 == 0 ? "/" : "") + (square < 32 ? "b~" : "B~");
  }
  fen += "K[" + std::string(64, 'Q') + "] w - - 65535 65535";
  CHECK(to_fen(read(crazyhouse, fen)) == fen);
}

TEST_CASE("FEN works in constant expressions") {
  static_assert(to_fen(parse_fen(crazyhouse, "k7/8/8/8/8/8/8/K7/n w").value()) ==
                "k7/8/8/8/8/8/8/K7[n] w - - 0 1");
}

TEST_CASE("every position of seeded games reads back, strictly") {
  support::Random random(19);
  for (const ChessVariant variant : every_chess_variant) {
    for (int round = 0; round < support::scaled(10); ++round) {
      const VariantGame game = seeded_game(random, variant, 200);
      for (std::size_t ply = 0; ply <= game.moves().size(); ++ply) {
        const VariantPosition position = game.position_at(ply);
        const FenString fen = to_fen(position);
        INFO(name(variant), ' ', fen);
        CHECK(parse_fen(variant, fen, {Strictness::strict, position.is_chess960()}).value() ==
              position);
      }
    }
  }
}

}  // TEST_SUITE("variants: FEN")
