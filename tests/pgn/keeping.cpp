// The options that keep what the defaults lose: salvage, rejects, line breaks and encodings.

#include <bit>
#include <chessrules/pgn.hpp>
#include <sstream>
#include <string>

#include "../support/test.hpp"
#include "games.hpp"
#include "readings.hpp"

TEST_SUITE("PGN keeping") {

using namespace games;
using namespace std::string_literals;

namespace {

std::string rejected(const std::string& text) {
  std::ostringstream whole;
  read_all(text, {.rejects = &whole});
  std::ostringstream in_pieces;
  Pieces bytes(text, 1, 3);
  read_all(PgnReader(bytes.stream, {.rejects = &in_pieces}));
  CHECK(in_pieces.str() == whole.str());
  return whole.str();
}

std::string written_comment(const std::string& comment, PgnWriteOptions options) {
  PgnGame game;
  game.main_line.comments_before = {comment};
  const std::string text = to_pgn(game, options).value();
  CHECK(to_pgn(read_all(text).at(0), options).value() == text);
  return text.substr(text.find("\n\n") + 2);
}

}  // namespace

TEST_CASE("salvage loses only the rest of a bad line") {
  check_cases(
      {
          {"e4 (d4 d4 (a5) {a} c4) (c4) e5 1-0",
           "e2e4 ( d2d4 ) ( c2c4 ) e7e5 1-0 warning not_how_piece_moves@1:8"},
          {"e4 (d4 d5 (x) c4) e5 *", "e2e4 ( d2d4 d7d5 c2c4 ) e7e5 * warning san_syntax@1:12"},
          {"e4 e5 Ke3 (Ke2) Nf6 0-1 {a} d4 *",
           "e2e4 e7e5 0-1 warning not_how_piece_moves@1:7 | d2d4 *"},
          {"[A \"\"] (d4) e4 *", "[A=] e2e4 * warning invalid_variation@1:8"},
          {"e4 (d4 1-0", "e2e4 ( d2d4 ) 1-0 warning invalid_variation@1:8"},
          {"e4 (x\n[A \"\"] *",
           "e2e4 * warning san_syntax@1:5 warning invalid_variation@2:1 warning missing_result@2:1 "
           "| [A=] *"},
          {"e4 (x \1) *", "e2e4 * warning san_syntax@1:5 error control_character@1:7"},
          {"1. e4 x \1 *", "e2e4 * warning san_syntax@1:7 error control_character@1:9"},
          {"[Variant \"Atomic\"] e4 *", "[Variant=Atomic] * error unsupported_variant@1:1"},
      },
      {.salvage = true});
  CHECK(read_all("e4 (d4) *", {.limits = {.max_nesting = 0}, .salvage = true}).at(0).error);
}

TEST_CASE("refused games are copied byte for byte, whatever the encoding") {
  const std::string good = "[A \"\xe9\"]\r\n\r\n1. e4 {" + repeat("é\r\n", 9000) + "} *\r\n\r\n";
  const std::string bad =
      "; c\r[A \"\xe9\x01\"]\r\n\r\n1. e5 {" + repeat("\xff€\r\n", 9000) + "} *\r\nBye\r\n";
  CHECK(rejected(good + good).empty());
  CHECK(rejected(good + bad + good + bad + bad) == bad + bad + bad);
  CHECK(rejected("\xef\xbb\xbfTitle\n1. e5 *\n1. e4 *") == "\xef\xbb\xbfTitle\n1. e5 *\n");
  CHECK(rejected("1. e4 *\n\0\x1f\x8b junk"s) == "\0\x1f\x8b junk"s);
  CHECK(rejected("Only prose") == "Only prose");
  for (const auto order : {std::endian::little, std::endian::big}) {
    const std::string wide = utf16(u"1. e5 {\U0001F600\xd800} *\r\n", order);
    CHECK(rejected(utf16(u"\ufeff1. e4 *\r\n", order) + wide + utf16(u"1. d4 *", order)) == wide);
  }
}

TEST_CASE("the writer breaks no line inside a command") {
  for (std::size_t padding = 50; padding < 80; ++padding) {
    for (const bool keep : {false, true}) {
      const std::string text = written_comment(
          std::string(padding, 'x') + " [%clk\n1:30:00][%cal Ga1a2, Rb1b2] y", {keep});
      CHECK(text.find("[%clk 1:30:00][%cal Ga1a2, Rb1b2]") != std::string::npos);
    }
  }
}

TEST_CASE("with line breaks kept, a comment reads back as it was") {
  const std::string paragraphs = repeat("word ", 30) + "end.\n\n  Second paragraph.\nThird.";
  CHECK(written_comment(paragraphs, {.keep_line_breaks = true}) == '{' + paragraphs + "} *\n\n");
  CHECK(written_comment("a\r\n% b\n[Event \"c\"]}", {.keep_line_breaks = true}) ==
        "{a\n % b\n [Event \"c\"])} *\n\n");
  CHECK(written_comment("a\n\nb", {}) == "{a b} *\n\n");
}

TEST_CASE("a named encoding is followed, and a guess is reported") {
  using enum ChessFileEncoding;
  const std::string text = "e4 {\x84Wei\xdf\x93} *";
  check_cases({{text, "e2e4 {„Weiß“} *"}}, {.encoding = windows_1252});
  check_cases({{"e4 {é\xe9} *", "e2e4 {é�} * warning control_character@1:4"}}, {.encoding = utf8});
  check_cases({{utf16(u"♘f3 *", std::endian::big), "g1f3 *"}}, {.encoding = utf16_big_endian});
  check_cases({{utf16(u"♘f3 *", std::endian::little), "g1f3 *"}},
              {.encoding = utf16_little_endian});
  EpdReader epd("k7/8/8/8/8/8/8/K7 w - - id \"\xdf\x93\";", {}, windows_1252);
  CHECK(epd.read_record().value().value().operations.at(0).operands.at(0) == "ß“");

  const auto guess = [](const std::string& bytes, ChessFileEncoding named) {
    PgnReader reader(bytes, {.encoding = named});
    REQUIRE(reader.read_game());
    return reader.guessed_encoding();
  };
  CHECK(guess(text, detect) == windows_1252);
  CHECK(guess(utf16(u"e4 *", std::endian::big), detect) == utf16_big_endian);
  CHECK_FALSE(guess(text, windows_1252));
  CHECK_FALSE(guess("e4 {é} *", detect));
  CHECK_FALSE(guess(utf16(u"\ufeffe4 *", std::endian::big), detect));
}

}  // TEST_SUITE("PGN keeping")
