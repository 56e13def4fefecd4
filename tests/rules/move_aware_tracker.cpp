#include <chessrules/rules.hpp>
#include <string>
#include <vector>

#include "samples.hpp"

TEST_SUITE("move-aware tracker") {

using namespace chessrules;
using namespace samples;
using enum Square;

namespace {

struct Diary : MoveAwareTracker {
  std::string calls;

  void put(Piece piece, Square square) {
    calls += {' ', '+', piece.letter(), name(square)[0], name(square)[1]};
  }

  void remove(Piece piece, Square square) {
    calls += {' ', '-', piece.letter(), name(square)[0], name(square)[1]};
  }

  void begin_move(const Board& /*before*/, Move move) {
    calls.append(" begin ").append(name(move.from()));
  }

  void end_move(const Board& /*after*/, Move move) {
    calls.append(" end ").append(name(move.to()));
  }

  void undo_move(const Board& /*restored*/, Move move) {
    calls.append(" undo ").append(name(move.to()));
  }
};

// A board for each ply, each held to the one that the hooks are shown.
struct BoardStack : MoveAwareTracker {
  std::vector<Shadow> plies{1};

  void put(Piece piece, Square square) { plies.back().put(piece, square); }

  void remove(Piece piece, Square square) { plies.back().remove(piece, square); }

  void begin_move(const Board& before, Move /*move*/) {
    compare(before);
    plies.push_back(plies.back());
  }

  void end_move(const Board& after, Move /*move*/) const { compare(after); }

  void undo_move(const Board& restored, Move /*move*/) {
    plies.pop_back();
    compare(restored);
  }

  void compare(const Board& shown) const {
    CHECK((plies.back().board == shown && plies.back().surprises == 0));
  }
};

struct UndoCounter : MoveAwareTracker, NoTracker {
  int undone = 0;

  constexpr void undo_move(const Board& /*restored*/, Move /*move*/) { ++undone; }
};

}  // namespace

static_assert([] {
  BasicPosition<UndoCounter> position;
  position.tracker().undone = 10;
  position.undo(position.play(*find_move(position, e2, e4)));
  return position.tracker().undone;
}() == 11);

TEST_CASE("a move is bracketed, its undo is one call, and a pass or a refusal is none") {
  BasicPosition<Diary> position(support::position_from("4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1"));
  const auto calls = [&position] { return std::exchange(position.tracker().calls, ""); };
  CHECK(calls() == " +Ke1 +Pe4 +pd5 +ke8");

  const Move capture = find_move(position, e4, d5).value();
  const std::string expected = " begin e4 -pd5 -Pe4 +Pd5 end d5";
  CHECK(position.after(capture).tracker().calls == expected);
  const Undo token = position.play(capture);
  CHECK(calls() == expected);
  position.undo(position.pass().value());
  CHECK_FALSE(position.try_play(capture));
  CHECK(calls().empty());
  position.undo(token);
  CHECK(calls() == " undo d5");
  CHECK(position.hash_after(capture) != position.hash());
  CHECK(position.try_play(capture));
  CHECK(calls() == expected);
}

TEST_CASE("a stack stays in step through every kind of move") {
  for_samples(157, 30, [](const Sample& sample) {
    BasicPosition<BoardStack> position(sample.position);
    for (std::size_t at = 0; at < sample.moves.size(); ++at) {
      const Undo token = position.play(sample.moves[at]);
      REQUIRE(position.tracker().plies.size() == 2);
      require_same(position, reference::after(sample.plain, sample.plain_moves[at]));
      position.undo(token);
      REQUIRE(position.tracker().plies.size() == 1);
      REQUIRE(position == sample.position);
    }
  });
}

}  // TEST_SUITE("move-aware tracker")
