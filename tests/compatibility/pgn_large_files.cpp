#include <chessrules/pgn_parallel.hpp>
#include <sstream>
#include <string>

#include "../support/test.hpp"

TEST_CASE("locating and seeking PGN games") {
  using namespace chessrules;
  PgnReader reader("1. e4 *\n1. d4 d5 *", {.keep_text = true});
  PgnReader::Iterator game = reader.begin();
  ++game;
  const PgnGameLocation second{.offset = 8, .length = 10, .number = 2, .line = 2, .column = 1};
  CHECK((game->location == second && (*game).text == "1. d4 d5 *"));
  CHECK((++game == reader.end()));

  struct FirstMove : PgnVisitor {
    std::string seen;

    void move(const Position& before, Move played) override {
      seen += to_uci(before, played);
      skip_rest_of_game();
    }

    void end_game(const PgnGameEnd& end) override {
      seen += " at " + std::to_string(end.location.offset) + ": " + std::string(end.text);
    }
  } visitor;

  CHECK((reader.seek(second) && reader.read_game(visitor)));
  CHECK(visitor.seen == "d2d4 at 8: 1. d4 d5 *");
}

TEST_CASE("reading PGN on several threads") {
  using namespace chessrules;
  static_assert(max_pgn_threads >= 1024);
  const std::string text = "1. e4 *\n1. d5 *";
  std::istringstream first(text);
  std::istringstream second(text);
  std::istringstream third(text);
  std::size_t moves = 0;
  const auto count = [&](PgnGame& game) { moves += game.main_line.moves.size(); };
  const PgnFileReport file = read_pgn_in_parallel(first, 2, count).value();
  CHECK((file.games == 2 && !file.guessed_encoding && moves == 1));

  const auto length = [](const PgnGame& game) { return game.main_line.moves.size(); };
  const auto stop = [](std::size_t plies, const PgnGameReport& report) {
    CHECK((plies == 1 && report.text == "1. e4 *\n" && report.warnings.empty()));
    return Flow::stop;
  };
  CHECK(transform_pgn_in_parallel(second, 2, length, stop, {.keep_text = true})->games == 1);

  const auto look = [](PgnVisitor& /*copy*/, PgnGameReport& report) {
    CHECK(report.error.has_value() == (report.location.number == 2));
  };
  CHECK(visit_pgn_in_parallel(third, 2, PgnVisitor{}, look)->games == 2);
}
