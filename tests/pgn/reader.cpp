// The PGN reader, on texts whose meaning follows from the standard.

#include "../support/test.hpp"
#include "games.hpp"

#include <fstream>
#include <sstream>

using namespace games;
using namespace std::string_literals;

namespace {

struct Case {
  std::string_view text;
  std::string_view expected;
};

// However the text is cut into pieces.
void check_cases(std::initializer_list<Case> cases, const PgnOptions& options = {}) {
  for (const Case& one : cases) {
    INFO(one.text);
    CHECK(outline(one.text, options) == one.expected);
    Pieces bytes(std::string(one.text), 1, 1);
    CHECK(outline(read_all(PgnReader(bytes.stream, options))) == one.expected);
  }
}

struct Log : PgnVisitor {
  PgnStep moves_step = PgnStep::read;
  std::string text;

  void begin_game(std::uint64_t number, std::uint64_t line) override {
    text += '#' + std::to_string(number) + '@' + std::to_string(line) + ' ';
  }

  PgnStep begin_moves(const Position& /*start*/) override { return moves_step; }

  void move(const Position& before, Move played) override {
    text += to_uci(before, played).str() + ' ';
  }

  void error(const PgnProblem& problem) override { text += brief(problem) + ' '; }

  void end_game(const PgnGameEnd& end) override {
    (text += name(end.result)) += end.refused ? "! " : " ";
  }
};

std::string visit_all(std::string_view text, PgnStep moves_step = PgnStep::read) {
  Log log;
  log.moves_step = moves_step;
  for (PgnReader reader(text); reader.read_game(log);) {
  }
  return log.text;
}

}  // namespace

TEST_CASE("faults reported against other PGN readers") {
  check_cases({
      {"[Result \"0-1\"]\n\n 0-1\n\n", "[Result=0-1] 0-1"},
      {"[Event \"a\"]\n *\n\n[Event \"b\"]\n *\n", "[Event=a] * | [Event=b] *"},
      {"[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. 0-0\nKd7 *\n",
       "[FEN=4k3/8/8/8/8/8/8/4K2R w K - 0 1] e1g1 e8d7 *"},
      {"[Event \"a\"]\n1. d4 d5 *\n[Event \"b\"]\n[Site \"?\"]\n\n1. c4 *\n",
       "[Event=a] d2d4 d7d5 * | [Event=b] [Site=?] c2c4 *"},
  });
  CHECK(visit_all("1. e4 (1. d4 d5) e5 *") == "#1@1 e2e4 e7e5 * ");
}

TEST_CASE("a record keeps comments, glyphs, variations and null moves in their places") {
  check_cases({
      {"{a} 1. e4 $1 $14 {b} {c} ({d} 1. d4 d5 (1... f5) (1... e6) 2. c4) {e} e5 ;f}\n1-0 {g}",
       "{a} e2e4$1$14 {b} {c} ( {d} d2d4 d7d5 ( f7f5 ) ( e7e6 ) c2c4 ) {e} e7e5 {f}} {g} 1-0"},
      {"1. e4 -- (1... e5) 2. d4 (2. Z0) *", "e2e4 -- ( e7e5 ) d2d4 ( -- ) *"},
      {"1.e4!e5?! *", "* error san_syntax@1:3"},
      {"1.e4!! e5?!+- 2.Qh5+= Nc6 ± 3.Bc4 N g6$2$19 4.Qxe5++- *",
       "e2e4$3 e7e5$6$18 d1h5$14 b8c6$16 f1c4$146 g7g6$2$19 h5e5$18 *"},
      {"1. e4 (=) a6 2. e5 d5 3. exd6 e.p. 3… ♞f6 ½–½",
       "e2e4 {(=)} a7a6 e4e5 d7d5 e5d6 g8f6 1/2-1/2"},
      {"1e4\xc2\xa0\x65\x35 2 . Ng1-f3 2. ... b8c6 0:1\x1a", "e2e4 e7e5 g1f3 b8c6 0-1"},
      {"[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 1\"] 1. a8(R) *",
       "[FEN=8/P6k/8/8/8/8/8/K7 w - - 0 1] a7a8rook *"},
      {"1. e4 {x\n% y} e5\n% 2. f4\n*", "e2e4 {x % y} e7e5 *"},
      {"*", "*"},
      {"", ""},
      {" \n%only an escaped line", ""},
  });
  check_cases({{"1. e4 e5 2. Sf3 Sc6 3. Lb5 *", "e2e4 e7e5 g1f3 b8c6 f1b5 *"}},
              {.san = {.letters = PieceLetters::german()}});
  check_cases({{"1. e4 e5 2. Ngf3 *", "e2e4 e7e5 * error san_not_canonical@1:13"}},
              {.san = {.strictness = Strictness::strict}});
}

