// Edits a PgnTree by the commands on standard input, for compare_tree.py. A command names a node by
// its place in PgnTree::walk(), and "show" prints the tree.

#include <chessrules/study.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace chessrules;

void show_node(const PgnTree& tree, PgnNode node) {
  const std::vector<std::string>& comments = tree.annotations(node).comments;
  std::cout << tree.numbered_san(node) << '|'
            << to_fen(tree.position(node), {.castling = CastlingForm::shredder}) << '|'
            << tree.ply(node) << '|' << tree.is_main_line(node) << '|'
            << tree.transpositions(node).size() << '|';
  if (const auto time = find_pgn_clock(comments)) std::cout << time->count();
  std::cout << '|';
  for (const Mark& mark : find_pgn_marks(comments)) {
    for (const Square square : mark.squares) std::cout << square << square;
  }
  for (const Arrow& arrow : find_pgn_arrows(comments)) std::cout << arrow.from << arrow.to;
  std::cout << '\n';
}

void annotate(PgnAnnotations& annotations, std::string_view command, const std::string& text) {
  std::vector<std::string>& comments = annotations.comments;
  if (command == "nag") annotations.nags.push_back(static_cast<std::uint8_t>(std::stoi(text)));
  if (command == "comment") comments = {text};
  if (command == "clock")
    set_pgn_clock(comments, std::chrono::milliseconds(std::stoi(text))).value();
  if (command == "score")
    set_pgn_evaluation(comments, {.centipawns = std::stoi(text), .depth = 20}).value();
  if (command == "mate") set_pgn_evaluation(comments, {.mate_in = std::stoi(text)}).value();
  if (command == "erase") remove_pgn_command(comments, text);
  if (command == "draw") {
    set_pgn_marks(comments, find_pgn_marks(text));
    set_pgn_arrows(comments, find_pgn_arrows(text));
  }
}

void obey(PgnTree& tree, std::string_view command, PgnNode node, const std::string& text) {
  if (command == "new") {
    tree = PgnTree::from_pgn_game(PgnReader(text).read_game().value()).value();
  } else if (command == "show") {
    for (const PgnNode each : tree.walk()) show_node(tree, each);
    std::cout << to_pgn(tree.to_pgn_game()).value() << '\f';
  } else if (command == "merge") {
    tree.merge(PgnReader(text).read_game().value()).value();
  } else if (command == "add") {
    tree.add_line(node, text).value();
  } else if (command == "promote") {
    tree.promote(node).value();
  } else if (command == "demote") {
    tree.demote(node).value();
  } else if (command == "promote_to_main") {
    tree.promote_to_first(node).value();
  } else if (command == "remove_variation") {
    tree.remove(node).value();
  } else {
    annotate(tree.annotate(node), command, text);
  }
}

}  // namespace

int main() {
  PgnTree tree;
  std::string command;
  std::string text;
  for (std::size_t place = 0; std::cin >> command >> place && std::getline(std::cin, text);) {
    obey(tree, command, tree.walk().at(place), text.substr(1));
  }
}
