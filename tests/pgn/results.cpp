// Results as people write them, and the Result tag against the record's field.

#include <chessrules/pgn.hpp>
#include <string>

#include "../support/test.hpp"
#include "games.hpp"
#include "readings.hpp"
#include "round_trip.hpp"

TEST_SUITE("PGN results") {

using namespace games;

TEST_CASE("a result may be joined to its move, hold spaces and any dash, and end a sentence") {
  const std::pair<std::string, std::string> spellings[] = {
      {"1-0", "1-0"},           {"0‑1", "0-1"},       {"1 - 0", "1-0"},       {"0 –1", "0-1"},
      {"1/2 - 1/2", "1/2-1/2"}, {"½ : ½", "1/2-1/2"}, {"0,5-0,5", "1/2-1/2"}, {"1－0.", "1-0"},
      {"0.5 - 0.5", "1/2-1/2"}, {"1\n- 0", "1-0"}};
  for (const auto& [written, meant] : spellings) {
    for (const char* last : {"Nf6 ", "Nf6", "Nf6!", "Nf6\n"}) {
      const std::string text = "1. e4 e5 2. d4 " + (last + written) + "\n1. c4 *";
      const std::string glyph = last[3] == '!' ? "$1 " : " ";
      check_cases({{text, "e2e4 e7e5 d2d4 g8f6" + glyph + meant + " | c2c4 *"}});
      CHECK(visit_all(text, PgnStep::skip).starts_with("#1@1 " + meant + " #2@"));
    }
  }
  check_cases({{"f3 e5 g4 Qh4#0-1", "f2f3 e7e5 g2g4 d8h4 0-1"},
               {"Nf3 Nf6 g3 g6 Bg2 Bg7 0-01-0", "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 1-0"}});
}

TEST_CASE("a result that the standard lacks is unknown, and its tag is kept") {
  for (const std::string result :
       {"0-0", "0–0", "0:0", "1/2-0", "0-1/2", "½-0", "1-1", "+/-", "-/+", "--+", "-:-", "0F-0F"}) {
    for (const std::string& marker : {result, std::string("*")}) {
      const std::string text =
          "[Result \"" + result + "\"] Nf3 Nf6 g3 g6 Bg2 Bg7 " + marker + " {x}\n\n[A \"1\"] *";
      check_cases(
          {{text, "[Result=" + result + "] g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 {x} * | [A=1] *"}});
      const std::string written = to_pgn(read_all(text).at(0)).value();
      CHECK(written.find("[Result \"" + result + "\"]") != std::string::npos);
      CHECK(written.ends_with("Bg7 {x} *\n\n"));
    }
  }
  check_cases({
      {"[Result \"0-0\"] 1-0", "[Result=0-0] * warning conflicting_result@1:16"},
      {"[Result \"1-0\"] e4 1/2-0",
       "[Result=1-0] e2e4 {1/2-0} 1-0 warning conflicting_result@1:19"},
      {"[Result \"+/-\"]\n+/-\n[A \"1\"] 1 / 2 - 1 / 2", "[Result=+/-] * | [A=1] 1/2-1/2"},
      {"e4 0-1/2", "e2e4 {0-1/2} * warning conflicting_result@1:4"},
      {"[Result \"+/-\"] e4 +/- e5 *", "[Result=+/-] e2e4$16 e7e5 *"},
      {"[Result \"1-0 (time)\"] e4 1-0", "[Result=1-0 (time)] e2e4 1-0"},
  });
  check_round_trip(read_all("[Result \"1-0 (time)\"] e4 1-0").at(0));
}

TEST_CASE("an awarded result is read in any spelling, and is never more than a point") {
  CHECK(parse_awarded_result("½ – 0").value() == AwardedResult::half_for_white);
  CHECK(parse_awarded_result("0:0.5").value() == AwardedResult::half_for_black);
  CHECK(parse_awarded_result("1/2").value() == AwardedResult::draw);
  for (const char* text : {"", "*", "1", "0", "1-1", "1-1/2", "1/2-1", "0-0-0", "1-0 x", " * "})
    CHECK_MESSAGE(!parse_awarded_result(text), text);
}

TEST_CASE("a forfeit's plus is the point, and its dash is none") {
  for (const char* text : {"+/-", "+:-", "+-", "+--", "+ – –", "(+)-(-)", " +/- "})
    CHECK_MESSAGE(parse_awarded_result(text).value() == AwardedResult::white_wins, text);
  for (const char* text : {"-/+", "-:+", "-+", "--+", "(-)-(+)", "(–) : (+)"})
    CHECK_MESSAGE(parse_awarded_result(text).value() == AwardedResult::black_wins, text);
  for (const char* text : {"-/-", "- - -", "(-)-(-)"})
    CHECK_MESSAGE(parse_awarded_result(text).value() == AwardedResult::both_lose, text);
  for (const char* text : {"+", "-", "+/+", "(+)-(+)", "(+)", "+/- x"})
    CHECK_MESSAGE(!parse_awarded_result(text), text);
}

TEST_CASE("0-0 is castling unless it stands where only a result can") {
  const std::string tag = "[Result \"0-0\"] ";
  const std::string moves = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 ";
  const auto ending = [](const std::string& text) {
    const std::string all = movetext(read_all(text).at(0));
    return all.substr(all.find("f8g7 ") + 5);
  };
  CHECK(ending(tag + moves + "4. 0-0 0-0 0-0") == "e1g1 e8g8 *");
  CHECK(ending(tag + moves + "4. 0-0 0-0") == "e1g1 *");
  CHECK(ending(tag + moves + "4. 0-0") == "e1g1 *");
  CHECK(ending(tag + moves + "0-0\n\n4... d5 0-0") == "e1g1 d7d5 *");
  CHECK(ending(tag + moves + "0-0\n\n1. e4 *") == "*");
  CHECK(ending(tag + moves + "0-0 *") == "*");
  CHECK(ending(tag + moves + "0-0 0-0") == "*");
  CHECK(ending("[Result \"-/-\"] " + moves + "4. d3 0-0") == "d2d3 {0-0} *");
  CHECK(ending(moves + "0-0") == "{0-0} *");
  CHECK(ending(moves + "4. 0‑0 0-0") == "e1g1 e8g8 *");
  CHECK(ending("Nf3 Nf6 g3 g6 Bg2 Bg7 0-0") == "e1g1 *");
}

}  // TEST_SUITE("PGN results")
