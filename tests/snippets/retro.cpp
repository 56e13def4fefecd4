#include "../support/test.hpp"

#include <chessrules/diagram.hpp>
#include <chessrules/fen.hpp>
#include <chessrules/retro.hpp>

#include <cassert>

TEST_SUITE("samples: retro") {

using namespace chessrules;

TEST_CASE("un-moves") {
  //! [unmoves]
  // Black is in double check. Only one move opens both lines: en passant.
  const Position position = parse_fen("8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 40").value();
  const UnmoveList unmoves = legal_unmoves(position);
  assert(unmoves.size() == 1);

  const Unmove unmove = unmoves[0];
  assert(unmove.move.kind() == MoveKind::en_passant && unmove.captured == PieceType::pawn);

  const Position before = position_before(position, unmove);
  assert(to_fen(before) == "8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6 0 40");
  assert(same_position(before.after(unmove.move), position));
  //! [unmoves]
  support::check_picture(
      "unmove", to_svg(position, {.marks = {{Bitboard(Square::d5), MarkColor::red}},
                                  .arrows = {{unmove.move.to(), unmove.move.from()}},
                                  .caption = "The pawn came from e5, and took a pawn on d5."}));
}

TEST_CASE("visiting un-moves") {
  //! [visitor]
  const Position position = parse_fen("k7/8/8/8/8/8/8/5RK1 b - - 1 30").value();
  const Flow flow = for_each_legal_unmove(position, [](Unmove unmove) {
    return unmove.castling_rook == Square::h1 ? Flow::stop : Flow::proceed;
  });
  assert(flow == Flow::stop);  // White may just have castled.
  //! [visitor]
}

TEST_CASE("narrowing un-moves") {
  //! [options]
  // A black knight came from one of four squares, and took nothing or one of four kinds of piece.
  assert(count_legal_unmoves(Position{}) == 20);
  // But White has no piece to spare.
  assert(count_legal_unmoves(Position{}, {.reachable_material = true}) == 4);
  //! [options]
}

TEST_CASE("un-moves do not prove a position reachable") {
  // The bishop can never have passed the pawn on b2, but the king can just have moved.
  const Position position = parse_fen("4k3/8/8/8/8/8/1P6/B3K3 b - - 0 1").value();
  assert(!legal_unmoves(position).empty());
}

}  // TEST_SUITE("samples: retro")
