// A refusal names the move that was asked for, so that it can be worded in another language.

#include <chessrules/rules.hpp>

#include "samples.hpp"

TEST_SUITE("the refused move") {

using namespace chessrules;
using namespace samples;
using enum Square;

namespace {

bool names(const Error& error, char piece, Square from, Square to) {
  const char named = error.moving_piece() ? error.moving_piece()->letter() : reference::vacant;
  return named == piece && error.move_from() == from && error.move_to() == to;
}

}  // namespace

TEST_CASE("every refused drag carries its piece and its two squares") {
  for_samples(158, 2, [](const Sample& sample) {
    for (const Square from : every_square) {
      const char piece = sample.plain.at(static_cast<int>(from));
      for (const Square to : every_square) {
        const Result<Move> move = find_move(sample.position, from, to);
        if (!move) REQUIRE(names(move.error(), piece, from, to));
      }
    }
  });
}

TEST_CASE("so do castling, a needless promotion and a move from another position") {
  Position position = support::position_from("4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1");
  CHECK(names(find_move(position, e1, a1).error(), 'K', e1, a1));
  CHECK(names(find_move(position, e1, g1, PieceType::queen).error(), 'K', e1, g1));
  CHECK(names(position.try_play(*find_move({}, e2, e4)).error(), reference::vacant, e2, e4));
  const Move castling = find_move(position, e1, g1).value();
  CHECK(names(Position().try_play(castling).error(), 'K', e1, g1));
}

TEST_CASE("what is no move carries none") {
  for (const Error& error :
       {Error(Position().try_play(Move{}).error()), Error(Position::from_setup({}).error())}) {
    CHECK_FALSE((error.moving_piece() || error.move_from() || error.move_to()));
  }
}

}  // TEST_SUITE("the refused move")
