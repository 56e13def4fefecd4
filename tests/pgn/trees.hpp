#pragma once

// Move trees from and to text.

#include <chessrules/study.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace trees {

using namespace chessrules;

inline PgnGame game_of(std::string_view text, const PgnLimits& limits = {}) {
  return PgnReader(text, {.limits = limits}).read_game().value();
}

inline PgnTree tree_of(std::string_view text) {
  return PgnTree::from_pgn_game(game_of(text)).value();
}

// The movetext on one line.
inline std::string text_of(const PgnTree& tree) {
  std::string text = to_pgn(tree.to_pgn_game()).value();
  text = text.substr(text.find("\n\n") + 2);
  text.resize(text.size() - 2);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

// The node that those moves lead to, which must be there.
inline PgnNode node_at(const PgnTree& tree, std::string_view moves) {
  PgnNode node = tree.root();
  const PgnGame game = game_of(moves);
  for (const PgnMove& recorded : game.main_line.moves) {
    node = tree.find_child(node, recorded.move).value();
  }
  return node;
}

}  // namespace trees
