#include <chessrules/study.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "../support/test.hpp"
#include "trees.hpp"

TEST_SUITE("Merging move trees") {

using namespace trees;
using Nodes = std::vector<PgnNode>;

TEST_CASE("merging adds what is new, and nothing twice") {
  PgnTree tree = tree_of("[White \"Tal\"] {s} 1. e4 $1 {a} e5 1-0");
  const PgnGame game =
      game_of("[White \"x\"] {s} {t} 1. e4 $1 $14 {b} {a} ({c} 1. d4 (1. c4)) {d} c5 2. -- d6 0-1");
  for (int time = 0; time < 2; ++time) {
    CHECK(tree.numbered_san(tree.merge(game).value()) == "1.e4 c5 2.-- d6");
    CHECK(text_of(tree) ==
          "{s} {t} 1. e4 $1 $14 {a} {b} ({c} 1. d4) {d} (1. c4) 1... e5 (1... c5 2. -- d6) 1-0");
  }
  CHECK(tree.tag("White") == "Tal");
}

TEST_CASE("a variation that repeats its move is folded into it, behind the main line") {
  PgnTree tree;
  REQUIRE(tree.merge(game_of("1. e4 (1. e4 {x} c5) e5 *")));
  CHECK(text_of(tree) == "1. e4 {x} 1... e5 (1... c5) *");
}

TEST_CASE("the options leave out variations, annotations and deep moves") {
  const PgnGame game = game_of("{s} 1. e4! {a} (1. d4 d5 2. c4) e5 2. f4 *");
  const auto merged = [&](const PgnMergeOptions& options) {
    PgnTree tree;
    const PgnNode end = tree.merge(game, options).value();
    CHECK(end == tree.line_end(tree.root()));
    return text_of(tree);
  };
  CHECK(merged({.variations = false}) == "{s} 1. e4 $1 {a} 1... e5 2. f4 *");
  CHECK(merged({.annotations = false}) == "1. e4 (1. d4 d5 2. c4) 1... e5 2. f4 *");
  CHECK(merged({.max_depth = 2}) == "{s} 1. e4 $1 {a} (1. d4 d5) 1... e5 *");
  CHECK(merged({.max_depth = 0}) == "{s} *");
}

TEST_CASE("a game from another start joins the tree at that position") {
  PgnTree tree = tree_of("1. d4 (1. c4 e6 2. d4) e6 2. c4 *");
  const PgnGame game = game_of(
      "[FEN \"rnbqkbnr/pppp1ppp/4p3/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 9 30\"] {here} 30... d5 *");
  CHECK(tree.numbered_san(tree.merge(game).value()) == "1.d4 e6 2.c4 d5");
  REQUIRE(tree.merge_at(node_at(tree, "c4 e6 d4"), game));
  CHECK(text_of(tree) == "1. d4 (1. c4 e6 2. d4 {here} 2... d5) 1... e6 2. c4 {here} 2... d5 *");
  CHECK(tree.merge_at(tree.root(), game).error().code() == ErrorCode::position_not_in_tree);
  CHECK(PgnTree().merge(game).error().message() ==
        "The game starts from rnbqkbnr/pppp1ppp/4p3/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 9 30, "
        "which is not in the tree.");
}

TEST_CASE("a refused merge changes nothing") {
  PgnTree tree = tree_of("1. e4 *");
  CHECK_FALSE(tree.merge(game_of("1. d4 d4 *")));
  PgnGame game = game_of("{s} 1. e4 {a} e5 (1... c5 2. c3) *");
  game.main_line.moves[1].variations[0].moves[1].move = game.main_line.moves[0].move;
  CHECK_FALSE(tree.merge(game));
  CHECK(text_of(tree) == "1. e4 *");
}

TEST_CASE("a move with many comments still gets each once, also after they are edited") {
  PgnTree tree;
  PgnGame game = game_of("1. e4 *");
  std::vector<std::string> expected;
  for (int number = 0; number < 100; ++number) {
    expected.push_back(std::to_string(number));
    game.main_line.moves[0].comments = {"0", std::to_string(number / 2), expected.back()};
    REQUIRE(tree.merge(game));
  }
  const PgnNode e4 = node_at(tree, "e4");
  CHECK(tree.annotations(e4).comments == expected);
  tree.annotate(e4).comments.back() = "edited";
  REQUIRE(tree.merge(game));
  expected.insert(expected.end() - 1, "edited");
  CHECK(tree.annotations(e4).comments == expected);
}

TEST_CASE("transpositions are found where lines meet") {
  PgnTree tree = tree_of("1. d4 (1. c4 e6 2. d4 d5) (1. d4) e6 2. c4 d5 *");
  const PgnNode one = node_at(tree, "d4 e6 c4");
  const PgnNode other = node_at(tree, "c4 e6 d4");
  CHECK(tree.transpositions() == std::vector<Nodes>{{one, other}});
  CHECK(tree.transpositions(other) == Nodes{one});
  CHECK(tree.transpositions(*tree.next(one)) == Nodes{*tree.next(other)});
  CHECK(tree.transpositions(tree.root()).empty());
  REQUIRE(tree.remove(one));
  CHECK(tree.find(tree.position(other)) == Nodes{other});
  CHECK(tree.transpositions().empty());
  const PgnNode back = tree.add_line(tree.root(), "Nf3 Nf6 Ng1 Ng8").value();
  CHECK(tree.transpositions() == std::vector<Nodes>{{tree.root(), back}});
}

TEST_CASE("a right to castle or to take en passant makes another position") {
  CHECK(tree_of("1. e4 e6 (1... d5 2. e5 e6) 2. e5 d5 *").transpositions().empty());
  CHECK(tree_of("1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 *").transpositions().empty());
}

TEST_CASE("the masters' games make one tree, which is written and read back" *
          support::needs_shared_data()) {
  PgnTree tree;
  int games = 0;
  for (const char* master : {"Carlsen", "Ivanchuk", "Kasparov", "Korchnoi", "Tal"}) {
    const std::string text =
        support::read_file(support::data_path(std::string("pgn/real/masters-") + master + ".pgn"));
    PgnReader reader(text);
    for (; const auto game = reader.read_game(); ++games) {
      REQUIRE(tree.position(tree.merge(*game).value()) == game->end_position().value());
    }
  }
  CHECK(games == 16'157);
  CHECK(tree.size() == 1'104'736);  // As python-chess counts them: compare_tree.py --count.
  const PgnGame merged = tree.to_pgn_game();
  const std::string text = to_pgn(merged).value();
  CHECK(game_of(text).error.value().cause.code() == ErrorCode::limit_exceeded);
  CHECK(game_of(text, pgn_limits_for(merged)).main_line == merged.main_line);
}

TEST_CASE("a judgement that contradicts the tree's is kept in words") {
  PgnTree tree = tree_of("1. e4 c5! $14 $70 *");
  for (int time = 0; time < 2; ++time) {
    REQUIRE(tree.merge(game_of("1. e4 c5? $17 $7 $73 *")));
    CHECK(text_of(tree) ==
          "1. e4 c5 $1 $14 $70 $7 $73 {(also marked ?)} {(also marked with glyph 17)} *");
  }
}

TEST_CASE("a move keeps one clock and one evaluation, however many games are merged") {
  PgnTree tree = tree_of("1. e4 {[%clk 0:03:00] [%cal Ge2e4]} *");
  for (int time = 0; time < 2; ++time) {
    REQUIRE(tree.merge(game_of("1. e4 {[%clk 0:03:00]} *")));
    REQUIRE(tree.merge(game_of("1. e4 {[%eval 0.2] [%clk 0:02:59] [%cal Rd2d4]} *")));
    CHECK(tree.annotations(node_at(tree, "e4")).comments ==
          std::vector<std::string>{"[%clk 0:03:00] [%cal Ge2e4]", "[%eval 0.2]",
                                   "(also clk 0:02:59)", "[%cal Rd2d4]"});
  }
  for (int seconds = 10; seconds < 60; ++seconds) {
    REQUIRE(tree.merge(game_of("1. e4 {[%clk 0:01:" + std::to_string(seconds) + "]} *")));
  }
  const std::vector<std::string>& comments = tree.annotations(node_at(tree, "e4")).comments;
  CHECK(comments.size() == 54);
  CHECK(comments.back() == "(also clk 0:01:59)");
}

}  // TEST_SUITE("Merging move trees")
