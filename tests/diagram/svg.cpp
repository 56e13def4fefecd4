#include <chessrules/diagram.hpp>
#include <climits>
#include <cstddef>
#include <string>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "drawings.hpp"

TEST_SUITE("SVG diagram") {

using namespace chessrules;
using namespace drawings;

TEST_CASE("an SVG puts each piece on its square, from either side") {
  for (const Position& position : support::random_positions(5, support::scaled(40))) {
    for (const Color side : {Color::white, Color::black}) {
      const std::string svg = to_svg(position, {.seen_from = side});
      const std::size_t black_pieces = svg.find(R"(<g fill="#2e2b29")");
      CHECK(count(svg, "<use ") == position.board().occupied().size());
      for (const Square square : position.board().occupied()) {
        const Piece piece = *position.board().piece_at(square);
        const int file = name(square)[0] - 'a';
        const int rank = name(square)[1] - '1';
        const std::string id = "chessrules-" + std::string(name(piece.type));
        const std::size_t at = svg.find(
            id + "\" x=\"" + std::to_string(100 * (side == Color::white ? file : 7 - file)) +
            "\" y=\"" + std::to_string(100 * (side == Color::white ? 7 - rank : rank)) + '"');
        REQUIRE(at != std::string::npos);
        CHECK((at > black_pieces) == (piece.color == Color::black));
        CHECK(has(svg, "id=\"" + id + '"'));
      }
    }
  }
}

TEST_CASE_FIXTURE(RookCheck, "an SVG shows the last move, check, marks and arrows") {
  const std::string svg = to_svg(
      position, {.last_move = move,
                 .marks = {{Bitboard(Square::b1)}, {Bitboard(Square::b1), MarkColor::red}},
                 .arrows = {{Square::a1, Square::a3, MarkColor::blue}, {Square::h8, Square::h8}}});
  CHECK(has(svg, R"(d="M0 700h100v100h-100z")"));  // a1
  CHECK(has(svg, R"(d="M0 0h100v100h-100z")"));    // a8
  CHECK(has(svg, R"(d="M400 0h100v100h-100z")"));  // e8
  CHECK(count(svg, "<circle") == 2);
  CHECK(has(svg, R"(cx="150" cy="750" r="46" fill="none" stroke-width="7" stroke="#c9252d")"));
  CHECK(has(svg, R"(cx="750" cy="50")"));
  CHECK(has(svg, R"(fill="#1f5fc4" d="M58 722L58 594L74 594L50 554L26 594L42 594L42 722z")"));
  CHECK(has(svg, "<desc>White: king e1, rook a8. Black: pawn h7, king e8.</desc>"));
}

TEST_CASE("an SVG has the width asked for, and stays small") {
  CHECK(has(to_svg(Position(), {.svg_width = 240}), R"(width="240" height="240")"));
  CHECK(has(to_svg(Position(), {.svg_width = -5}), R"(width="1" height="1")"));
  CHECK_FALSE(has(to_svg(Position(), {.caption = "x", .svg_width = INT_MAX}), "height=\"-"));
  CHECK(to_svg(Position()).size() < 7000);
}

}  // TEST_SUITE("SVG diagram")
