#include <cassert>
#include <chessrules/diagram.hpp>
#include <chessrules/notation.hpp>
#include <string>

#include "../support/test.hpp"

TEST_SUITE("samples: diagram") {

using namespace chessrules;

TEST_CASE("a board in ASCII") {
  //! [ascii]
  Position position = parse_fen("4k3/7p/8/8/8/8/8/R3K3 w - - 0 1").value();
  const Move move = parse_uci(position, "a1a8").value();
  position.play(move);

  const std::string text =
      to_ascii(position, {.last_move = move, .marks = {{Bitboard(Square::d7, Square::e7)}}});
  assert(text ==
         "8 [R] .  .  . !k! .  .  .\n"
         "7  .  .  . (.)(.) .  .  p\n"
         "6  .  .  .  .  .  .  .  .\n"
         "5  .  .  .  .  .  .  .  .\n"
         "4  .  .  .  .  .  .  .  .\n"
         "3  .  .  .  .  .  .  .  .\n"
         "2  .  .  .  .  .  .  .  .\n"
         "1 [.] .  .  .  K  .  .  .\n"
         "   a  b  c  d  e  f  g  h\n");
  //! [ascii]
}

TEST_CASE("a board in SVG") {
  //! [svg]
  Position position =
      parse_fen("r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4").value();
  const Move move = parse_uci(position, "f3g5").value();
  position.play(move);

  const std::string svg =
      to_svg(position, {
                           .last_move = move,
                           .marks = {{Bitboard(Square::f7), MarkColor::red}},
                           .arrows = {{Square::c4, Square::f7},
                                      {Square::g5, Square::f7},
                                      {Square::d7, Square::d5, MarkColor::blue}},
                           .caption = "Two pieces attack f7, so Black plays d5.",
                       });
  //! [svg]
  support::check_picture("diagram", svg);
}

}  // TEST_SUITE("samples: diagram")
