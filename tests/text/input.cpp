// The text layer is private, so it is tested through the PGN reader.

#include <chessrules/pgn.hpp>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

#include "../pgn/games.hpp"
#include "../support/test.hpp"

TEST_SUITE("input") {

using namespace games;

TEST_CASE("a failed read is an error, not the end of the file") {
  const auto until_failure = [](const char* text) {
    Pieces failing(text, 3, 3, Pieces::Then::fail);
    return outline(read_all(PgnReader(failing.stream)));
  };
  CHECK(until_failure("1. e4 e5 ") == "e2e4 e7e5 * error read_failed@1:10");
  CHECK(until_failure("1. e4 *\n") == "e2e4 * | * error read_failed@2:1");
  std::ifstream missing("/no/such/file.pgn");
  CHECK(outline(read_all(PgnReader(missing))) == "* error read_failed@1:1");
}

TEST_CASE("places and bytes are counted through a long input") {
  const std::string text =
      repeat("[A \"é\"]\r\n\r\n1. e4 *\r\n", 3000) + repeat("{é} ", 9000) + "1. e4 x";
  std::istringstream stream(text);
  for (PgnReader reader : {PgnReader(text), PgnReader(stream)}) {
    std::optional<PgnProblem> last;
    while (const auto game = reader.read_game()) last = game->error;
    CHECK(brief(last.value()) == "san_syntax@9001:36007");
    CHECK(reader.bytes_read() == text.size());
  }
}

}  // TEST_SUITE("input")
