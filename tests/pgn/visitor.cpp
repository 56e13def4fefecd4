#include <chessrules/pgn.hpp>
#include <string>

#include "../support/test.hpp"
#include "games.hpp"
#include "readings.hpp"

TEST_SUITE("PGN visitor") {

using namespace games;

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

TEST_CASE("a visitor may have the rest of a game skipped, from any call") {
  // Stops each game at its call of that number.
  struct Stopper : PgnVisitor {
    int calls_left = 0;
    int stop_at = 0;
    std::string text;

    void note(std::string_view call) {
      text += call;
      if (--calls_left == 0) skip_rest_of_game();
    }

    // clang-format off
    void begin_game(std::uint64_t /*number*/, std::uint64_t /*line*/) override { calls_left = stop_at; note("<"); }
    void tag(std::string_view /*name*/, std::string_view /*value*/) override { note("t"); }
    PgnStep begin_moves(const Position& /*start*/) override { note("b"); return PgnStep::read; }
    void move(const Position& /*before*/, Move /*played*/) override { note("m"); }
    void null_move(const Position& /*before*/) override { note("z"); }
    void nag(std::uint8_t /*glyph*/) override { note("n"); }
    void comment(std::string_view /*text*/) override { note("c"); }
    PgnStep begin_variation() override { note("("); return PgnStep::read; }
    void end_variation() override { text += ')'; }
    void error(const PgnProblem& /*problem*/) override { text += 'E'; }
    void end_game(const PgnGameEnd& end) override { text += name(end.result); }

    // clang-format on
  };

  const std::string game =
      "[A \"1\"][B \"2\"] {a} 1. e4 {b} {c} e5!?+- (1... -- {d} 2. d4) 2. Nf3 Ke3 1-0 ";
  const std::string all = "<ttbcmccmnn(zcm)m";
  for (std::size_t calls = 1; calls <= all.size(); ++calls) {
    if (all[calls - 1] == ')') continue;
    Stopper stopper;
    std::string expected = all.substr(0, calls);
    stopper.stop_at = static_cast<int>(calls) - (expected.find(')') != std::string::npos ? 1 : 0);
    if (expected.find('(') != std::string::npos && expected.find(')') == std::string::npos)
      expected += ')';
    for (PgnReader reader(game + game); reader.read_game(stopper);) {
    }
    CHECK(stopper.text == repeat(expected + "1-0", 2));
  }
}

TEST_CASE("a visitor knows the Result tag before the moves") {
  struct Labels : PgnVisitor {
    std::string text;

    PgnStep begin_moves(const Position& /*start*/) override {
      (text += name(tagged_result())) += ' ';
      return PgnStep::skip;
    }
  };

  Labels labels;
  for (PgnReader reader("[Result \"½-½\"] e4 1/2 [Result \"0-1\"] e4 0-1 [A \"\"] e4 1-0");
       reader.read_game(labels);) {
  }
  CHECK(labels.text == "1/2-1/2 0-1 * ");
}

TEST_CASE("an annotated visitor gets each move with what follows it, in the file's order") {
  struct Notes : PgnAnnotatedVisitor {
    std::string text;

    void annotated_move(const Position& before, const PgnAnnotatedMove& played) override {
      text += played.move ? to_san(before, *played.move).str() : "pass";
      for (const int glyph : played.nags) (text += '$') += std::to_string(glyph);
      text += '<' + played.comment + "> ";
      if (played.comment == "enough") skip_rest_of_game();
    }

    void other_comment(std::string_view words) override { (text += words) += ' '; }

    void late_nag(std::uint8_t glyph) override { text += "late" + std::to_string(glyph) + ' '; }

    PgnStep begin_variation() override {
      text += "( ";
      return PgnStep::read;
    }

    void end_variation() override { text += ") "; }

    void error(const PgnProblem& /*problem*/) override { text += "error "; }

    void end_game(const PgnGameEnd& /*end*/) override { text += "| "; }
  };

  Notes notes;
  for (PgnReader reader("{a} e4! {b} {c} ({d} d4 {e}) {f} $2 -- Nf3 1-0 {g}\n\n"
                        "1. d4 {h} Ke7 *\n\n1. c4 {enough} c5 {i} Nc3 *");
       reader.read_game(notes);) {
  }
  CHECK(notes.text ==
        "a e4$1<b c> ( d d4<e> ) f late2 pass<> Nf3<g> | d4<h> error | c4<enough> | ");
}

}  // TEST_SUITE("PGN visitor")
