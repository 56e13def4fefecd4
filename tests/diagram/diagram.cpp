#include <chessrules/diagram.hpp>
#include <climits>
#include <cstddef>
#include <string>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

using namespace chessrules;

namespace {

constexpr std::string_view replacement = "\uFFFD";

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

int count(std::string_view text, std::string_view part) {
  int found = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++found;
  return found;
}

// The rook has come from a1 and gives check.
struct RookCheck {
  Position before = support::position_from("4k3/7p/8/8/8/8/8/R3K3 w - - 0 1");
  Move move = before.legal_moves({.to = Bitboard(Square::a8)})[0];
  Position position = before.after(move);
};

std::string caption_of(const std::string& text) {
  return to_ascii(Board(), {.caption = text}).substr(to_ascii(Board()).size());
}

}  // namespace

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
  CHECK(
      has(to_ansi(Position()), "\n1 \x1b[48;5;137;38;5;231m ♜ \x1b[0m\x1b[48;5;180;38;5;231m ♞ "));
  const std::string text = to_ansi(Position(), {.seen_from = Color::black});
  CHECK(has(text, "\n8 \x1b[48;5;137;38;5;16m ♜ "));
  CHECK(count(text, "\x1b[48") == 64);
  CHECK(count(text, "\x1b[0m") == 64);
}

TEST_CASE("a position with a tracker is drawn like any other") {
  struct Counter : NoTracker {};

  const BasicPosition<Counter> position;
  CHECK(to_ascii(position) == to_ascii(Position()));
  CHECK(to_svg(position.board()) == to_svg(Position()));
}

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

TEST_CASE("a caption stays text in an SVG") {
  const std::string svg = to_svg(Position(), {.caption = "</text><script a='\"'>&lt; ]]>"});
  CHECK(has(svg, ">&lt;/text&gt;&lt;script a=&#39;&quot;&#39;&gt;&amp;lt; ]]&gt;</text>"));
  CHECK(count(svg, "<") == count(to_svg(Position(), {.caption = "x"}), "<"));
  CHECK(has(to_svg(Position(), {.caption = std::string(1, '\0')}), replacement));
}

TEST_CASE("a caption keeps UTF-8, and loses control codes and bytes that are not UTF-8") {
  CHECK(caption_of("Réti ♞ 将棋 \U0001F600") == "Réti ♞ 将棋 \U0001F600\n");
  CHECK(caption_of(" one\r\n\ttwo ") == "one two\n");
  CHECK(caption_of(" \n").empty());
  const std::string reorders{'\xe2', '\x80', '\xae'};
  for (const char* bad : {"\x1b", "\x7f", "\xc2\x9b", "\x80", "\xff", "\xc0\x9b", "\xe2\x99",
                          "\xed\xa0\x80", "\xef\xbf\xbf", "\xf4\x90\x80\x80", reorders.c_str()}) {
    CHECK(caption_of(std::string("x") + bad + "y") == "x\uFFFDy\n");
    CHECK(caption_of(bad) == "\uFFFD\n");
  }
}

TEST_CASE("a long caption is broken into lines, between words where it can be") {
  const std::string word(40, 'a');
  CHECK(caption_of(word + ' ' + word + " b") == word + '\n' + word + " b\n");
  CHECK(caption_of(word + word) == std::string(72, 'a') + '\n' + std::string(8, 'a') + '\n');
  CHECK(count(to_svg(Board(), {.coordinates = false, .caption = word + ' ' + word}), "<text") == 2);
}
