#include <cassert>
#include <chessrules/game.hpp>

#include "../support/test.hpp"

TEST_SUITE("samples: can_mate") {

using namespace chessrules;

TEST_CASE("can_mate") {
  //! [can_mate]
  // Black's flag falls. A lone knight can still mate, if Black's pawn helps: White wins.
  Position position = parse_fen("4k3/p7/8/8/8/8/8/4KN2 b - - 0 60").value();
  const MateVerdict verdict = can_mate(position, Color::white);
  assert(verdict.answer == Answer::yes);
  for (const Move move : verdict.line) position.play(move);
  assert(position.is_checkmate());

  // No king can cross this wall, so neither side can ever mate.
  const Position wall = parse_fen("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1").value();
  assert(can_mate(wall, Color::white).answer == Answer::no);
  assert(can_mate(wall, Color::black).answer == Answer::no);
  //! [can_mate]
}

TEST_CASE("limits") {
  MateVerdict verdict = can_mate(Position{}, Color::white, {.max_nodes = 10});
  assert(verdict.answer == Answer::unknown);

  verdict = can_mate(Position{}, Color::white, {.max_nodes = 10'000'000});
  assert(verdict.answer == Answer::yes);
}

TEST_CASE("material") {
  //! [material]
  // A rook can always parry a lone bishop's check, so only Black can win here.
  const Position position = parse_fen("r3k3/8/8/8/8/8/8/4KB2 w - - 0 1").value();
  assert(has_insufficient_material(position, Color::white));
  assert(!has_insufficient_material(position, Color::black));
  //! [material]
}

}  // TEST_SUITE("samples: can_mate")