TEST_CASE("a variation starts from before its move, however long the line") {
  for (const std::size_t rounds : {63U, 64U, 65U, 128U}) {
    const auto all = read_all(repeat("Nf3 Nf6 Ng1 Ng8 ", rounds) + "(Nd5) e4 (d4) e5 *");
    CHECK(movetext(all.at(0)).ends_with("f6g8 ( f6d5 ) e2e4 ( d2d4 ) e7e5 *"));
  }
}

TEST_CASE("tags are read as people write them") {
  check_cases({
      {R"([A "x\"y\\z\w"] [B"]"][ C_1)"
       "\n\"\" ] *",
       R"([A=x"y\z\w] [B=]] [C_1=] *)"},
      {R"([A "x "y" z"] *)", R"([A=x "y" z] * warning invalid_tag@1:1)"},
      {R"([A "C:\"] *)", R"([A=C:\] * warning invalid_tag@1:1)"},
      {"[A \"1\"]\n[A \"2\"] *", "[A=2] * warning invalid_tag@2:1"},
      {"[A? \"1\"] *", "[A_=1] * warning invalid_tag@1:1"},
      {"[A \"1\"]\n;x\n\n[B \"2\"] *", "[A=1] [B=2] {x} *"},
      {"[A \"1\"]\n\n[A \"2\"] *", "[A=1] * warning missing_result@3:1 | [A=2] *"},
      {"[A \"1\n2\"]\n[B \"3\"]\n1. e4 *\n[C \"4\"] *", "[B=3] * error invalid_tag@1:1 | [C=4] *"},
      {"[\"A\"]\n\n1. e4 *\n[C \"4\"] *", "* error invalid_tag@1:1 | [C=4] *"},
      {"[A \"1\n\n[Event \"2\"] *", "* error invalid_tag@1:1 | [Event=2] *"},
      {"[My games]\n[A \"1\"] *", "[A=1] * warning stray_text@1:1"},
  });
}

TEST_CASE("a repeated tag is found among hundreds, and only within its own game") {
  std::string text;
  for (const char* value : {"old", "new"}) {
    for (int number = 0; number < 300; ++number) {
      text += "[Tag" + std::to_string(number) + " \"" + value + "\"]\n";
    }
  }
  const std::vector<PgnGame> all = read_all(text + "*\n[Tag0 \"next\"] *");
  REQUIRE(all.size() == 2);
  REQUIRE(all[0].tags.size() == 300);
  for (std::size_t number = 0; number < 300; ++number) {
    CHECK((all[0].tags[number] == PgnTag{"Tag" + std::to_string(number), "new"}));
  }
  CHECK(brief(all[0].warnings.at(0)) == "invalid_tag@301:1");
  CHECK(all[1].warnings.empty());
}

