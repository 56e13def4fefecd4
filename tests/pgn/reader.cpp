// The PGN reader, on texts whose meaning follows from the standard.

#include <chessrules/pgn.hpp>
#include <cstddef>

#include "../support/test.hpp"
#include "games.hpp"
#include "readings.hpp"

TEST_SUITE("PGN reader") {

using namespace games;
using namespace std::string_literals;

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

TEST_CASE("nothing is dropped or repaired without a warning") {
  check_cases({
      {"My games\n1. Round one\n[A \"1\"] *", "[A=1] * warning stray_text@1:1"},
      {"1 2 3 4 5\n1. e4 *", "e2e4 * warning stray_text@1:1"},
      {"e4 openings\n\n1. e4 *", "e2e4 * warning stray_text@1:1"},
      {"; a\n{b}\n[A \"1\"] * 1-0\n-- \nbye",
       "[A=1] {a} * warning stray_text@2:1 warning stray_text@3:11"},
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
      {"[A \"\x1b[2J\t\"] {\x7f\x01} *",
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
      {"1. e4 ((1. d4)) *", "e2e4 * error invalid_variation@1:8"},
      {"1. e4 $256 *", "e2e4 * error unexpected_token@1:7"},
      {"1. e4 [%clk 0:01] *", "e2e4 * error unexpected_token@1:7"},
      {"1. e4 2-1", "e2e4 * error unexpected_token@1:7"},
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

TEST_CASE("a game keeps nothing of the one before it in a range-for") {
  const std::string text =
      "[A \"1\"][B \"2\"][C \"3\"] e4 {a} (d4) e5 {b} *\n[A \"1\"][C \"2\"][B \"3\"][C \"4\"] c4 "
      "c5 {c} *\n[B \"5\"] *";
  std::vector<PgnGame> copies;
  for (const PgnGame& game : PgnReader(text)) copies.push_back(game);
  CHECK(outline(copies) ==
        "[A=1] [B=2] [C=3] e2e4 {a} ( d2d4 ) e7e5 {b} * | [A=1] [C=4] [B=3] c2c4 c7c5 {c} * "
        "warning invalid_tag@2:22 | [B=5] *");
}

TEST_CASE("a variation starts from the right position however long the game is") {
  for (const std::size_t rounds : {15U, 16U, 127U, 128U, 129U, 330U}) {
    std::string text;
    for (std::size_t round = 0; round < rounds; ++round) {
      text += std::to_string((2 * round) + 1) + ". Nf3 Nf6 " + std::to_string((2 * round) + 2) +
              ". Ng1 Ng8 ";
    }
    const PgnGame game = read_all(text + "(Nh5 e4 Nf4) e4 *").at(0);
    CHECK(
        (!game.error && game.warnings.empty() && game.main_line.moves.size() == (4 * rounds) + 1));
  }
}

TEST_CASE("a record has a repeated tag once, even after a tag that was refused") {
  const PgnGame game =
      PgnReader("[A \"1\n[B \"2\"]\n[B \"3\"]\n[A \"4\"]\n[A \"5\"]\n\n*").read_game().value();
  CHECK(game.error);
  CHECK(game.tags == std::vector<PgnTag>{{"B", "3"}, {"A", "5"}});
}

TEST_CASE("a byte-order mark takes a column, but for at the start of a line") {
  const auto column = [](const std::string& text) {
    PgnReader reader(text);
    std::optional<PgnGame> game = reader.read_game();
    while (!game.value().error) game = reader.read_game();
    return game->error->column;
  };
  CHECK(column("\xef\xbb\xbf\xef\xbb\xbf"
               "1. e5 *") == 4);
  CHECK(column("1. e4 *\xef\xbb\xbf"
               "1. e5 *") == 12);
}

}  // TEST_SUITE("PGN reader")
