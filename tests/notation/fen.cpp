#include <chessrules/notation.hpp>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "garble.hpp"

TEST_SUITE("FEN") {

using namespace chessrules;

namespace {

constexpr FenOptions strict{.strictness = Strictness::strict};
constexpr FenOptions repair{.strictness = Strictness::repair};
constexpr FenWriteOptions as_in_1994{.en_passant = EnPassantForm::always};

// "*" in `text` stands for the start position's board.
std::string spelt_out(std::string text) {
  const std::size_t star = text.find('*');
  if (star != std::string::npos)
    text.replace(star, 1, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
  return text;
}

// The FEN that `text` comes to, or the refusal's message.
std::string reread(const std::string& text, FenOptions options = {}) {
  const Result<Position> position = parse_fen(spelt_out(text), options);
  return position ? to_fen(*position, as_in_1994).str() : position.error().message();
}

// "^" in `marked` is no part of the FEN: it shows where the fault is.
void check_refused(const std::string& marked, ErrorCode code, std::string_view words,
                   FenOptions options = {}) {
  INFO(marked);
  std::string text = spelt_out(marked);
  const std::size_t offset = text.find('^');
  text.erase(offset, 1);
  const Result<Position> position = parse_fen(text, options);
  REQUIRE_FALSE(position);
  INFO(position.error().message());
  CHECK(position.error().code() == code);
  CHECK(position.error().offset() == offset);
  CHECK(position.error().message_view().find(words) != std::string_view::npos);
}

// The few escapes that typed.tsv uses.
std::string from_json(std::string_view json) {
  constexpr std::pair<std::string_view, std::string_view> escapes[] = {
      {"\\t", "\t"}, {"\\r", "\r"}, {"\\n", "\n"}, {"\\\"", "\""}, {"\\u2013", "\xe2\x80\x93"}};
  std::string text(json.substr(1, json.size() - 2));
  for (const auto& [escape, meaning] : escapes) {
    for (auto at = text.find(escape); at != std::string::npos; at = text.find(escape)) {
      text.replace(at, escape.size(), meaning);
    }
  }
  REQUIRE(text.find('\\') == std::string::npos);
  return text;
}

ErrorCode code_for(std::string_view cause) {
  using enum ErrorCode;
  constexpr std::pair<std::string_view, ErrorCode> causes[] = {
      {"side to move is missing", fen_missing_side},
      {"castling rights are missing", fen_missing_castling},
      {"empty", empty_text},
      {"text after", fen_trailing_text},
      {"is short", fen_rank_too_short},
      {"is long", fen_rank_too_long},
      {"too few ranks", fen_too_few_ranks},
      {"too many ranks", fen_too_many_ranks},
      {"unknown piece", fen_unknown_piece},
      {"no king", missing_king},
      {"two kings", too_many_kings},
      {"pawn on a", pawn_on_end_rank},
      {"kings touch", kings_touch},
      {"waiting side", waiting_side_in_check},
      {"castling right", invalid_castling_rights},
      {"need Chess960", castling_needs_chess960},
      {"en passant square", invalid_en_passant_square},
      {"e6", invalid_en_passant_square},
      {"not a square", fen_bad_en_passant},
      {"past its limit", counter_out_of_range},
      {"not a counter", fen_bad_counter},
  };
  for (const auto& [words, code] : causes) {
    if (cause.find(words) != std::string_view::npos) return code;
  }
  FAIL("unknown cause: ", cause);
  return empty_text;
}

}  // namespace

static_assert("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"_fen == Position{});
static_assert(to_fen("4k3/8/8/8/8/8/8/R3K3 b Q -"_fen) == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1");
static_assert(parse_fen("8/8/8/8/8/8/8/8 w - -").error().code() == ErrorCode::missing_king);
static_assert(parse_fen("4k3/8/8/8/8/8/4R3/4K3 b - - 0 1", strict).has_value());
static_assert(parse_fen("4k3/8/8/8/8/8/8/4K3 w KQ e6", repair).has_value());

TEST_CASE("FENs as people type them get the labelled answers" * support::needs_shared_data()) {
  const std::vector<std::string> lines = support::read_lines(support::data_path("fen/typed.tsv"));
  REQUIRE(lines.size() == 53);
  for (std::size_t row = 1; row < lines.size(); ++row) {
    INFO(lines[row]);
    const std::vector<std::string> cells = support::split(lines[row], '\t');
    const Result<Position> position = parse_fen(from_json(cells.at(1)));
    const std::string& answer = cells.at(2);
    REQUIRE(position.has_value() == !answer.starts_with("refuse:"));
    if (!position) {
      CHECK(position.error().code() == code_for(answer));
    } else if (answer.starts_with("accept as Chess960")) {
      CHECK(*position == Position::chess960(518).value());
    } else {
      CHECK(to_fen(*position).str() == answer);
    }
  }
}

TEST_CASE("a tolerant FEN reader takes whatever has one meaning") {
  for (const char* text :
       {"* w KQkq", "* w KQkq -", "* w KQkq - 0", "* w KQkq 0 1", " *\tW  qkQK - 00 0\r\n",
        "\xef\xbb\xbf* w KQkq - 0 1", "*/ w KQkq \xe2\x80\x94 0 1", "'* w KQkq - 0 1'",
        "\xe2\x80\x9c* w KQkq -\xe2\x80\x9d", "FEN: * w KQkq - 0 1", "fen \"* w KQkq - 0 1\"",
        "position fen * w KQkq - 0 1", "*_w_KQkq_-_0_1", "* w KQkq - - 0 1", "* w KQkq -- 0 1",
        R"(rnbqkbnr\pppppppp\\8\/8\8\8\PPPPPPPP\RNBQKBNR w KQkq - 0 1)", "*\xc2\xa0w KQkq - 0 1",
        "rnbqkbnr/pppppppp/44/11111111/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}) {
    INFO(std::string(text));
    CHECK(reread(text) == spelt_out("* w KQkq - 0 1"));
    CHECK_FALSE(parse_fen(spelt_out(text), strict));
  }
  CHECK(reread("* b K--q - 65535 65535") == spelt_out("* b Kq - 65535 65535"));
  CHECK(reread("4k3/8/8/8/8/8/8/1R2K3 b") == "4k3/8/8/8/8/8/8/1R2K3 b - - 0 1");
  CHECK(reread("4k3/8/8/3Pp3/8/8/8/4K3 w E6") == "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1");
  CHECK(reread("4k3/8/8/3Pp3/8/8/8/4K3 w - 3 9") == "4k3/8/8/3Pp3/8/8/8/4K3 w - - 3 9");
  CHECK(reread("8/8/8/K2pP2r/8/8/8/7k w -") == "8/8/8/K2pP2r/8/8/8/7k w - - 0 1");  // pinned
}

TEST_CASE("each fault in a FEN has its code, its place and its cause") {
  using enum ErrorCode;
  check_refused("^", empty_text, "empty");
  check_refused(" \r\n^", empty_text, "empty");
  check_refused("4k3/8/8/8/8/8/8/^T3K3 w - -", fen_unknown_piece, "\"T\"");
  check_refused("4k3/8/8/8/^08/8/8/4K3 w - -", fen_unknown_piece, "Rank 4");
  check_refused("4k3/^\x1b[2J", fen_unknown_piece, "\\x1b");
  check_refused("4k3/7^/8/8/8/8/8/4K3 w - -", fen_rank_too_short, "Rank 7");
  check_refused("4k3/8/8/8^p/8/8/8/4K3 w - -", fen_rank_too_long, "Rank 5");
  check_refused("4k3/8/4K3^ w - -", fen_too_few_ranks, "3 of 8");
  check_refused("4k3/8/8/8/8/8/8/4K3/^8 w - -", fen_too_many_ranks, "too many");
  check_refused("*^", fen_missing_side, "side to move");
  check_refused("* ^KQkq - 0 1", fen_bad_side, "KQkq");
  check_refused("* w^", fen_missing_castling, "possible here");
  check_refused("* w KQ^xq - 0 1", fen_bad_castling, "\"x\"");
  check_refused("* w K^Kkq - 0 1", fen_bad_castling, "twice");
  check_refused("* w K^H - 0 1", fen_bad_castling, "twice");
  check_refused("4k3/8/8/3Pp3/8/8/8/4K3 w -^", fen_missing_en_passant, "possible here");
  check_refused("* w KQkq ^e9 0 1", fen_bad_en_passant, "e9");
  check_refused("* w KQkq - ^-1 1", fen_bad_counter, "halfmove clock");
  check_refused("* w KQkq - 0 ^1.5", fen_bad_counter, "move number");
  check_refused("* w KQkq - ^65536 1", counter_out_of_range, "65535");
  check_refused("* w KQkq - 0 ^18446744073709551617", counter_out_of_range, "65535");
  check_refused("* w KQkq - 0 1 ^moves e2e4", fen_trailing_text, "moves e2e4");
  check_refused("* w KQkq - ^moves e2e4", fen_trailing_text, "moves e2e4");
  check_refused(std::string("* w KQkq - 0 ^1\0", 16), fen_bad_counter, "\\x00");
  check_refused("^4k3/8/8/8/8/8/8/8 w - -", missing_king, "White");
  check_refused(" 4k3/8/8/8/8/8/8/^P3K3 w - -", pawn_on_end_rank, "a1");
  check_refused("8/8/8/3^kK3/8/8/8/8 w - -", kings_touch, "touch");
  check_refused("4k3/8/8/8/8/8/4^R3/4K3 w - -", waiting_side_in_check, "rook on e2");
  check_refused("4k3/8/8/8/8/8/8/4K2R w K^Q -", invalid_castling_rights, "a1");
  check_refused("4k3/8/8/8/8/8/8/4K1RR w G^H -", invalid_castling_rights, "another rook");
  check_refused("4k3/8/8/8/8/8/8/3K3R w ^K -", castling_needs_chess960, "chess960 option");
  check_refused("* w KQkq ^e6 0 1", invalid_en_passant_square, "e6");
}

TEST_CASE("a FEN may fill 1,024 bytes, and no more") {
  std::string text = spelt_out("* w KQkq - 0 1");
  text.resize(1024, ' ');
  CHECK(parse_fen(text));
  check_refused(text + "^ ", ErrorCode::text_too_long, "1024");
}

TEST_CASE("a strict FEN reader takes only the standard's syntax") {
  using enum ErrorCode;
  check_refused("^ * w KQkq - 0 1", fen_not_standard, "before", strict);
  check_refused("*^  w KQkq - 0 1", fen_not_standard, "one space", strict);
  check_refused("*^/ w KQkq - 0 1", fen_not_standard, "slash", strict);
  check_refused("4k3/4^4/8/8/8/8/8/4K3 w - - 0 1", fen_not_standard, "one digit", strict);
  check_refused("* ^W KQkq - 0 1", fen_not_standard, "lower case", strict);
  check_refused("* w ^QKkq - 0 1", fen_not_standard, "order", strict);
  check_refused("* w ^KQqk - 0 1", fen_not_standard, "order", strict);
  check_refused("* w ^kqKQ - 0 1", fen_not_standard, "order", strict);
  check_refused("* w ^KQ-- - 0 1", fen_not_standard, "hyphen", strict);
  check_refused("* w KQkq - ^07 9", fen_not_standard, "zero", strict);
  check_refused("* w KQkq - 0 ^0", fen_not_standard, "starts at 1", strict);
  check_refused("* w KQkq - 0 1^\n", fen_not_standard, "follow", strict);
  check_refused("4k3/8/8/8/8/8/8/4K3 w ^0 1", fen_missing_castling, "missing", strict);
  check_refused("* w KQkq ^0 1", fen_missing_en_passant, "missing", strict);
  check_refused("* w KQkq -^", fen_missing_counter, "halfmove clock", strict);
  check_refused("* w KQkq - 0^", fen_missing_counter, "move number", strict);
}

TEST_CASE("only a strict FEN reader refuses what no game can reach") {
  const auto check_unreachable = [](const char* fen, ErrorCode code) {
    INFO(std::string(fen));
    CHECK(parse_fen(fen));
    const Result<Position> position = parse_fen(fen, strict);
    REQUIRE_FALSE(position);
    CHECK(position.error().code() == code);
  };
  for (const char* fen : {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1",    // nine pawns
                          "4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1",   // two queens, but all pawns
                          "4k3/8/8/8/8/8/PPPPPPPP/RRR1K3 w - - 0 1",  // three rooks
                          "4k3/8/8/8/8/8/PPPPPPPP/NNN1K3 w - - 0 1",  // three knights
                          "1b1bk3/pppppppp/8/8/8/8/8/4K3 w - - 0 1",  // two dark bishops
                          "b1b1k3/pppppppp/8/8/8/8/8/4K3 w - - 0 1"}) {  // two light bishops
    check_unreachable(fen, ErrorCode::impossible_material);
  }
  for (const char* fen : {"4k3/8/3N4/1B6/8/8/4R3/4K3 b - - 0 1",  // triple check
                          "4k3/8/3N1N2/8/8/8/8/4K3 b - - 0 1",    // two knights
                          "8/8/8/R3k2R/8/8/8/4K3 b - - 0 1",      // from opposite sides
                          "8/8/8/8/8/4k3/3P4/4K3 b - - 0 1",      // a pawn that has not moved
                          "4k3/8/8/7B/4R3/8/8/K7 b - - 0 1",      // neither uncovered the other
                          "8/3p4/3Pk3/8/8/1B6/8/K3R3 b - - 0 1",  // no pawn has just left d7
                          "rnbqk1nr/bb3p1p/1q2r3/2pPp3/3P4/7P/1PP1NpPP/R1BQKBNR w KQkq c6 0 1"}) {
    check_unreachable(fen, ErrorCode::impossible_check);
  }
}

TEST_CASE("a strict FEN reader takes every position that a move can lead to") {
  int checks = 0;
  for (const Position& before : support::random_positions(21, support::scaled(4000))) {
    for (const Move move : before.legal_moves()) {
      if (!before.gives_check(move) && !before.after(move).double_step_square()) continue;
      ++checks;
      const FenString fen =
          to_fen(before.after(move), checks % 2 == 0 ? as_in_1994 : FenWriteOptions{});
      const Result<Position> position = parse_fen(fen, {Strictness::strict, before.is_chess960()});
      if (!position && position.error().code() != ErrorCode::impossible_material) {
        FAIL(support::describe(before), " led to ", fen.str(), ": ", position.error().message());
      }
    }
  }
  CHECK(checks > 0);
  CHECK(parse_fen("8/8/8/8/8/8/4PPPP/2k2RK1 b - - 1 1", strict));     // only castling explains it
  CHECK(parse_fen("8/8/8/8/8/8/3P4/2KR2k1 b - - 1 1", strict));       // only long castling does
  CHECK(parse_fen("7K/8/8/8/3P4/R7/R6k/R7 b - - 0 1", strict));       // only a double step does
  CHECK(parse_fen("8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 1", strict));      // only en passant does
  CHECK(parse_fen("8/8/7k/8/8/QQQ5/QQQ5/QQK1Q3 b - - 0 1", strict));  // nine queens
}

TEST_CASE(
    "a check that only Chess960's castling explains needs the option, once no right is left") {
  const char* const swapped = "8/8/8/8/8/5k2/8/4RRK1 b - - 1 1";  // The king was on f1.
  CHECK(parse_fen(swapped, {.strictness = Strictness::strict, .chess960 = true}));
  CHECK(parse_fen(swapped, strict).error().code() == ErrorCode::impossible_check);
}

TEST_CASE("repair gives missing fields defaults, and drops only what does not fit") {
  CHECK(reread("*", repair) == spelt_out("* w - - 0 1"));
  CHECK(reread("4k3/8/8/8/8/8/4R3/4K3", repair) == "4k3/8/8/8/8/8/4R3/4K3 b - - 0 1");
  CHECK(reread("r3k3/8/8/8/8/8/8/R2K3R w KQkq e6 4 9", repair) ==
        "r3k3/8/8/8/8/8/8/R2K3R w q - 4 9");
  CHECK(reread("4k3/8/8/3Pp3/8/8/8/4K2R w KQ e6", repair) == "4k3/8/8/3Pp3/8/8/8/4K2R w K e6 0 1");
  CHECK(reread("4k3/8/8/8/8/8/8/R3K1R1 w HGA -", repair) == "4k3/8/8/8/8/8/8/R3K1R1 w GA - 0 1");
  CHECK(reread("4k3/8/8/8/8/8/8/R3K1RR w HGA -", repair) == "4k3/8/8/8/8/8/8/R3K1RR w A - 0 1");
  check_refused("^4k3/8/8/8/8/8/8/8", ErrorCode::missing_king, "White", repair);
  check_refused("* w KQkq ^e9", ErrorCode::fen_bad_en_passant, "e9", repair);
}

TEST_CASE("reported: false castling rights and en passant squares are refused") {
  const std::string stalemate = "k7/1R1RN3/p3p3/P3P2p/1PP4P/3K1PP1/8/8 b ";
  check_refused(stalemate + "^KQkq h3 0 1", ErrorCode::invalid_castling_rights, "castling");
  CHECK(parse_fen(stalemate + "KQkq h3 0 1", repair).value().is_stalemate());
  check_refused("r1bqkbnr/2pppppp/n7/1p6/8/4P3/PPPP1PPP/RNBQK1NR b KQkq ^b6 0 4",
                ErrorCode::invalid_en_passant_square, "b6");
}

TEST_CASE("reported: a bishop that leaves the corner makes no castling right") {
  const auto position = "b3k2r/5p2/4p3/1p5p/6p1/2PR2P1/BP3qNP/6QK b k - 2 28"_fen;
  CHECK(to_fen(position.after(parse_uci(position, "a8g2").value())) ==
        "4k2r/5p2/4p3/1p5p/6p1/2PR2P1/BP3qbP/6QK w k - 0 29");
}

TEST_CASE("the en passant square is written in the form that was asked for") {
  const auto shown = [](const Position& position) {
    std::string fields;
    for (const auto form : {EnPassantForm::legal, EnPassantForm::x_fen, EnPassantForm::always}) {
      fields += support::split(to_fen(position, {.en_passant = form}), ' ').at(3);
    }
    return fields;
  };
  const Position start;
  CHECK(shown(start) == "---");
  CHECK(shown(start.after(parse_uci(start, "f2f4").value())) == "--f3");
  CHECK(shown("8/8/8/K2pP2r/8/8/8/7k w - d6 0 2"_fen) == "-d6d6");
  CHECK(shown("8/8/8/K2pP3/8/8/8/7k w - d6 0 2"_fen) == "d6d6d6");
}

TEST_CASE("Chess960 is turned on by file letters or by the option, and written with files") {
  constexpr FenWriteOptions x_fen{.castling = CastlingForm::x_fen};
  const Position number_518 = Position::chess960(518).value();
  CHECK(to_fen(number_518) == spelt_out("* w HAha - 0 1"));
  CHECK(to_fen(number_518, x_fen) == spelt_out("* w KQkq - 0 1"));
  CHECK(parse_fen(to_fen(number_518, x_fen), {.chess960 = true}).value() == number_518);
  CHECK(parse_fen(to_fen(number_518, x_fen)).value() != number_518);
  for (const FenOptions options : {strict, FenOptions{}, repair}) {
    CHECK(parse_fen(spelt_out("* w HAha - 0 1"), options).value() == number_518);
    CHECK(parse_fen(spelt_out("* w AHah - 0 1"), options).value() == number_518);
  }
  const Position inner = parse_fen("rn2k1r1/8/8/8/8/8/8/RR2K1RR w GQkq - 0 1", strict).value();
  CHECK(to_fen(inner) == "rn2k1r1/8/8/8/8/8/8/RR2K1RR w GAga - 0 1");
  CHECK(to_fen(inner, x_fen) == "rn2k1r1/8/8/8/8/8/8/RR2K1RR w GQkq - 0 1");
}

TEST_CASE("every form of FEN reads back as an equal position, and matches the plain writer's") {
  for (const Position& position : support::random_positions(22, support::scaled(4000))) {
    const std::string plain = support::describe(position);
    INFO(plain);
    REQUIRE(to_fen(position, as_in_1994) == plain);
    REQUIRE(parse_fen(to_fen(position)).value() == position);
    REQUIRE(parse_fen(plain, repair).value().double_step_square() == position.double_step_square());
    const FenString x_fen = to_fen(position, {EnPassantForm::x_fen, CastlingForm::x_fen});
    REQUIRE(parse_fen(x_fen, {.chess960 = position.is_chess960()}).value() == position);
  }
}

TEST_CASE("the first four fields can be read from the start of an EPD line") {
  for (const char* rest : {"", " bm e4;", ";D1 20", "  c0 \"x\";", " 0 1", "\r\n"}) {
    const std::string fields = spelt_out("* w KQkq -");
    const auto prefix =
        detail::parse_fen_prefix<Position>(ChessVariant::standard, fields + rest, strict).value();
    CHECK(prefix.position == Position{});
    CHECK(prefix.end == fields.size());
  }
  CHECK(detail::parse_fen_prefix<Position>(ChessVariant::standard, spelt_out("* w KQkq bm e4;"), {})
            .value()
            .end == 50);
  CHECK_FALSE(detail::parse_fen_prefix<Position>(ChessVariant::standard,
                                                 spelt_out("* w KQkq e9 bm e4;"), {}));
}

TEST_CASE("a damaged FEN is refused, or read as what it says") {
  support::Random random(23);
  int accepted = 0;
  for (const Position& source : support::random_positions(24, support::scaled(600))) {
    for (int round = 0; round < 40; ++round) {
      const std::vector<char> bytes = garble::damaged(random, to_fen(source, as_in_1994).str(),
                                                      "pnbrqkPNBRQK0123456789/ -wbaehAH\"\t\xe2");
      const std::string_view text(bytes.data(), bytes.size());
      INFO(text);
      const Result<Position> exact = parse_fen(text, strict);
      const Result<Position> tolerated = parse_fen(text);
      const Result<Position> repaired = parse_fen(text, repair);
      for (const Result<Position>* read : {&exact, &tolerated, &repaired}) {
        REQUIRE((*read ? Position::from_setup((*read)->to_setup()).has_value()
                       : garble::is_well_formed(read->error(), text)));
      }
      if (tolerated) REQUIRE(repaired.value() == *tolerated);
      if (!exact) continue;
      ++accepted;
      REQUIRE(tolerated.value() == *exact);
      REQUIRE(support::position_from(text) == *exact);
      if (!exact->is_chess960()) REQUIRE(to_fen(*exact, as_in_1994) == text);
    }
  }
  CHECK(accepted > 0);
}

}  // TEST_SUITE("FEN")
