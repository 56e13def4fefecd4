// Each fast path of the reader against the general code, and skipping against reading, on texts
// that are put together from good and bad parts.

#include <array>
#include <chessrules/pgn.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "../support/random.hpp"
#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("PGN fast paths") {

using namespace games;
using detail::pgn::FastPaths;

namespace {

// Writes down every call, and apart from those where the games are.
struct Transcript final : PgnVisitor {
  PgnStep moves_step = PgnStep::read;
  PgnStep variation_step = PgnStep::read;
  std::string calls;
  std::string games;

  void note(char kind, std::string_view text) { ((calls += kind) += text) += ' '; }

  // clang-format off
  void tag(std::string_view tag_name, std::string_view value) override { note('[', tag_name); note('"', value); }
  PgnStep begin_moves(const Position& /*start*/) override { return moves_step; }
  void move(const Position& /*before*/, Move played) override { note('m', std::to_string(played.stable_code())); }
  void null_move(const Position& /*before*/) override { note('z', ""); }
  void nag(std::uint8_t glyph) override { note('$', std::to_string(glyph)); }
  void comment(std::string_view text) override { note('{', text); }
  PgnStep begin_variation() override { note('(', ""); return variation_step; }
  void end_variation() override { note(')', ""); }
  void warning(const PgnProblem& problem) override { note('w', brief(problem) + problem.cause.message()); }
  void error(const PgnProblem& problem) override { note('e', brief(problem) + problem.cause.message()); }

  // clang-format on

  void end_game(const PgnGameEnd& end) override {
    note('|', std::to_string(end.position.hash()));
    games += std::to_string(end.location.offset) + '+' + std::to_string(end.location.length) + ' ';
    (games += name(end.result)) += ' ';
  }
};

Transcript transcript_of(std::string_view text, const PgnOptions& options, FastPaths fast_paths,
                         PgnStep moves_step, PgnStep variation_step = PgnStep::read) {
  Transcript transcript;
  transcript.moves_step = moves_step;
  transcript.variation_step = variation_step;
  detail::pgn::GameReader<Position> reader(detail::TextInput(text), options, fast_paths);
  while (reader.read_game(transcript, transcript)) {
  }
  return transcript;
}

void check_all_ways_agree(const std::string& text, const PgnOptions& options = {}) {
  using enum PgnStep;
  INFO(text);
  const Transcript general = transcript_of(text, options, FastPaths::off, read);
  const Transcript fast = transcript_of(text, options, FastPaths::on, read);
  REQUIRE(fast.calls == general.calls);
  REQUIRE(fast.games == general.games);
  REQUIRE(transcript_of(text, options, FastPaths::on, skip).games == general.games);
  if (text.find('(') == std::string::npos) return;
  REQUIRE(transcript_of(text, options, FastPaths::on, read, skip).games == general.games);
}

// clang-format off
const std::vector<std::string> movetext_parts = {
    "Nf3", "Nc6", "Nc6!?", "Nf3!!!", "Ke3", "Nf9", "Nxf3", "O-O", "0-0", "--", "N", "f3", "x", "D",
    "2.", "2...", "2.Nf3", "1.", "3.", "2", "...", ",", "$1", "+/-", "+", "(?)", "(=)",
    "{a}", "{ }", "{ a\tb }", "{a {b} c}", "{1-0}", "{\n[Event \"x\"]", "{", "}", ";c\n", "\n%c\n", "(", ")",
    "(1. d4)", "1-0", "1 - 0", "0.5 - 0.5", "1/2-0", "*", "(+)-(-)", "\n", "\n\n", "\nTitle", "\n\n1. d4",
    "[", "[A \"1\"]", "\xc2\xa0", "\1"};
// clang-format on

}  // namespace

