#include <chessrules/study.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "../support/test.hpp"
#include "games.hpp"
#include "trees.hpp"

TEST_SUITE("Move tree") {

using namespace trees;
using Nodes = std::vector<PgnNode>;

TEST_CASE("a record comes back from its tree as it was") {
  for (const char* text : {
           "*",
           "[Event \"?\"] {only a comment} 1-0",
           "[Zeta \"z\"] [Alpha \"a\"] {a} {b} 1. e4 $2 $1 $2 {c} {c} ({d} 1. d4 {e}) {f} e5 0-1",
           "1. e4 (1. e4 c5) (1. e4) e5 *",
           "1. e4 (1. d4 (1. c4 (1. b4) {b} c5) {c} (1. a4) d5 (1... f5)) {d} (1. h4 (1. g4)) e5 *",
           "1. -- (1. e4 --) -- 2. e4 *",
           "[FEN \"4k3/8/8/8/8/8/8/RK6 b A - 3 12\"] [Variant \"Chess960\"] 12... Ke7 13. O-O-O *",
           "[Result \"1-0\"] 1. e4 5. e5",
       }) {
    INFO(std::string(text));
    const PgnGame game = game_of(text);
    const PgnGame copy = tree_of(text).to_pgn_game();
    CHECK(copy == game);
    CHECK(games::outline({copy}) == games::outline({game}));
    CHECK(to_pgn(copy).value() == to_pgn(game).value());
  }
}

TEST_CASE("the shared files' games come back as they were" * support::needs_shared_data()) {
  int compared = 0;
  for (const char* folder : {"pgn/cases", "pgn/odd", "pgn/wild"}) {
    for (const std::string& path : support::data_files(folder, ".pgn")) {
      INFO(path);
      for (const PgnGame& game : games::read_all(support::read_file(path))) {
        if (game.error) continue;
        CHECK(PgnTree::from_pgn_game(game).value().to_pgn_game() == game);
        ++compared;
      }
    }
  }
  CHECK(compared > 200);
}

TEST_CASE("comments that only a program puts in a record are kept") {
  PgnGame game = game_of("1. e4 e5 *");
  game.main_line.comments_after = {"last"};
  CHECK(PgnTree::from_pgn_game(game).value().to_pgn_game() == game);
  game.main_line.moves[0].variations.emplace_back().comments_before = {"no move"};
  CHECK(text_of(PgnTree::from_pgn_game(game).value()) == "1. e4 {no move} 1... e5 {last} *");
}

TEST_CASE("a refused game, or one with an illegal move, makes no tree") {
  CHECK(PgnTree::from_pgn_game(game_of("1. e4 e5 2. Ke3 *")).error().code() ==
        ErrorCode::not_how_piece_moves);
  PgnGame game = game_of("1. e4 (1. d4 d5) *");
  std::vector<PgnMove>& moves = game.main_line.moves[0].variations[0].moves;
  moves.erase(moves.begin());
  CHECK(PgnTree::from_pgn_game(game).error().code() == ErrorCode::not_your_piece);
}

TEST_CASE("a node knows its place") {
  const PgnTree tree = tree_of("1. e4 e5 (1... c5 2. Nf3) (1... --) 2. f4 *");
  const PgnNode e4 = node_at(tree, "e4");
  const PgnNode e5 = node_at(tree, "e4 e5");
  const PgnNode f4 = node_at(tree, "e4 e5 f4");
  const PgnNode c5 = node_at(tree, "e4 c5");
  const PgnNode nf3 = node_at(tree, "e4 c5 Nf3");
  const PgnNode pass = node_at(tree, "e4 --");
  CHECK(tree.size() == 7);
  CHECK(tree.walk() == Nodes{tree.root(), e4, e5, f4, c5, nf3, pass});
  CHECK(tree.walk(c5) == Nodes{c5, nf3});
  CHECK(tree.children(e4) == Nodes{e5, c5, pass});
  CHECK(tree.main_line() == Nodes{e4, e5, f4});
  CHECK(tree.path(nf3) == Nodes{e4, c5, nf3});
  CHECK(tree.line_end(c5) == nf3);
  CHECK(tree.next(e4) == e5);
  CHECK_FALSE(tree.next(f4));
  CHECK(tree.parent(c5) == e4);
  CHECK_FALSE(tree.parent(tree.root()));
  CHECK_FALSE(tree.move(pass));
  CHECK(tree.is_main_line(f4));
  CHECK_FALSE(tree.is_main_line(nf3));
  CHECK(to_fen(tree.position(nf3)) ==
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
}

TEST_CASE("a line is numbered from its start position") {
  PgnTree tree("4k1n1/8/8/8/4P3/8/8/R3K3 b Q - 0 12"_fen);
  const PgnNode end = tree.add_line(tree.root(), "Nf6 e5 -- 0-0-0").value();
  const Nodes line = tree.path(end);
  CHECK(tree.ply(line[0]) == 24);
  CHECK(tree.depth(line[0]) == 1);
  CHECK(tree.numbered_san(end) == "12...Nf6 13.e5 -- 14.O-O-O");
  CHECK(tree.numbered_san(line[0], {.letters = PieceLetters::german()}) == "12...Sf6");
  CHECK(tree.numbered_san(tree.root()).empty());
  CHECK(tree.numbered_san_between(line[0], line[2]).value() == "13.e5 --");
  CHECK(tree.numbered_san_between(end, end).value().empty());
  CHECK(tree.numbered_san_between(end, line[0]).error().code() == ErrorCode::wrong_node);
  const PgnNode aside = tree.add_move(tree.root(), "Kd7").value();
  CHECK(tree.numbered_san_between(aside, end).error().code() == ErrorCode::wrong_node);
  for (const char* same :
       {"12...Nf6 13.e5 -- 14.O-O-O", " 12. ... g8f6\n13 e5 13\xe2\x80\xa6-- 14.0-0-0 "}) {
    CHECK(tree.add_line(tree.root(), same).value() == end);
  }

  const std::vector<Move> moves = {*tree.move(line[0]), *tree.move(line[1])};
  CHECK(to_numbered_san(tree.position(tree.root()), moves).value() == "12...Nf6 13.e5");
  CHECK(to_numbered_san(Position(), moves).error().code() == ErrorCode::not_your_piece);
}

TEST_CASE("a line with an illegal move adds nothing") {
  PgnTree tree = tree_of("1. e4 *");
  const Result<PgnNode> text = tree.add_line(tree.root(), "1.e4 f5 2.Qh5+ a6");
  CHECK(text.error().code() == ErrorCode::check_unanswered);
  CHECK(text.error().offset() == 15);
  CHECK(tree.add_line(tree.root(), "e4 f5 Qh5 --").error().code() == ErrorCode::pass_in_check);
  CHECK(tree.add_line(tree.root(), "d4 (c4)").error().code() == ErrorCode::san_syntax);
  CHECK(tree.add_line(tree.root(), "d4 1-0").error().message().find("\"1-0\"") !=
        std::string::npos);
  const Move d4 = parse_san(Position(), "d4").value();
  CHECK_FALSE(tree.add_line(tree.root(), std::vector{d4, d4}));
  CHECK(tree.add_move(tree.root(), Move{}).error().code() == ErrorCode::null_move);
  CHECK(tree.add_move(tree.root(), "d4 d5").error().code() == ErrorCode::san_syntax);
  CHECK(text_of(tree) == "1. e4 *");
}

TEST_CASE("comments and NAGs stay on their moves") {
  constexpr const char* text = "1. e4 {a} 1... e5 $1 {b} ({c} 1... c5 $2 {d} 2. c3) {e} 2. f4 *";
  PgnTree tree = tree_of(text);
  const PgnNode c5 = node_at(tree, "e4 c5");
  REQUIRE(tree.promote(c5));
  CHECK(text_of(tree) == "1. e4 {a} {c} 1... c5 $2 {d} {e} (1... e5 $1 {b} 2. f4) 2. c3 *");
  CHECK(tree.annotations(c5) == PgnAnnotations{{2}, {"d"}, {"c"}, {"e"}});
  REQUIRE(tree.demote(c5));
  CHECK(text_of(tree) == text);
  REQUIRE(tree.remove(c5));
  REQUIRE(tree.add_line(tree.root(), "e4 c5 c3"));
  CHECK(text_of(tree) == "1. e4 {a} 1... e5 $1 {b} (1... c5 2. c3) 2. f4 *");
}

TEST_CASE("variations within a variation's first move survive edits") {
  PgnTree tree = tree_of("1. e4 (1. d4 (1. c4 (1. b4))) *");
  REQUIRE(tree.add_move(tree.root(), "a4"));
  CHECK(text_of(tree) == "1. e4 (1. d4 (1. c4 (1. b4))) (1. a4) *");
  REQUIRE(tree.promote_to_first(node_at(tree, "c4")));
  CHECK(text_of(tree) == "1. c4 (1. e4) (1. d4) (1. b4) (1. a4) *");
}

TEST_CASE("a handle that is stale, empty or another tree's is refused") {
  PgnTree tree = tree_of("1. e4 e5 *");
  const PgnTree before = tree;
  const PgnNode e5 = node_at(tree, "e4 e5");
  REQUIRE(tree.remove(node_at(tree, "e4")));
  REQUIRE(tree.add_line(tree.root(), "e4 e5"));
  CHECK(before.numbered_san(e5) == "1.e4 e5");

  const PgnNode foreign = node_at(tree_of("1. d4 d5 c4 *"), "d4");
  CHECK_FALSE(before.contains(foreign));
  for (const PgnNode node : {e5, PgnNode(), foreign}) {
    CHECK_FALSE(tree.contains(node));
    for (const auto edit : {&PgnTree::promote, &PgnTree::demote, &PgnTree::promote_to_first,
                            &PgnTree::promote_to_main_line, &PgnTree::remove}) {
      CHECK((tree.*edit)(node).error().code() == ErrorCode::stale_node);
    }
    for (const Result<PgnNode>& added :
         {tree.add_move(node, "Nf3"), tree.add_move(node, Move{}), tree.add_null_move(node),
          tree.merge_at(node, game_of("*"))}) {
      CHECK(added.error().code() == ErrorCode::stale_node);
    }
    CHECK(tree.numbered_san_between(tree.root(), node).error().code() == ErrorCode::stale_node);
    CHECK_THROWS_AS(static_cast<void>(tree.position(node)), BadResultAccess);
    CHECK_THROWS_AS(static_cast<void>(tree.annotate(node)), BadResultAccess);
  }
  CHECK(tree.remove(tree.root()).error().code() == ErrorCode::wrong_node);
  CHECK(text_of(tree) == "1. e4 e5 *");
}

TEST_CASE("no depth of nesting overflows the stack, and the limits to read it are known") {
  constexpr std::size_t depth = 60'000;
  PgnTree tree;
  PgnNode node = tree.root();
  for (std::size_t ply = 0; ply < depth; ++ply) {
    REQUIRE(tree.add_move(node, ply % 2 == 0 ? "a3" : "a6"));
    node = tree.add_null_move(node).value();
  }
  const PgnGame game = PgnTree(tree).to_pgn_game();
  const std::string text = to_pgn(game).value();
  CHECK(game_of(text).error.value().cause.code() == ErrorCode::limit_exceeded);
  CHECK(pgn_limits_for(game).max_nesting == depth);
  PgnTree copy = PgnTree::from_pgn_game(game_of(text, pgn_limits_for(game))).value();
  CHECK(copy.to_pgn_game().main_line == game.main_line);
  REQUIRE(copy.merge(game));
  CHECK(copy.walk().size() == (2 * depth) + 1);

  REQUIRE(tree.promote_to_main_line(node));
  CHECK(tree.main_line().size() == depth);
  CHECK(tree.to_pgn_game() != game);
  REQUIRE(tree.remove(node_at(tree, "--")));
  CHECK(text_of(tree) == "1. a3 *");
}

TEST_CASE("the limits to read a game allow for its text") {
  PgnGame game;
  CHECK(pgn_limits_for(game).max_game_items == PgnLimits{}.max_game_items);
  game.main_line.comments_before = {std::string(400'000, '\xff')};
  for (int tag = 0; tag < 1000; ++tag) game.tags.push_back({std::to_string(tag), ""});
  const std::string text = to_pgn(game).value();
  CHECK(game_of(text).error);
  CHECK_FALSE(game_of(text, pgn_limits_for(game)).error);
}

TEST_CASE("a promoted mate overrules the result, and says what that was") {
  PgnTree tree =
      tree_of("[Result \"0-1\"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 (4. Qxf7#) Nxh5 0-1");
  const PgnNode mate = node_at(tree, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#");
  REQUIRE(tree.promote(mate));
  CHECK(tree.result() == PgnResult::white_wins);
  CHECK(text_of(tree).ends_with("4. Qxf7# {The game's result was 0-1.} (4. d3 Nxh5) 1-0"));
  const PgnGame written = game_of(to_pgn(tree.to_pgn_game()).value());
  CHECK(written.tag("Result") == "1-0");
  CHECK(written.warnings.empty());
  REQUIRE(tree.demote(mate));
  CHECK(text_of(tree).ends_with("4... Nxh5 0-1"));
}

TEST_CASE("a record that contradicts itself comes back from its tree as it was") {
  const PgnGame game = game_of("1. f3 e5 2. g4 Qh4# 1-0");
  CHECK(PgnTree::from_pgn_game(game)->to_pgn_game() == game);
}

}  // TEST_SUITE("Move tree")
