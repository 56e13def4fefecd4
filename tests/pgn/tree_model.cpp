// Seeded runs of edits, on a PgnTree and on a plain model: a recursive tree of the plain
// generator's positions, which finds everything by searching.

#include <chessrules/study.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "trees.hpp"

TEST_SUITE("Move tree against a model") {

using namespace trees;

namespace {

struct Model {
  reference::Position position;
  std::optional<Move> move{};
  Model* parent = nullptr;
  PgnNode handle{};
  int age = 0;
  std::vector<std::string> comments{};
  std::vector<std::uint8_t> nags{};
  std::list<Model> children{};
};

void gather(Model& node, std::vector<Model*>& all) {
  all.push_back(&node);
  for (Model& child : node.children) gather(child, all);
}

std::string repetition_key(reference::Position position) {
  if (!reference::can_take_en_passant(position)) position.skipped.reset();
  position.halfmove_clock = 0;
  position.fullmove_number = 1;
  return reference::to_fen(position);
}

void write_line(const Model* node, PgnLine& line) {
  for (bool first = true; node != nullptr; first = false) {
    line.moves.push_back({node->move, node->nags, node->comments});
    if (!first || node == &node->parent->children.front()) {
      for (const Model& sibling : node->parent->children) {
        if (&sibling != node) write_line(&sibling, line.moves.back().variations.emplace_back());
      }
    }
    node = node->children.empty() ? nullptr : &node->children.front();
  }
}

class Editor {
 public:
  Editor(support::Random& random, const reference::Position& start)
      : random_(random), tree_(support::to_library(start)), root_{start} {
    root_.handle = tree_.root();
  }

  int transpositions_seen = 0;

  void edit() {
    Model& node = *random_.pick(below(root_));
    const int choice = random_.below(20);
    if (choice < 9) {
      add(node, choice);
    } else if (choice < 11) {
      const std::string text = std::to_string(random_.below(1000));
      node.comments.push_back(text);
      tree_.annotate(node.handle).comments.push_back(text);
    } else if (node.parent != nullptr) {
      change(node, choice - 11);
    }
  }

  void check() {
    const std::vector<Model*> all = below(root_);
    std::vector<PgnNode> walk;
    std::map<std::string, std::map<int, PgnNode>> by_position;
    for (const Model* node : all) {
      walk.push_back(node->handle);
      by_position[repetition_key(node->position)][node->age] = node->handle;
      check_node(*node);
    }
    REQUIRE(tree_.walk() == walk);
    CHECK(tree_.size() == all.size());
    for (const auto& entry : by_position) {
      std::vector<PgnNode> same;
      same.reserve(entry.second.size());
      for (const auto& aged : entry.second) same.push_back(aged.second);
      CHECK(tree_.find(tree_.position(same[0])) == same);
      transpositions_seen += same.size() > 1 ? 1 : 0;
    }
    for (const PgnNode node : removed_) CHECK_FALSE(tree_.contains(node));

    PgnLine line;
    line.comments_before = root_.comments;
    if (!root_.children.empty()) write_line(&root_.children.front(), line);
    CHECK(tree_.to_pgn_game().main_line == line);
    CHECK(tree_of(to_pgn(tree_.to_pgn_game()).value()).to_pgn_game().main_line == line);
  }

 private:
  static std::vector<Model*> below(Model& top) {
    std::vector<Model*> all;
    gather(top, all);
    return all;
  }

  void check_node(const Model& node) const {
    std::size_t depth = 0;
    bool main = true;
    for (const Model* at = &node; at->parent != nullptr; at = at->parent, ++depth) {
      main = main && at == &at->parent->children.front();
    }
    std::vector<PgnNode> children;
    children.reserve(node.children.size());
    for (const Model& child : node.children) children.push_back(child.handle);
    CHECK(tree_.children(node.handle) == children);
    CHECK(tree_.parent(node.handle).value_or(PgnNode()) ==
          (node.parent ? node.parent->handle : PgnNode()));
    CHECK(tree_.position(node.handle) == support::to_library(node.position));
    CHECK(tree_.depth(node.handle) == depth);
    CHECK(tree_.is_main_line(node.handle) == main);
  }

  // One of the first few legal moves or a null move, so that lines often coincide and transpose.
  Model* extend(Model& node) {
    const std::vector<reference::Move> legal = reference::legal_moves(node.position);
    if (legal.empty()) return nullptr;
    Model child{node.position, std::nullopt, &node};
    if (random_.chance(15) && !reference::in_check(node.position, node.position.turn)) {
      child.position.turn = reference::other(node.position.turn);
      child.position.skipped.reset();
      ++child.position.halfmove_clock;
      if (node.position.turn == reference::Side::black) ++child.position.fullmove_number;
    } else {
      const reference::Move move = legal[static_cast<std::size_t>(random_.below(3)) % legal.size()];
      child.position = reference::after(node.position, move);
      child.move = support::to_library(support::to_library(node.position), move);
    }
    for (Model& old : node.children) {
      if (old.move == child.move) return &old;
    }
    child.age = ++made_;
    return &node.children.emplace_back(child);
  }

  void add(Model& start, int choice) {
    std::vector<Model*> line;
    PgnGame game{.start = support::to_library(start.position)};
    std::string text;
    for (int plies = choice < 3 ? 1 : random_.between(1, 4); plies > 0; --plies) {
      Model* next = extend(line.empty() ? start : *line.back());
      if (next == nullptr) break;
      const Position before = support::to_library(next->parent->position);
      text.append(next->move ? to_uci(before, *next->move).str() : "--").append(" ");
      game.main_line.moves.push_back({next->move});
      line.push_back(next);
    }
    if (line.empty()) return;

    const std::optional<Move> move = line[0]->move;
    PgnNode node = (choice >= 6   ? tree_.merge_at(start.handle, game)
                    : choice >= 3 ? tree_.add_line(start.handle, text)
                    : move        ? tree_.add_move(start.handle, *move)
                                  : tree_.add_null_move(start.handle))
                       .value();
    for (auto at = line.rbegin(); at != line.rend(); ++at, node = tree_.parent(node).value()) {
      if ((*at)->handle == PgnNode()) (*at)->handle = node;
      REQUIRE((*at)->handle == node);
    }
  }

  static std::list<Model>::iterator place_of(const Model& node) {
    return std::find_if(node.parent->children.begin(), node.parent->children.end(),
                        [&](const Model& sibling) { return &sibling == &node; });
  }

  static void make_first(const Model& node) {
    std::list<Model>& siblings = node.parent->children;
    siblings.splice(siblings.begin(), siblings, place_of(node));
  }

  void change(Model& node, int choice) {
    std::list<Model>& siblings = node.parent->children;
    const auto place = place_of(node);
    if (choice < 2) {
      REQUIRE(tree_.promote(node.handle));
      if (place != siblings.begin()) siblings.splice(std::prev(place), siblings, place);
    } else if (choice < 4) {
      REQUIRE(tree_.demote(node.handle));
      if (std::next(place) != siblings.end()) siblings.splice(place, siblings, std::next(place));
    } else if (choice == 4) {
      REQUIRE(tree_.promote_to_first(node.handle));
      make_first(node);
    } else if (choice == 5) {
      REQUIRE(tree_.promote_to_main_line(node.handle));
      for (const Model* at = &node; at->parent != nullptr; at = at->parent) make_first(*at);
    } else if (choice == 6) {
      node.nags.push_back(static_cast<std::uint8_t>(random_.between(1, 255)));
      tree_.annotate(node.handle).nags.push_back(node.nags.back());
    } else {
      REQUIRE(tree_.remove(node.handle));
      for (const Model* gone : below(node)) removed_.push_back(gone->handle);
      siblings.erase(place);
    }
  }

  support::Random& random_;
  PgnTree tree_;
  Model root_;
  std::vector<PgnNode> removed_;
  int made_ = 0;
};

}  // namespace

TEST_CASE("seeded edits leave the tree as they leave the model") {
  support::Random random(18);
  int transpositions_seen = 0;
  for (int run = 0; run < support::scaled(30); ++run) {
    INFO("run ", run);
    Editor editor(random, run % 2 == 0
                              ? support::start_position()
                              : support::random_position(random, random.pick(support::all_themes)));
    for (int step = 0; step < 120; ++step) {
      editor.edit();
      editor.check();
    }
    transpositions_seen += editor.transpositions_seen;
  }
  CHECK(transpositions_seen > 0);
}

}  // TEST_SUITE("Move tree against a model")
