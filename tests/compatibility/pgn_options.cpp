#include <chessrules/pgn.hpp>
#include <sstream>

#include "../support/test.hpp"

TEST_CASE("the options that keep what a PGN file holds") {
  using namespace chessrules;
  using enum ChessFileEncoding;
  std::ostringstream refused;
  PgnReader reader("1. e4 {\xe9\n2} e4 * [FEN \"x\"] *",
                   {.encoding = detect, .salvage = true, .rejects = &refused});
  const PgnGame game = reader.read_game().value();
  CHECK((reader.read_game()->error && refused.str() == "[FEN \"x\"] *"));
  CHECK(reader.guessed_encoding() == windows_1252);
  std::ostringstream out;
  CHECK(write_pgn(out, game, PgnWriteOptions{.keep_line_breaks = true}));
  CHECK(to_pgn(game, {.keep_line_breaks = true}).value() == out.str());
  CHECK(out.str().ends_with("1. e4 {é\n2} *\n\n"));
  for (const ChessFileEncoding encoding : {utf8, utf16_little_endian, utf16_big_endian}) {
    CHECK(EpdReader("k7/8/8/8/8/8/8/K7 w - -", {}, encoding).read_record()->has_value() ==
          (encoding == utf8));
  }
}
