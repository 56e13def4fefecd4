// Every public name of <chessrules/retro.hpp>, as a user writes it.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/chessrules.hpp>
#include <chessrules/retro.hpp>

using namespace chessrules;

TEST_CASE("un-moves and their list") {
  const Position position = "8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 1"_fen;
  const Position before = "8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6 0 1"_fen;
  const Unmove unmove{.move = parse_uci(before, "e5d6").value(),
                      .captured = PieceType::pawn,
                      .castling_rook = std::nullopt};
  CHECK(position_before(position, unmove) == before);

  UnmoveList unmoves = legal_unmoves(position);
  const UnmoveList::size_type size = unmoves.size();
  UnmoveList::iterator first = unmoves.begin();
  UnmoveList::const_iterator last = unmoves.end();
  const UnmoveList::value_type only = unmoves[0];
  CHECK(size == 1);
  CHECK(last - first == 1);
  CHECK(only == unmove);
  CHECK(unmoves.contains(unmove));
  CHECK(size <= UnmoveList::capacity());
  CHECK(UnmoveList{}.empty());
}

TEST_CASE("un-moves with options, counted and visited") {
  const Position position = "4k3/8/8/8/4P3/8/8/K7 b - e3 0 1"_fen;
  const UnmoveOptions options{.uncaptures = false,
                              .use_halfmove_clock = true,
                              .use_double_step_square = true,
                              .reachable_material = true};
  CHECK(legal_unmoves(position, options).size() == 1);
  CHECK(count_legal_unmoves(position, options) == 1);
  CHECK(count_legal_unmoves(Position{}) == 20);

  int calls = 0;
  CHECK(for_each_legal_unmove(position, options, [&](Unmove) { ++calls; }) == Flow::proceed);
  CHECK(calls == 1);
  CHECK(for_each_legal_unmove(position, [](Unmove) { return Flow::stop; }) == Flow::stop);
}
