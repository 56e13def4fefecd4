// The worked example of docs/perft-kernel.md.

#include <chessrules/diagram.hpp>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "../support/test.hpp"

TEST_SUITE("samples: the perft kernel") {

using namespace chessrules;

namespace {

Position after_line(std::initializer_list<std::string_view> line) {
  Position position = parse_fen("k7/8/8/2r5/8/8/1P3N2/7K w - - 0 1").value();
  for (const std::string_view move : line) position.play(parse_san(position, move).value());
  return position;
}

// A row of the page's table: a digit for each lane, for the rook's move from c4 to `to`.
std::string lanes_of(Square to) {
  std::string lanes;
  for (const std::string_view first : {"b3", "b4"}) {
    const Position position = after_line({first, "Rc4"});
    for (const std::string_view second : {"Ne4", "Ng4", "Nd3", "bxc4"}) {
      const Result<Move> move = parse_san(position, second);
      lanes += move && find_move(position.after(*move), Square::c4, to) ? '1' : '0';
    }
  }
  return lanes;
}

}  // namespace

TEST_CASE("the table of the rook's last moves") {
  CHECK(lanes_of(Square::d4) == "11101110");
  CHECK(lanes_of(Square::e4) == "11101110");
  CHECK(lanes_of(Square::f4) == "01100110");
  CHECK(lanes_of(Square::g4) == "01100110");
  CHECK(lanes_of(Square::h4) == "00100010");
  CHECK(lanes_of(Square::b4) == "11101110");
  CHECK(lanes_of(Square::a4) == "11100000");
}

TEST_CASE("the pictures") {
  using enum Square;
  support::check_picture("kernel-lanes",
                         to_svg(after_line({}), {.arrows = {{b2, b3},
                                                            {b2, b4},
                                                            {f2, e4, MarkColor::blue},
                                                            {f2, g4, MarkColor::blue},
                                                            {f2, d3, MarkColor::blue},
                                                            {c5, c4, MarkColor::red}}}));
  const Position lane = after_line({"b4", "Rc4", "Ng4"});
  support::check_picture("kernel-last-moves",
                         to_svg(lane, {.marks = {{Bitboard(b4, d4, e4, f4, g4)},
                                                 {Bitboard(a4, h4), MarkColor::red}}}));
}

}  // TEST_SUITE("samples: the perft kernel")
