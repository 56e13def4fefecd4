// The text layer is private, so it is tested through the readers.

#include <bit>
#include <chessrules/pgn.hpp>
#include <string>

#include "../pgn/games.hpp"
#include "../pgn/readings.hpp"
#include "../support/test.hpp"

TEST_SUITE("encodings") {

using namespace games;

TEST_CASE("every line end gives the same game, and a byte-order mark takes no room") {
  const std::string expected = "[White=Müller €] e2e4 {a b} * error san_syntax@4:4";
  check_cases({
      {"[White \"Müller €\"]\n\n1. e4 {a\nb} x *", expected},
      {"[White \"Müller €\"]\r\r1. e4 {a\rb} x *", expected},
      {"\ufeff[White \"Müller €\"]\r\n\r\n\ufeff1. e4 {a\r\nb} x *", expected},
      {"\ufeff% escaped\r\n1. e4 x", "e2e4 * error san_syntax@2:7"},
      {"e4 {open\n\ufeff[Event \"b\"] *",
       "e2e4 {open} * warning unclosed_comment@1:4 warning missing_result@2:1 | [Event=b] *"},
  });
  for (const char* text : {"e4 {a\nb\n\nc} *", "e4 {a\r\nb\r\n\r\nc} *", "e4 {a\rb\r\rc} *"}) {
    CHECK(read_all(text).at(0).main_line.moves.at(0).comments.at(0) == "a\nb\n\nc");
  }
}

TEST_CASE("any two bytes above ASCII come out, and are written back, as the file has them") {
  for (int first = 0x80; first <= 0xff; ++first) {
    std::string text;
    for (int second = 0x80; second <= 0xff; ++second)
      text += {static_cast<char>(first), static_cast<char>(second), '-'};
    text += static_cast<char>(first);
    const PgnGame game = read_all("; " + text + "\n[White \"" + text + "\"]\n1. e4 {" + text +
                                  "} ;" + text + "\r\n*")
                             .at(0);
    CHECK(game.warnings.empty());
    CHECK(game.tag("White") == text);
    CHECK(game.main_line.comments_before == std::vector{text});
    CHECK(game.main_line.moves.at(0).comments == std::vector{text, text});
    const std::string written = to_pgn(game).value();
    CHECK(written.find("[White \"" + text + "\"]") != std::string::npos);
    CHECK(written.find('{' + text + '}') != std::string::npos);
  }
}

TEST_CASE("among the moves, Latin-1's signs mean what Unicode's do") {
  const std::string expected = "e2e4$16 e7e5 g1f3$18 1/2-1/2";
  check_cases({{"1.\u00a0e4± 1…\u00a0e5 2. Ng1–f3 +– ½–½", expected},
               {"1.\xa0"
                "e4\xb1 1\x85\xa0"
                "e5 2. Ng1\x96"
                "f3 +\x96 \xbd\x96\xbd",
                expected},
               {"[Result \"\xbd-\xbd\xa0\"] e4 1/2", "[Result=\xbd-\xbd\xa0] e2e4 1/2-1/2"},
               // The dagger's last byte is Latin-1's no-break space.
               {"e4 f5 Qh5† g6 *", "e2e4 f7f5 d1h5 g7g6 *"},
               {"e4 {\x84\x93\xbd} x", "e2e4 {\x84\x93\xbd} * error san_syntax@1:10"}});
}

TEST_CASE("a control character is replaced by one that the code page has") {
  check_cases({{"e4 {é\x7f} *", "e2e4 {é�} * warning control_character@1:4"},
               {"e4 {\xe9\x1b} *", "e2e4 {\xe9?} * warning control_character@1:4"}});
}

TEST_CASE("a named encoding gives UTF-8") {
  using enum ChessFileEncoding;
  check_cases({{"; \xe9\n[A \"M\xfcller \x80\"] e4 {\x84Wei\xdf\x93} *",
                "[A=Müller €] {é} e2e4 {„Weiß“} *"}},
              {.encoding = windows_1252});
  check_cases({{"e4 {é\xe9\u009b} *", "e2e4 {é��} * warning control_character@1:4"}},
              {.encoding = utf8});
  const auto id_in = [](const std::string& bytes, ChessFileEncoding named) {
    return EpdReader(bytes, {}, named)
        .read_record()
        .value()
        .value()
        .operations.at(0)
        .operands.at(0);
  };
  CHECK(id_in("k7/8/8/8/8/8/8/K7 w - - id \"\xdf\x93\";", windows_1252) == "ß“");
  CHECK(id_in("k7/8/8/8/8/8/8/K7 w - - id \"\xc8\xe2\";", bytes) == "\xc8\xe2");
  CHECK(id_in("k7/8/8/8/8/8/8/K7 w - - id voilà;", bytes) == "voilà");
  CHECK(id_in(utf16(u"\ufeffk7/8/8/8/8/8/8/K7 w - - id \"é\U0001F600\";\r\n", std::endian::big),
              windows_1252) == "é\U0001F600");
}

TEST_CASE("the reader says whether its games were UTF-8, wherever a read cuts a character") {
  const std::string first = "e4 {" + repeat("é€\U0001F600", 5000) + "} *\n";
  Pieces pieces(first + "d4 {\xe2\x82} *\nc4 *", 1, 7);
  PgnReader reader(pieces.stream);
  for (const bool expected : {true, false, false}) {
    REQUIRE(reader.read_game());
    CHECK(reader.is_utf8() == expected);
  }
}

TEST_CASE("PGN in UTF-16 is refused by name") {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    for (const std::u16string_view text : {u"\ufeff[A \"b\"] e4 *", u"1. e4 *"}) {
      const std::string bytes = utf16(text, order);
      check_cases({{bytes, "* error unsupported_encoding@1:1"}});
      const std::string message = read_all(bytes).at(0).error.value().cause.message();
      CHECK(message.find(order == std::endian::big ? "UTF-16BE" : "UTF-16LE") != std::string::npos);
    }
  }
}

TEST_CASE("a line end that was pasted into a tag is repaired") {
  check_cases({{"[A \"b\r\"]\n[C \"d\"] *", "[A=b] [C=d] * warning control_character@1:1"},
               {"[A \"b\r\n\"]\r\n*", "[A=b] * warning control_character@1:1"},
               {"[A \"\rb\rc\"]\n*", "[A=b c] * warning control_character@1:1"},
               {"[A \"b]\r[C \"d\"]\r*", "[A=b] [C=d] * warning invalid_tag@1:1"}});
}

}  // TEST_SUITE("encodings")