TEST_CASE("any two parts of movetext read alike in every way, wherever they stand") {
  for (const std::string start : {"[A \"1\"]\n", "1. e4 e5 ", "1. e4 e5 (1... c5 "}) {
    for (const std::string& first : movetext_parts) {
      for (const std::string& second : movetext_parts) {
        check_all_ways_agree(start + first + ' ' + second + " \n1. c4 0-1\n[B \"2\"] *");
      }
    }
  }
}

TEST_CASE("longer texts read alike in every way, under any options") {
  const std::vector<std::string> starts = {
      "",
      "[Result \"0-0\"]\n\n",
      "[Result \"+/-\"] ",
      "[Result \"(+)-(-)\"]\n",
      "[FEN \"r3k2r/8/8/8/8/8/8/R3K1NR w KQkq - 0 1\"] ",
      "[FEN \"4k1n1/8/8/8/8/8/8/4K1N1 b - - 0 65534\"] 1... Nf6 2. Nf3 Ng8 "};
  const std::vector<std::string> gaps = {" ", " ", " ", "", "\n", "\r\n", "\r", "\n\n", "  ", "\t"};
  const std::vector<std::string> moves = {"1. Nf3", "Nf6", "2. Ng1", "2... Ng8", "3.Nf3", "Nf6"};
  support::Random random(37);
  for (int round = 0; round < support::scaled(6000); ++round) {
    std::string text;
    for (int game = random.between(1, 2); game > 0; --game) {
      text += random.pick(starts);
      std::size_t played = 0;
      for (int count = random.below(9); count > 0; --count) {
        text += random.chance(55) ? moves[played++ % moves.size()] : random.pick(movetext_parts);
        text += random.pick(gaps);
      }
    }
    PgnOptions options{.salvage = random.chance(30)};
    if (random.chance(20))
      options.limits.max_game_items = static_cast<std::size_t>(random.below(12));
    if (random.chance(10))
      options.limits.max_game_text_bytes = static_cast<std::size_t>(random.below(16));
    if (random.chance(10))
      options.limits.max_token_bytes = static_cast<std::size_t>(random.below(9));
    if (random.chance(10)) options.encoding = ChessFileEncoding::windows_1252;
    check_all_ways_agree(text, options);
  }
}

TEST_CASE("any byte reads alike in every way, at any place of a plain game") {
  const std::string game = "[Ab \"c\"]\n[D \"\"]\n1. e4 e5 2.Nf3! {a b} 2... Nc6\nBc4 1-0\n1. d4 *";
  for (std::size_t at = 0; at < game.size(); ++at) {
    for (const char byte :
         std::string_view("\0\t\n\r\x1a !\"#$%()*+,-./01:;<=OZ[\\]_`az{|}~\x7f\x85\xbd", 41)) {
      check_all_ways_agree(std::string(game).replace(at, 1, 1, byte));
    }
  }
}

TEST_CASE("what stops plain text does so at any place in its blocks") {
  for (std::size_t padding = 0; padding < 140; ++padding) {
    const std::string filler(padding, 'x');
    for (const char* rest : {"} 0-1 {", "{} 0-1}", "\n[Event \"a\"] 0-1 {", "\n", "1-0"}) {
      check_all_ways_agree("e4 e5 {" + filler + rest + "} d4 1-0 c4 *");
    }
    for (const char* rest : {"O-O 1-0", "1\r\n- 0", "\r\n\r\n", "\nTitle\n\n", "e5\nTitle x\n\n"}) {
      check_all_ways_agree("e4 e5 " + std::string(padding, ' ') + rest + "1. c4 *");
    }
  }
  check_all_ways_agree("e4 {a {b" + std::string(5000, 'x') + "{c} 0-1 d4 } 1-0 c4 *");
}

