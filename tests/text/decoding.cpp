// The text layer is private, so it is tested through the PGN reader.

#include <bit>
#include <chessrules/pgn.hpp>
#include <string>

#include "../pgn/games.hpp"
#include "../pgn/readings.hpp"
#include "../support/test.hpp"

TEST_SUITE("decoding") {

using namespace games;

TEST_CASE("every encoding and line end gives the same UTF-8") {
  const std::string expected = "[White=Müller €] e2e4 {a b} * error san_syntax@4:4";
  const std::u16string wide = u"[White \"Müller €\"]\r\n\r\n1. e4 {a\r\nb} x *";
  check_cases({
      {"[White \"Müller €\"]\n\n1. e4 {a\nb} x *", expected},
      {"\xef\xbb\xbf[White \"Müller €\"]\r\n\r\n\xef\xbb\xbf"
       "1. e4 {a\r\nb} x *",
       expected},
      {"[White \"M\xfcller \x80\"]\r\r1. e4 {a\rb} x *", expected},
      {utf16(wide, std::endian::little), expected},
      {utf16(wide, std::endian::big), expected},
      {utf16(u"\ufeff" + wide, std::endian::little), expected},
      {utf16(u"\ufeff" + wide, std::endian::big), expected},
      {utf16(u"e4 {\U0001F600} *", std::endian::big), "e2e4 {\U0001F600} *"},
      {utf16(u"e4 {\xd800} *", std::endian::little), "e2e4 {�} * warning control_character@1:4"},
      {utf16(u"e4 {a", std::endian::little) + 'b',
       "e2e4 {a�} * warning unclosed_comment@1:4 warning control_character@1:4"
       " warning missing_result@1:7"},
      {"e4 {\U0001F600 \xc0\xaf \xed\xa0\xa1 \xe2\x82} *", "e2e4 {\U0001F600 À¯ í\u00a0¡ â‚} *"},
  });
}

}  // TEST_SUITE("decoding")
