// Several threads must give just what one PgnReader does, wherever the blocks are cut.

#include <algorithm>
#include <bit>
#include <chessrules/pgn_parallel.hpp>
#include <cstddef>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>

#include "../support/random.hpp"
#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN on several threads") {

using namespace games;

namespace {

std::string account_of(const PgnGame& game) {
  const PgnGameLocation& at = game.location;
  std::string text = outline({game}) + '<' + game.text + '>';
  for (const auto number : {at.offset, at.length, at.number, at.line, at.column}) {
    (text += ' ') += std::to_string(number);
  }
  for (const PgnProblem& warning : game.warnings) text += std::to_string(warning.game);
  return text + (game.error ? std::to_string(game.error->game) : "") + '\n';
}

void check_same(const std::string& text, int threads, detail::pgn::BlockSizes sizes,
                PgnOptions options, Pieces::Then then = Pieces::Then::end) {
  std::ostringstream expected_rejects;
  options.rejects = &expected_rejects;
  std::string expected;
  Pieces whole(text, 4096, 4096, then);
  PgnReader reader(whole.stream, options);
  for (const PgnGame& game : reader) expected += account_of(game);

  std::ostringstream rejects;
  options.rejects = &rejects;
  std::string found;
  auto take = [&found](const PgnGame& game) { found += account_of(game); };
  Pieces pipe(text, 100, 100, then);
  const PgnFileReport file =
      detail::pgn::read_records_on_threads<Position>(pipe.stream, threads, sizes, take, options)
          .value();
  INFO(text.substr(0, 4000));
  const bool same = found == expected;
  REQUIRE(same);
  CHECK(rejects.str() == expected_rejects.str());
  CHECK(file.is_utf8 == reader.is_utf8());
}

struct MoveCounter : PgnVisitor {
  int moves = 0;
  std::thread::id thread;

  void move(const Position& /*before*/, Move played) override {
    if (played.to() == Square::h3) throw std::runtime_error("h3");
    ++moves;
    thread = std::this_thread::get_id();
  }
};

}  // namespace

TEST_CASE("any cut of any text gives the games, numbers, lines and problems of one thread") {
  constexpr std::string_view parts[] = {
      "[Event \"a\"]\n[White \"é€\"]\n\n1. e4 e5 2. Nf3 1-0\n\n",
      "[Event \"b\"]\r\n\r\n1. d4 {a\r\nb} d4 *\r\n\r\n",
      "1. c4 * ",
      "1. e4 {\n[Event \"c\"]\n\n1. d4 d5 *\n\n[Event \"d\"]\n} e5 0-1\n",
      "[Event \"e\"] 1. e4 {open\n",
      "; note\n",
      "Title\n",
      "1. e4 e5\n\n",
      "1. e4 (1. d4 1-0) e5 3. d4 *\n",
      "% escaped\n",
      "[Result \"0-0\"] 0-0\n",
      "}"};
  support::Random random(18);
  for (int round = 0; round < support::scaled(300); ++round) {
    std::string text;
    for (int count = random.below(120); count > 0; --count) {
      text += parts[random.chance(60) ? random.below(3)
                                      : random.below(static_cast<int>(std::size(parts)))];
      if (random.below(400) == 0) text += random.chance(50) ? "\xe9" : "\x01";
    }
    if (round % 5 == 0) std::replace(text.begin(), text.end(), '\n', '\r');
    if (round % 50 == 1) text = utf16(std::u16string(text.begin(), text.end()), std::endian::big);
    if (round % 3 == 0) text = repeat(text, 12);
    const auto block = 4 * static_cast<std::size_t>(random.between(2, round % 3 == 0 ? 2000 : 200));
    const std::size_t overlap = block / 4 * static_cast<std::size_t>(random.between(1, 16));
    check_same(text, random.between(1, 4),
               {block, overlap, static_cast<std::size_t>(random.between(1, 8))},
               {.salvage = random.chance(30), .keep_text = random.chance(50)},
               random.chance(10) ? Pieces::Then::fail : Pieces::Then::end);
  }
}

TEST_CASE("a game that is longer than many batches is read whole") {
  const std::string small = repeat("[Event \"a\"]\n\n1. e4 *\n\n", 3000);
  for (const char* filler : {"1. e4 *\n", " ", "x"}) {
    check_same(small + "1. d4 {" + repeat(filler, 100'000) + "} *\n" + small, 3, {8192, 4096, 2},
               {});
  }
}

TEST_CASE("visitors run on other threads, and are handed over in order on the caller's") {
  std::string text;
  constexpr int count = 40'000;
  for (int game = 0; game < count; ++game)
    text += "[Event \"a\"]\n\n1. Nf3 " +
            repeat("Nf6 Ng1 Ng8 Nf3 ", static_cast<std::size_t>(game % 3)) + "*\n\n";
  std::istringstream stream(text);
  int taken = 0;
  bool right = true;
  bool helped = false;
  const auto caller = std::this_thread::get_id();
  const auto take = [&](const MoveCounter& counter, const PgnGameReport& report) {
    right = right && counter.moves == 1 + (4 * (taken % 3)) &&
            std::this_thread::get_id() == caller &&
            report.location.line == 1U + (4 * static_cast<unsigned>(taken));
    helped = helped || counter.thread != caller;
    ++taken;
  };
  CHECK(visit_pgn_in_parallel(stream, 4, MoveCounter(), take).value().games == count);
  CHECK(right);
  CHECK(helped);
}

TEST_CASE(
    "the caller may stop, an exception reaches it in turn, and a bad number of threads is "
    "refused") {
  const std::string games = repeat("1. e4 *\n", 50'000);
  std::istringstream stream(games + "1. h3 *\n" + games);
  int taken = 0;
  const auto count = [&taken](const MoveCounter& /*counter*/, const PgnGameReport& /*report*/) {
    ++taken;
  };
  CHECK_THROWS_AS(static_cast<void>(visit_pgn_in_parallel(stream, 2, MoveCounter(), count)),
                  std::runtime_error);
  CHECK(taken == 50'000);

  std::istringstream again(games);
  const auto first_move = [](const PgnGame& game) {
    return to_san(game.start, *game.main_line.moves.at(0).move);
  };
  const auto until_9000 = [](const MoveString& move, const PgnGameReport& report) {
    return move == "e4" && report.location.number < 9000 ? Flow::proceed : Flow::stop;
  };
  CHECK(transform_pgn_in_parallel(again, 2, first_move, until_9000).value().games == 9000);

  for (const int threads : {0, max_pgn_threads + 1}) {
    CHECK(read_pgn_in_parallel(again, threads, [](PgnGame& /*game*/) {}).error().code() ==
          ErrorCode::threads_out_of_range);
  }
}

}  // TEST_SUITE("PGN on several threads")