TEST_CASE("any two tags read alike in every way") {
  // clang-format off
  const std::vector<std::string> tags = {
      "[Event \"a\"]", "[Site \"abcd\"]", "[Site \"abcde\"]", "[Result \"1-0\"]", "[SetUp \"1\"]", "[A1 \"b\"]",
      "[ \"a\"]", "[A \"\\\"\"]", "[A \"a\" ]", "[A\"a\"]", "[A \"a\"", "[A \"\t\"]", "[A \"\xe9\"]", "A \"a\"]",
      "[Abcdefghijklmnop \"\"]", "[Abcdefghijklmnopq \"\"]", "[Abcdefghi \"\"]", "{a}", ";", "note"};
  // clang-format on
  for (const std::string& first : tags) {
    for (const std::string& second : tags) {
      for (const char* gap : {"", "\n", "\r\n", "\r", "\n\n"}) {
        const std::string game = first + gap + second + gap + "[Site \"b\"]\n\n1. e4 *\n";
        check_all_ways_agree(game + game);
      }
      for (const PgnLimits limits :
           {PgnLimits{.max_token_bytes = 4}, {.max_game_text_bytes = 14}, {.max_tags = 1}}) {
        check_all_ways_agree(first + '\n' + second + "\n*", {limits});
      }
    }
  }
}

TEST_CASE("the words around a fault are those of its line, whatever stands among them") {
  const std::vector<std::string> asides = {"",         "{Ke3 (}", "$1",    "+/-", ";Ke3 )\n",
                                           "\n%Ke3\n", "(?)",     "{1-0}", "\r\n"};
  const std::vector<std::string_view> line = {"1.", "Nf3", "Nf6", "2.", "Ng1", "Ng8", "3.", "d4"};
  support::Random random(43);
  for (int round = 0; round < support::scaled(300); ++round) {
    std::vector<std::string_view> words = line;
    words[random.pick(std::array<std::size_t, 5>{1, 2, 4, 5, 7})] = "Qh5";
    const bool in_variation = random.chance(50);
    std::string text = in_variation ? "[A \"1. c4\"] 1. e4 (" : "";
    for (const std::string_view word : words) {
      (text += word) += ' ';
      if (word != "1.") text += random.pick(asides) + ' ';  // A mark needs a move before it.
      if (word == "Nf3" && random.chance(50)) text += "(1. g3 g6 (1... b6)) ";
    }
    text += in_variation ? ") e5 *" : "*";
    INFO(text);
    const PgnProblem fault = read_all(text).at(0).error.value();
    CHECK(PgnReader::words_around(text, fault) == words);
  }
}

TEST_CASE("move numbers are checked to move 600 and past it") {
  const auto numbered = [](int last, int wrong) {
    std::string text;
    for (int number = 1; number <= last; ++number) {
      text += std::to_string(number == wrong ? number + 1 : number);
      text += number % 2 == 1 ? ". Nf3 Nf6\n" : ". Ng1 Ng8\n";
    }
    return text + '*';
  };
  for (const int wrong : {9, 10, 99, 100, 567, 568, 569, 599, 600, 601, 1001, 0}) {
    const std::string text = numbered(wrong == 0 ? 1100 : wrong + 40, wrong);
    const PgnGame game = read_all(text).at(0);
    CHECK(std::ssize(game.main_line.moves) == (wrong == 0 ? 2200 : 2 * (wrong + 40)));
    REQUIRE(game.warnings.size() == (wrong == 0 ? 0 : 1));
    if (wrong != 0)
      CHECK(brief(game.warnings[0]) == "wrong_move_number@" + std::to_string(wrong) + ":1");
  }
  for (int first = 560; first < 602; ++first) {
    std::string text = "[FEN \"4k1n1/8/8/8/8/8/8/4K1N1 w - - 0 " + std::to_string(first) + "\"] ";
    for (int move = 0; move < 40; ++move)
      text += std::to_string(first + move) + (move % 2 == 0 ? ". Nf3 Nf6 " : ". Ng1 Ng8 ");
    check_all_ways_agree(text + '*');
  }
}

}  // TEST_SUITE("PGN fast paths")
