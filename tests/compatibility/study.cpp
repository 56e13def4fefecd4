// The move tree, commands in comments, and what diagrams gained with them.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/diagram.hpp>
#include <chessrules/study.hpp>

#include <chrono>
#include <concepts>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

TEST_SUITE("released: studies") {

using namespace chessrules;

static_assert(std::same_as<PgnTree, BasicPgnTree<Position, PgnGame>>);

static_assert(std::same_as<PgnTree::Node, PgnNode>);

TEST_CASE("a tree is read and edited") {
  const PgnGame game = PgnReader("1. e4 e5 *").read_game().value();
  PgnTree tree = PgnTree::from_pgn_game(game).value();
  CHECK(tree.to_pgn_game() == game);
  tree.set_tag("Event", "Study");
  tree.set_result(PgnResult::draw);
  CHECK((tree.tags().size() == 1 && tree.tag("Event") == "Study" &&
         tree.result() == PgnResult::draw));

  const PgnNode e4 = tree.next(tree.root()).value();
  const PgnNode end = tree.add_line(e4, "c5 Nf3").value();
  const PgnNode c5 = tree.add_move(e4, "c5").value();
  CHECK((tree.parent(end) == c5 && tree.line_end(c5) == end && tree.path(end).size() == 3));
  CHECK((tree.find_child(e4, tree.move(c5)) == c5 && tree.children(e4).size() == 2));
  CHECK((tree.ply(end) == 3 && tree.depth(end) == 3 && tree.size() == tree.walk().size()));
  CHECK((tree.promote(c5) && tree.demote(c5) && tree.promote_to_first(c5)));
  CHECK(
      (tree.promote_to_main_line(end) && tree.is_main_line(end) && tree.main_line().back() == end));
  CHECK(tree.numbered_san(end) == "1.e4 c5 2.Nf3");
  CHECK(tree.numbered_san_between(e4, end).value() == "1...c5 2.Nf3");
  CHECK(to_numbered_san(Position(), std::vector{*tree.move(e4)}).value() == "1.e4");
  CHECK((std::set{e4, c5}.size() == 2 && std::unordered_set{e4, c5}.size() == 2));

  const PgnAnnotations written{
      .nags = {1}, .comments = {"a"}, .comments_before = {"b"}, .comments_after = {"c"}};
  tree.annotate(c5) = written;
  CHECK(tree.annotations(c5) == written);
  const PgnNode pass = tree.add_null_move(end).value();
  CHECK((tree.remove(pass) && !tree.contains(pass)));

  const PgnMergeOptions options{.variations = true, .annotations = true, .max_depth = 1};
  CHECK(tree.merge(game, options).value() == e4);
  CHECK(tree.merge_at(tree.root(), game, options).value() == e4);
  CHECK(tree.find(tree.position(e4)) == std::vector{e4});
  CHECK((tree.transpositions().empty() && tree.transpositions(e4).empty()));
  CHECK(pgn_limits_for(game).max_nesting >= 1000);
}

TEST_CASE("commands are set, found and removed") {
  std::string comment;
  CHECK(set_pgn_clock(comment, std::chrono::seconds(1)));
  CHECK(set_pgn_evaluation(comment, {.mate_in = 2}));
  CHECK((set_pgn_command(comment, "x", "y") && remove_pgn_command(comment, "x")));
  set_pgn_arrows(comment, {{Square::a1, Square::a2}});
  set_pgn_marks(comment, {{Bitboard(Square::a1)}});
  CHECK(comment == "[%clk 0:00:01] [%eval #2] [%cal Ga1a2] [%csl Ga1]");
  const std::vector comments{comment};
  CHECK((find_pgn_clock(comments) && find_pgn_evaluation(comments) &&
         find_pgn_command(comments, "cal")));
  CHECK(find_pgn_arrows(comment) == find_pgn_arrows(comments));
  CHECK(find_pgn_marks(comment) == find_pgn_marks(comments));
}

TEST_CASE("a diagram shows the turn, and has a palette") {
  CHECK(to_svg(Position(), {.show_turn = false, .palette = DiagramPalette::screen}) ==
        to_svg(Position()));
  CHECK(to_svg(Position(), {.palette = DiagramPalette::print}) != to_svg(Position()));
}

TEST_CASE("the causes keep their names") {
  CHECK(name(ErrorCode::stale_node) == "stale_node");
  CHECK(name(ErrorCode::wrong_node) == "wrong_node");
  CHECK(name(ErrorCode::position_not_in_tree) == "position_not_in_tree");
  CHECK(name(ErrorCode::invalid_pgn_command) == "invalid_pgn_command");
}

}  // TEST_SUITE("released: studies")
