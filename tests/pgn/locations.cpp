// Where each game stands in the input's bytes, and going there.

#include <chessrules/pgn.hpp>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN locations") {

using namespace games;

namespace {

// The first part of each file is no game's, and each other part is one game.
std::vector<std::vector<std::string>> files_in_parts() {
  return {{"", "[A \"1\"]\n\n1. e4 *\n\n", "[A \"2\"]\n\n1. e5 *\nBye\n", "1. d4 *"},
          {"", "[A \"1\"] e4 *\n{a} {b}\n\n", "[A \"2\"] e5 * ; c\n", "; d\n1. d4 * ; e\n\n; f\n"},
          {"\xef\xbb\xbf",
           "[A \"\xe9\x80\"]\r\n1. e4 {" + repeat("é\xe9\r\n", 20'000) + "} *\r\n\xef\xbb\xbf",
           "1. e4 {\xc2\x9b\x7f} *\r", "; c\r; d\r\rTitle\r[A \"\"] e5 *\r\n"}};
}

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += part;
  return text;
}

}  // namespace

TEST_CASE("each game has its exact offset, length and bytes, in every encoding") {
  for (const std::vector<std::string>& parts : files_in_parts()) {
    const std::string text = joined(parts);
    Pieces pieces(text, 1, 3);
    for (const auto& all : {read_all(text, {.keep_text = true}),
                            read_all(PgnReader(pieces.stream, {.keep_text = true}))}) {
      REQUIRE(all.size() + 1 == parts.size());
      std::size_t offset = parts[0].size();
      for (std::size_t at = 0; at < all.size(); offset += parts[++at].size()) {
        CHECK(all[at].location.offset == offset);
        CHECK(all[at].location.length == parts[at + 1].size());
        CHECK(all[at].location.number == at + 1);
        CHECK(all[at].text == parts[at + 1]);
      }
    }
    CHECK(read_all(text).at(0).text.empty());
  }
}

TEST_CASE("games that are skipped have the same bytes") {
  struct Skipper : PgnVisitor {
    std::vector<std::string> parts;

    PgnStep begin_moves(const Position& /*start*/) override { return PgnStep::skip; }

    void end_game(const PgnGameEnd& end) override { parts.emplace_back(end.text); }
  };

  for (const std::vector<std::string>& parts : files_in_parts()) {
    Skipper skipper;
    skipper.parts = {parts[0]};
    for (PgnReader reader(joined(parts), {.keep_text = true}); reader.read_game(skipper);) {
    }
    CHECK(skipper.parts == parts);
  }
}

TEST_CASE("a reader that seeks a game reads it as it was, in any order") {
  for (const std::vector<std::string>& parts : files_in_parts()) {
    const std::string text = joined(parts);
    const std::vector<PgnGame> all = read_all(text);
    // The reader's offsets count from where it began.
    std::istringstream stream("skipped" + text);
    stream.ignore(7);
    PgnReader of_stream(stream, {.keep_text = true});
    PgnReader of_text(text, {.keep_text = true});
    for (PgnReader* const reader : {&of_stream, &of_text}) {
      for (const std::size_t at : {2U, 1U, 2U, 2U, 1U}) {
        REQUIRE(reader->seek(all[at].location));
        const PgnGame game = reader->read_game().value();
        CHECK(outline({game}) == outline({all[at]}));
        CHECK(game.location == all[at].location);
        CHECK(game.text == parts[at + 1]);
      }
      REQUIRE(reader->seek({.offset = all[0].location.offset}));
      CHECK(movetext(reader->read_game().value()) == movetext(all[0]));
      REQUIRE(reader->seek({.offset = text.size()}));
      CHECK_FALSE(reader->read_game());
    }
  }
}

TEST_CASE("a pipe refuses to seek, and reads on") {
  Pieces pipe("1. e4 * 1. d4 *", 1, 1);
  PgnReader reader(pipe.stream);
  CHECK(reader.seek({.offset = 8}).error().code() == ErrorCode::read_failed);
  CHECK(outline(read_all(std::move(reader))) == "e2e4 * | d2d4 *");
}

TEST_CASE("a range-for goes over the games that are left") {
  static_assert(std::input_iterator<PgnReader::Iterator>);
  PgnReader reader("1. e4 * 1. d4 * 1. e5 *");
  REQUIRE(reader.read_game());
  std::vector<PgnGame> rest;
  for (PgnGame& game : reader) rest.push_back(std::move(game));
  CHECK(outline(rest) == "d2d4 * | * error not_how_piece_moves@1:20");
}

}  // TEST_SUITE("PGN locations")
