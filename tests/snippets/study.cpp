#include <cassert>
#include <chessrules/diagram.hpp>
#include <chessrules/study.hpp>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("samples: study") {

using namespace chessrules;

TEST_CASE("editing a tree") {
  //! [edit]
  PgnTree tree;
  const PgnNode e4 = tree.add_move(tree.root(), "e4").value();
  tree.add_line(e4, "1...e5 2.Nf3").value();
  const PgnNode sicilian = tree.add_move(e4, "c5").value();
  tree.annotate(sicilian).comments.emplace_back("Our choice.");
  tree.promote(sicilian).value();

  assert(tree.add_move(sicilian, "Ke3").error().code() == ErrorCode::not_how_piece_moves);
  assert(to_pgn(tree.to_pgn_game())->ends_with("1. e4 c5 {Our choice.} (1... e5 2. Nf3) *\n\n"));
  //! [edit]
}

TEST_CASE("from a record and back") {
  //! [lines]
  //! [round_trip]
  PgnReader reader("1. d4 d5 ({Or} 1... Nf6 2. c4) 2. c4! e6 (2... c6) *");
  const PgnGame game = reader.read_game().value();
  const PgnTree tree = PgnTree::from_pgn_game(game).value();
  assert(tree.to_pgn_game() == game);
  //! [round_trip]

  std::string lines;
  for (const PgnNode node : tree.walk()) {
    if (!tree.next(node)) lines += tree.numbered_san(node) + '\n';
  }
  assert(lines == "1.d4 d5 2.c4 e6\n1.d4 d5 2.c4 c6\n1.d4 Nf6 2.c4\n");
  //! [lines]
}

TEST_CASE("numbered SAN") {
  //! [numbered_san]
  PgnTree tree("4k1n1/8/8/8/4P3/8/8/4K3 b - - 0 12"_fen);
  const PgnNode end = tree.add_line(tree.root(), "g8f6 e4e5").value();
  assert(tree.numbered_san(end) == "12...Nf6 13.e5");

  Game game;
  game.play("e4").value();
  assert(to_numbered_san(game.start_position(), game.moves()).value() == "1.e4");
  //! [numbered_san]
}

TEST_CASE("merging") {
  //! [merge]
  PgnTree tree;
  PgnReader reader("1. d4 e6 2. c4 d5 1-0  1. c4 e6 2. d4 f5 0-1  1. d4 d5 *");
  while (const auto game = reader.read_game()) tree.merge(*game).value();

  const std::vector<PgnNode> meeting = tree.transpositions().at(0);
  assert(tree.numbered_san(meeting[0]) == "1.d4 e6 2.c4");
  assert(tree.numbered_san(meeting[1]) == "1.c4 e6 2.d4");
  //! [merge]

  const PgnGame merged = tree.to_pgn_game();
  const std::string text = to_pgn(merged).value();
  PgnReader again(text, {.limits = pgn_limits_for(merged)});
  assert(again.read_game()->main_line == merged.main_line);
}

TEST_CASE("limits that fit a game") {
  //! [limits_for]
  const PgnGame game = PgnReader("1. e4 (1. d4 d5) e5 *").read_game().value();
  PgnReader again(to_pgn(game).value(), {.limits = pgn_limits_for(game)});
  assert(again.read_game()->main_line == game.main_line);
  //! [limits_for]
}

TEST_CASE("commands") {
  //! [commands]
  std::vector<std::string> comments = {"Best. [%emt 0:00:07]"};
  set_pgn_clock(comments, std::chrono::seconds(90)).value();
  set_pgn_evaluation(comments, {.centipawns = 35}).value();
  remove_pgn_command(comments, "emt");
  assert(comments[0] == "Best. [%clk 0:01:30] [%eval 0.35]");
  //! [commands]
}

TEST_CASE("drawing") {
  //! [drawing]
  PgnTree tree;
  const PgnNode node = tree.add_line(tree.root(), "1.e4 e5 2.Bc4 Nc6 3.Qh5").value();
  std::vector<std::string>& comments = tree.annotate(node).comments;
  comments = {"[%csl Rf7] [%cal Rh5f7,Gc4f7]", "[%cal Bg7g6]"};

  const std::string svg = to_svg(tree.position(node), {.last_move = tree.move(node),
                                                       .marks = find_pgn_marks(comments),
                                                       .arrows = find_pgn_arrows(comments),
                                                       .show_turn = true,
                                                       .palette = DiagramPalette::print});

  set_pgn_arrows(comments, {{Square::d8, Square::e7}});
  set_pgn_marks(comments, {});
  assert(comments.size() == 1 && comments[0] == "[%cal Gd8e7]");
  //! [drawing]
  support::check_picture("print", svg);
}

}  // TEST_SUITE("samples: study")