TEST_CASE("the FEN, SetUp and Variant tags give the start") {
  const auto first = [](const std::string& tags) { return read_all(tags + " *").at(0); };
  const std::string shuffled = "[FEN \"1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1\"]";
  for (const char* spelling : {"Chess960", "chess 960", "Fischerandom", "Fischer Random", "FRC"}) {
    const PgnGame game = first(shuffled + "[Variant \"" + spelling + "\"]");
    CHECK(to_fen(game.start) == "1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1");
    CHECK(game.warnings.empty());
  }
  CHECK(first(shuffled).start.is_chess960());
  CHECK(brief(first(shuffled).warnings.at(0)) == "castling_needs_chess960@1:1");
  const PgnGame repaired = first(shuffled + "[Variant \"From Position\"]");
  CHECK(to_fen(repaired.start) == "1r2k2r/8/8/8/8/8/8/1R2K2R w Kk - 0 1");
  CHECK(repaired.warnings.size() == 1);

  for (const std::string& tags :
       {shuffled + "[SetUp \"0\"]", "[SetUp \"1\"]"s, "[Variant \"960\"]"s}) {
    CHECK(same_position(first(tags).start, Position{}));
    CHECK(first(tags).warnings.at(0).cause.code() == ErrorCode::conflicting_tags);
  }
  const PgnProblem variant = first("\n[Variant \"Atomic\"]").error.value();
  CHECK(brief(variant) == "unsupported_variant@2:1");
  CHECK(variant.cause.message().find("Atomic") != std::string::npos);
  CHECK(brief(first("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]").error.value()) == "missing_king@1:1");
}

TEST_CASE("nothing is dropped or repaired without a warning") {
  check_cases({
      {"My games\n1. Round one\n[A \"1\"] *", "[A=1] * warning stray_text@1:1"},
      {"1 2 3 4 5\n1. e4 *", "e2e4 * warning stray_text@1:1"},
      {"e4 openings\n\n1. e4 *", "e2e4 * warning stray_text@1:1"},
      {"; a\n{b}\n[A \"1\"] * 1-0\n-- \nbye",
       "[A=1] * warning stray_text@1:1 warning stray_text@3:11"},
      {"1. e4 *\n\n{a} 1. d4 *", "e2e4 * | {a} d2d4 *"},
      {"1. e4 e5\n\n1. d4\n\n1. d5 *", "e2e4 e7e5 * warning missing_result@3:1 | d2d4 d7d5 *"},
      {"[A \"1\"] {a\n\n*\n[Event \"b\"] *",
       "[A=1] {a *} * warning unclosed_comment@1:9 warning missing_result@4:1 | [Event=b] *"},
      {"[FEN \"x\"] {a\n[Event \"b\"] e4 *",
       "[FEN=x] * warning unclosed_comment@1:11 error fen_unknown_piece@1:1 | [Event=b] e2e4 *"},
      {"1. e4 {a\n\n*\n[Event \"b\"] {c} *",
       "e2e4 {a *} * warning unclosed_comment@1:7 warning missing_result@4:1 | [Event=b] {c} *"},
      {"1. e4 e5 3. f4 d5 4. d4 *", "e2e4 e7e5 f2f4 d7d5 d2d4 * warning wrong_move_number@1:10"},
      {"1. e4 ($5 1. d4) *", "e2e4 ( d2d4$5 ) * warning unexpected_token@1:8"},
      {"1. e4 ({a}) *", "e2e4 {a} * warning invalid_variation@1:11"},
      {"1. e4 (1. d4 1-0) *", "e2e4 ( d2d4 {1-0} ) * warning unexpected_token@1:14"},
      {"[Result \"1-0\"] 0-1", "[Result=1-0] 1-0 warning conflicting_result@1:16"},
      {"[Result \"*\"] 0-1", "[Result=*] 0-1 warning conflicting_result@1:14"},
      {"f3 e5 g4 Qh4 1-0", "f2f3 e7e5 g2g4 d8h4 1-0 warning conflicting_result@1:14"},
      {"[A \"\x1b[2J\t\"] {\x7f\xc2\x9b} *",
       "[A=�[2J ] {��} * warning control_character@1:1 warning control_character@1:13"},
  });
  CHECK(read_all("1. e4 " + repeat("() ", 500) + "*").at(0).warnings.size() == 100);
}

