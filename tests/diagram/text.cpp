#include <chessrules/diagram.hpp>
#include <chessrules/notation.hpp>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "../support/test.hpp"
#include "drawings.hpp"

TEST_SUITE("text diagram") {

using namespace chessrules;
using namespace drawings;

TEST_CASE("the start position in ASCII has a1 at White's near left") {
  CHECK(to_ascii(Position()) ==
        "8  r  n  b  q  k  b  n  r\n"
        "7  p  p  p  p  p  p  p  p\n"
        "6  .  .  .  .  .  .  .  .\n"
        "5  .  .  .  .  .  .  .  .\n"
        "4  .  .  .  .  .  .  .  .\n"
        "3  .  .  .  .  .  .  .  .\n"
        "2  P  P  P  P  P  P  P  P\n"
        "1  R  N  B  Q  K  B  N  R\n"
        "   a  b  c  d  e  f  g  h\n");
}

TEST_CASE_FIXTURE(RookCheck,
                  "ASCII shows the last move, check, marks and arrows from Black's side") {
  CHECK(to_ascii(position, {.seen_from = Color::black,
                            .last_move = move,
                            .marks = {{Bitboard(Square::d7, Square::h7)}},
                            .arrows = {{Square::e8, Square::d7}, {Square::c3, Square::c3}},
                            .caption = "Black to move."}) ==
        "1  .  .  .  K  .  .  . [.]\n"
        "2  .  .  .  .  .  .  .  .\n"
        "3  .  .  .  .  . (.) .  .\n"
        "4  .  .  .  .  .  .  .  .\n"
        "5  .  .  .  .  .  .  .  .\n"
        "6  .  .  .  .  .  .  .  .\n"
        "7 (p) .  .  . (.) .  .  .\n"
        "8  .  .  . !k! .  .  . [R]\n"
        "   h  g  f  e  d  c  b  a\n"
        "e8 -> d7\n"
        "Black to move.\n");
}

TEST_CASE_FIXTURE(RookCheck, "coordinates and check can be left out") {
  const std::string text = to_ascii(position, {.coordinates = false, .show_check = false});
  CHECK(text.starts_with(" R  .  .  .  k  .  .  .\n"));
  CHECK(count(text, "\n") == 8);
  CHECK(to_ascii(position.board(), {.coordinates = false}) == text);
  CHECK_FALSE(has(to_svg(position, {.coordinates = false}), "<text"));
  CHECK(to_svg(position, {.show_check = false}) == to_svg(position.board()));
  CHECK(to_svg(position) != to_svg(position.board()));
}

TEST_CASE("Unicode uses the symbol that the standard names for each piece") {
  const std::vector<std::string> lines = support::split(to_unicode(Position()), '\n');
  CHECK(lines[0] == "8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜");
  CHECK(lines[1] == "7  ♟  ♟  ♟  ♟  ♟  ♟  ♟  ♟");
  CHECK(lines[2] == "6  ·  ·  ·  ·  ·  ·  ·  ·");
  CHECK(lines[6] == "2  ♙  ♙  ♙  ♙  ♙  ♙  ♙  ♙");
  CHECK(lines[7] == "1  ♖  ♘  ♗  ♕  ♔  ♗  ♘  ♖");
}

TEST_CASE("in colour, each player's near left corner is dark, and no colour runs past a square") {
  CHECK(has(to_ansi(Position()), "\n1 \x1b[48;5;94;38;5;231m ♜ \x1b[0m\x1b[48;5;137;38;5;231m ♞ "));
  const std::string text = to_ansi(Position(), {.seen_from = Color::black});
  CHECK(has(text, "\n8 \x1b[48;5;94;38;5;16m ♜ "));
  CHECK(count(text, "\x1b[48") == 64);
  CHECK(count(text, "\x1b[0m") == 64);
}

TEST_CASE("white and black pieces have WCAG's contrast for graphics, 3 to 1, on every ground") {
  const auto luminance = [](int color) {
    constexpr double levels[] = {0, 95, 135, 175, 215, 255};  // Those of xterm's colour cube.
    const auto linear = [&](int level) {
      return level == 0 ? 0 : std::pow(((levels[level] / 255) + 0.055) / 1.055, 2.4);
    };
    const int cube = color - 16;
    return (0.2126 * linear(cube / 36)) + (0.7152 * linear(cube / 6 % 6)) +
           (0.0722 * linear(cube % 6));
  };
  DiagramOptions options{.last_move = parse_uci(Position(), "e2e3").value()};
  for (int mark = 0; mark < 6; ++mark)
    options.marks.push_back({Bitboard(static_cast<Square>(mark)), static_cast<MarkColor>(mark)});
  const std::string text = to_ansi("R3k3/8/8/8/8/8/8/7K b - - 0 1"_fen, options);
  std::set<int> grounds;
  for (auto at = text.find("48;5;"); at != std::string::npos; at = text.find("48;5;", at + 1))
    grounds.insert(std::stoi(text.substr(at + 5)));
  CHECK(grounds.size() == 11);
  for (const int ground : grounds) {
    CAPTURE(ground);
    CHECK(1.05 / (luminance(ground) + 0.05) >= 3);
    CHECK((luminance(ground) + 0.05) / 0.05 >= 3);
  }
}

TEST_CASE("a position with a tracker is drawn like any other") {
  struct Counter : NoTracker {};

  const BasicPosition<Counter> position;
  CHECK(to_ascii(position) == to_ascii(Position()));
  CHECK(to_svg(position.board()) == to_svg(Position()));
}

}  // TEST_SUITE("text diagram")
