// A tree that has been moved from, or whose memory has run out.

#include <chessrules/study.hpp>

#include <functional>
#include <new>
#include <string>
#include <type_traits>
#include <utility>

#include "../support/allocations.hpp"
#include "../support/test.hpp"
#include "trees.hpp"

TEST_SUITE("Lifetimes of move trees") {

using namespace trees;

static_assert(std::is_nothrow_move_constructible_v<PgnTree>);

TEST_CASE("a tree that has been moved from has only its root, and can be used") {
  PgnTree constructed_from = tree_of("1. e4 {a} (1. d4) e5 *");
  PgnTree assigned_from = std::move(constructed_from);
  PgnTree target = tree_of("1. c4 *");
  target = std::move(assigned_from);
  CHECK(text_of(target) == "1. e4 {a} (1. d4) 1... e5 *");
  // NOLINTNEXTLINE(bugprone-use-after-move)
  for (PgnTree* const tree : {&constructed_from, &assigned_from}) {
    CHECK(tree->size() == 1);
    CHECK(tree->find(Position()) == tree->walk());
    REQUIRE(tree->add_line(tree->root(), "Nf3 Nf6"));
    CHECK(text_of(*tree) == "1. Nf3 Nf6 *");
  }
}

TEST_CASE("an edit that runs out of memory changes nothing, wherever it does") {
  const PgnGame game = game_of(
      "{a comment too long for a string to hold in place} 1. e4? {[%clk 0:01:00]} c5 (1... e5 "
      "{x} 2. f4) 2. Nf3 $14 Nf6 3. Ng1 Ng8 *");
  const std::function<void(PgnTree&)> edits[] = {
      [](PgnTree& tree) { tree.add_move(tree.root(), "Nf3").value(); },
      [](PgnTree& tree) { tree.add_line(tree.root(), "1. e4 c6 2. d4 d5 3. e5").value(); },
      [&](PgnTree& tree) { tree.merge(game).value(); },
      [](PgnTree& tree) { tree.remove(*tree.next(tree.root())).value(); }};
  for (const auto& edit : edits) {
    const PgnTree before = tree_of("1. e4! {[%clk 0:02:00]} (1. d4 (1. c4)) e5 *");
    PgnTree expected = before;
    edit(expected);
    for (int allowed = 0;; ++allowed) {
      PgnTree tree = before;
      try {
        const support::ScarceMemory scarce(allowed);
        edit(tree);
        CHECK(allowed > 0);
        break;
      } catch (const std::bad_alloc&) {
        REQUIRE(text_of(tree) == text_of(before));
        REQUIRE(tree.size() == before.size());
      }
      edit(tree);
      REQUIRE(text_of(tree) == text_of(expected));
      REQUIRE(tree.size() == expected.size());
      REQUIRE(tree.transpositions().size() == expected.transpositions().size());
    }
  }
}

}  // TEST_SUITE("Lifetimes of move trees")