TEST_CASE("a bad game keeps its moves so far, and never costs the next") {
  check_cases({
      {"1. e4 {é} e5\n2. x {1-0} Nf6 (2... a6 *) 0-1 1. d4 *",
       "e2e4 {é} e7e5 0-1 error san_syntax@2:4 | d2d4 *"},
      {"1. e4 {é} xyz\n[A \"1\"] *", "e2e4 {é} * error san_syntax@1:11 | [A=1] *"},
      {"1. e4 (1. d4 d5 (1... x)) e5 *\n1. c4 *",
       "e2e4 ( d2d4 d7d5 ) * error san_syntax@1:23 | c2c4 *"},
      {"1. e4 (1. d4 1-0\n1. c4 *", "e2e4 ( d2d4 ) 1-0 error invalid_variation@1:14 | c2c4 *"},
      {"1. e4 (1. d4\n[A \"1\"] *", "e2e4 ( d2d4 ) * error invalid_variation@2:1 | [A=1] *"},
      {"1. e4 ) *", "e2e4 * error invalid_variation@1:7"},
      {"1. e4 ((1. d4)) *", "e2e4 * error invalid_variation@1:8"},
      {"1. e4 $256 *", "e2e4 * error unexpected_token@1:7"},
      {"1. e4 [%clk 0:01] *", "e2e4 * error unexpected_token@1:7"},
      {"1. e4 1-1", "e2e4 * error unexpected_token@1:7"},
      {"1. e4 f6 2. Qh5+ -- *", "e2e4 f7f6 d1h5 * error pass_in_check@1:18"},
      {"1. e4 \0\0 * e5 *\n[A \"1\"] *"s, "e2e4 * error control_character@1:7 | [A=1] *"},
      {"(\xb5/\xfd\x04\x01 * \x02\x03\n[x\"\n[A \"1\"] *",
       "* error control_character@1:1 | [A=1] *"},
      {"Dear reader", "* error stray_text@1:1"},
  });
  const PgnProblem pinned =
      read_all("1. e4 *\n\n1. e4 e5 2. d4 Bb4+ 3. Nc3 a6 4. Nd5 *").at(1).error.value();
  CHECK(pinned.game == 2);
  CHECK(pinned.cause.article() == "3.9");
  CHECK(pinned.cause.squares().contains(Square::b4));
  CHECK(pinned.cause.message().starts_with("Move 4. \"Nd5\""));
}

TEST_CASE("a visitor may skip a game or its variations, which are then not checked") {
  const std::string text =
      "[A \"1\"]\n1. e4 (1. Ke7 {)} (1. x 1-0)) e5 1-0\n\n1. d4 d5\n\n1. c4 0-1";
  CHECK(visit_all(text) == "#1@1 e2e4 e7e5 1-0 #2@4 d2d4 d7d5 * #3@6 c2c4 0-1 ");
  CHECK(visit_all(text, PgnStep::skip) == "#1@1 1-0 #2@4 * #3@6 0-1 ");
  CHECK(visit_all("1. e4 e5 2. f4 d5 1/2-1/2 1. d4 d5 2. c4 e6 0-1", PgnStep::skip) ==
        "#1@1 1/2-1/2 #2@1 0-1 ");
  CHECK(visit_all("1. e4 (1. d4 1-0") == "#1@1 e2e4 invalid_variation@1:14 1-0! ");
  CHECK(visit_all("1. e4 (\x01) *") == "#1@1 e2e4 control_character@1:8 *! ");
}

