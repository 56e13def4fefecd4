#include <chessrules/diagram.hpp>
#include <cstddef>
#include <set>
#include <string>

#include "../support/test.hpp"
#include "drawings.hpp"

TEST_SUITE("Whose move, and diagrams for print") {

using namespace drawings;

TEST_CASE_FIXTURE(RookCheck, "text says whose move it is, if asked and if there is a mover") {
  const DiagramOptions options{.caption = "Mate?", .show_turn = true};
  CHECK(to_ascii(before, options) == to_ascii(before) + "White to move.\nMate?\n");
  CHECK(to_unicode(position, options) == to_unicode(position) + "Black to move.\nMate?\n");
  CHECK(to_ansi(position, options).ends_with("Black to move.\nMate?\n"));
  CHECK(to_ascii(position.board(), {.show_turn = true}) == to_ascii(position.board()));
  CHECK(to_svg(position.board(), {.show_turn = true}) == to_svg(position.board()));
}

TEST_CASE_FIXTURE(RookCheck, "an SVG has a disc of the mover's colour on the mover's side") {
  const auto disc = [](const Position& shown, Color side) {
    const std::string svg =
        to_svg(shown, {.seen_from = side, .coordinates = false, .show_turn = true});
    CHECK(has(svg, R"(viewBox="-44 -44 888 888")"));
    const std::size_t start = svg.find("<circle");
    const std::string circle = svg.substr(start, svg.find('>', start) - start);
    return circle.substr(circle.find("cy=") + 4, 2) + circle.substr(circle.find("fill=") + 6, 7);
  };
  CHECK(disc(before, Color::white) == "75#ffffff");
  CHECK(disc(before, Color::black) == "50#ffffff");
  CHECK(disc(position, Color::white) == "50#000000");
  CHECK(disc(position, Color::black) == "75#000000");
  CHECK(has(to_svg(position, {.show_turn = true}), "king e8. Black to move.</desc>"));
}

TEST_CASE_FIXTURE(RookCheck, "the palette for print is all grey, and tells the colours apart") {
  std::set<std::string> pictures;
  for (const MarkColor color :
       {MarkColor::green, MarkColor::red, MarkColor::blue, MarkColor::yellow}) {
    DiagramOptions options{.last_move = move, .show_turn = true, .palette = DiagramPalette::print};
    for (const Square head : {Square::b1, Square::b3}) {
      options.arrows = {{Square::b1, head, color}};
      pictures.insert(to_svg(position, options));
    }
  }
  CHECK(pictures.size() == 8);
  for (const std::string& svg : pictures) {
    CHECK(has(svg, "M1 701h98v98h-98z"));  // The last move's a1 has an outline.
    for (std::size_t at = 0; (at = svg.find("\"#", at)) != std::string::npos; ++at) {
      if (svg[at + 8] != '"') continue;  // A link to a piece.
      CHECK(svg.substr(at + 2, 4) == svg.substr(at + 4, 4));
    }
  }
}

}  // TEST_SUITE("Whose move, and diagrams for print")