TEST_CASE("a visitor need override only the calls that it wants") {
  struct Variations : PgnVisitor {
    int count = 0;

    PgnStep begin_variation() override {
      ++count;
      return PgnStep::read;
    }
  } variations;

  PgnReader reader("[A \"1\"] 1. e4 $1 {a} (1. d4 -- (1... d5)) e5 *");
  CHECK(reader.read_game(variations));
  CHECK(variations.count == 2);
  CHECK_FALSE(reader.read_game(variations));
}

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

TEST_CASE("each limit admits its own size, and refuses one more") {
  const std::string next = "\n[Event \"b\"] *";
  const auto refuses = [&next](const std::string& text, const PgnLimits& limits) {
    const auto all = read_all(text + next, {limits});
    REQUIRE(all.size() == 2);
    CHECK_FALSE(all[1].error);
    return all[0].error && all[0].error->cause.code() == ErrorCode::limit_exceeded;
  };
  for (const std::size_t over : {0U, 1U}) {
    const std::string ten(10 + over, 'x');
    CHECK(refuses("e4 {" + ten + "} *", {.max_token_bytes = 10}) == (over == 1));
    CHECK(refuses("[A \"" + ten + "\"] *", {.max_token_bytes = 10}) == (over == 1));
    CHECK(refuses("[A \"123456789\"] {" + ten + "} *", {.max_game_text_bytes = 20}) == (over == 1));
    CHECK(refuses("e4 $1 (d4) {} " + repeat("e5 ", over) + "*", {.max_game_items = 5}) ==
          (over == 1));
    CHECK(refuses("[A \"\"][B \"\"]" + repeat("[C \"\"]", over) + "\n\n*", {.max_tags = 2}) ==
          (over == 1));
    CHECK(refuses("e4 " + repeat("(e4 ", 1000 + over) + repeat(")", 1000 + over) + "*", {}) ==
          (over == 1));
    CHECK(refuses("e4 " + std::string(255 + over, '.') + " *", {}) == (over == 1));
  }
  CHECK(refuses("e4 {" + std::string(1'100'000, 'x'), {}));
}

TEST_CASE("no depth of nesting overflows the stack") {
  constexpr std::size_t depth = 30'000;
  const std::string text = "e4 " + repeat("(e4 ", depth) + repeat(")", depth) + "*";
  PgnGame game = PgnReader(text, {{.max_nesting = depth}}).read_game().value();
  REQUIRE_FALSE(game.error);
  PgnGame copy;
  copy = game;
  const std::string written = to_pgn(copy).value();
  CHECK(std::count(written.begin(), written.end(), '(') == depth);
  game.main_line = std::move(game.main_line.moves[0].variations[0]);
  CHECK(game.main_line.moves.size() == 1);
}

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

TEST_CASE("clock and evaluation commands are read from comments") {
  CHECK(find_pgn_command("[%clkx 1] [%cal Ga1a2, Rb1b2 ]", "cal") == "Ga1a2, Rb1b2");
  CHECK_FALSE(find_pgn_command("[%clkx 1] [%clk 2", "clk"));
  CHECK(find_pgn_clock("x [%clk\n1:02:03.45]").value().count() == 3'723'450);
  CHECK(find_pgn_clock("[%clk 1:00:00][%emt 0:07]", "emt").value().count() == 7000);
  for (const char* bad :
       {"", "[%clk]", "[%clk 1:]", "[%clk 1:2:3:4]", "[%clk 99999999999]", "[%clk 1.]"}) {
    CHECK_FALSE(find_pgn_clock(bad));
  }
  CHECK(find_pgn_evaluation("[%eval -0.35]") == PgnEvaluation{.centipawns = -35});
  CHECK(find_pgn_evaluation("[%eval +1.2,18]") == PgnEvaluation{.centipawns = 120, .depth = 18});
  CHECK(find_pgn_evaluation("[%eval #-3]") == PgnEvaluation{.mate_in = -3});
  CHECK_FALSE(find_pgn_evaluation("[%eval #1.5]"));
}
