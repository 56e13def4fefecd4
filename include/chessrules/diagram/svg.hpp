/// @file
/// Boards drawn as SVG pictures.
#pragma once

#include "artwork.hpp"
#include "caption.hpp"
#include "palette.hpp"
#include "scene.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules {
namespace detail::svg {

// Every length is a whole number of units, so the text is the same on any machine and locale.
inline constexpr int square_side = 100;
inline constexpr int board_side = 8 * square_side;
inline constexpr int label_margin = 44;
inline constexpr int tray_height = square_side;
inline constexpr int caption_line_height = 36;
inline constexpr std::size_t caption_width = 46;

struct Point {
  int x;
  int y;
};

// The whole part of the distance from the origin.
constexpr int length_of(Point point) noexcept {
  int length = 0;
  while ((length + 1) * (length + 1) <= (point.x * point.x) + (point.y * point.y)) ++length;
  return length;
}

// Text to be shown as it is, never read as markup.
struct Escaped {
  std::string_view text;
};

class Markup {
 public:
  template <class... Parts>
  void add(const Parts&... parts) {
    (append(parts), ...);
  }

  [[nodiscard]] std::string take() noexcept { return std::move(text_); }

 private:
  void append(std::string_view markup) { text_ += markup; }

  void append(char letter) { text_ += letter; }

  void append(int number) { text_ += std::to_string(number); }

  void append(std::int64_t number) { text_ += std::to_string(number); }

  void append(Point point) { add(point.x, ' ', point.y); }

  void append(Escaped escaped) {
    for (const char letter : escaped.text) {
      switch (letter) {
        case '&': text_ += "&amp;"; break;
        case '<': text_ += "&lt;"; break;
        case '>': text_ += "&gt;"; break;
        case '"': text_ += "&quot;"; break;
        case '\'': text_ += "&#39;"; break;
        default: text_ += letter;
      }
    }
  }

  std::string text_;
};

// The board's top left corner is the origin.
class Painter {
 public:
  explicit Painter(const Scene& scene)
      : scene_(scene),
        palette_(palettes[index(scene.options().palette)]),
        caption_(caption::safe_lines(scene.options().caption, caption_width)) {}

  [[nodiscard]] std::string paint() && {
    open();
    paint_squares();
    paint_marks();
    paint_pieces();
    for (const Arrow& arrow : scene_.options().arrows) paint_arrow(arrow);
    paint_turn();
    paint_promotions();
    paint_trays();
    paint_text();
    out_.add("</svg>\n");
    return out_.take();
  }

 private:
  [[nodiscard]] int margin() const noexcept {
    return scene_.options().coordinates || scene_.mover() ? label_margin : 0;
  }

  // That of the strip above the board, and of the one below it.
  [[nodiscard]] int tray_room() const noexcept {
    return scene_.extras().shows_trays() ? tray_height : 0;
  }

  [[nodiscard]] Point corner_of(Square square) const noexcept {
    return {scene_.column_of(square) * square_side, scene_.row_of(square) * square_side};
  }

  [[nodiscard]] Point centre_of(Square square) const noexcept {
    const Point corner = corner_of(square);
    return {corner.x + (square_side / 2), corner.y + (square_side / 2)};
  }

  void open() {
    const int width = board_side + (2 * margin());
    const auto lines = static_cast<std::int64_t>(caption_.size());
    const std::int64_t height =
        width + (2 * tray_room()) + (lines == 0 ? 0 : (lines * caption_line_height) + 20);
    const int pixels = scene_.options().svg_width < 1 ? 1 : scene_.options().svg_width;
    const Point origin{-margin(), -margin() - tray_room()};
    out_.add(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")",
        R"( width=")", pixels, R"(" height=")", ((height * pixels) + width - 1) / width,
        R"(" viewBox=")", origin, ' ', width, ' ', height, "\" role=\"img\">\n");
    describe();
    out_.add(R"(<path fill=")", palette_.frame, R"(" d="M)", origin, 'h', width, 'v', height, 'h',
             -width, "z\"/>\n");
  }

  // What a screen reader says in place of the picture.
  void describe() {
    out_.add("<title>Chess diagram</title>\n<desc>");
    for (const Color color : colors) {
      out_.add(color == Color::white ? "White:" : " Black:");
      std::string_view separator = " ";
      for (const Square square : scene_.board().pieces(color)) {
        out_.add(separator, name(scene_.board().piece_at(square)->type), ' ', name(square));
        separator = ", ";
      }
      out_.add(scene_.board().pieces(color).empty() ? " none." : ".");
      if (scene_.extras().shows_trays()) out_.add(' ', scene_.tray_text(color));
    }
    if (scene_.mover()) out_.add(' ', scene_.whose_move());
    out_.add("</desc>\n");
  }

  void fill(Bitboard squares, std::string_view color) {
    if (squares.empty()) return;
    out_.add(R"(<path fill=")", color, R"(" d=")");
    for (const Square square : squares) {
      out_.add('M', corner_of(square), 'h', square_side, 'v', square_side, 'h', -square_side, 'z');
    }
    out_.add("\"/>\n");
  }

  void paint_squares() {
    out_.add(R"(<path fill=")", palette_.light, R"(" d="M0 0H)", board_side, 'V', board_side,
             "H0z\"/>\n");
    fill(Bitboard::dark(), palette_.dark);
    fill(scene_.last_move() & Bitboard::light(), palette_.light_moved);
    fill(scene_.last_move() & Bitboard::dark(), palette_.dark_moved);
    fill(scene_.checked_king(), palette_.check);
    if (scene_.options().palette == DiagramPalette::print) paint_outlines();
  }

  // White squares need an edge against the paper, and greys alone would not show the last move.
  void paint_outlines() {
    out_.add(R"(<path fill="none" stroke="#000000" stroke-width="3" d=")");
    outline({0, 0}, board_side);
    for (const Square square : scene_.last_move()) outline(corner_of(square), square_side);
    out_.add("\"/>\n");
  }

  void outline(Point corner, int side) {
    constexpr int inset = 1;
    const int inner = side - (2 * inset);
    out_.add('M', Point{corner.x + inset, corner.y + inset}, 'h', inner, 'v', inner, 'h', -inner,
             'z');
  }

  // A disc of the mover's colour, in the frame beside that player's first rank.
  void paint_turn() {
    const std::optional<Color> mover = scene_.mover();
    if (!mover) return;
    const int row = scene_.row_of(mover == Color::white ? Square::a1 : Square::a8);
    out_.add(R"(<circle cx=")", board_side + (label_margin / 2), R"(" cy=")",
             (row * square_side) + (square_side / 2), R"(" r="14" stroke-width="3" stroke=")",
             palette_.text, R"(" fill=")", mover == Color::white ? "#ffffff" : "#000000", "\"/>\n");
  }

  void paint_marks() {
    for (const Square square : Bitboard::all()) {
      if (const std::optional<MarkColor> color = scene_.mark_on(square)) {
        const Point centre = centre_of(square);
        out_.add(R"(<circle cx=")", centre.x, R"(" cy=")", centre.y,
                 R"(" r="46" fill="none" stroke-width="7" )", palette_.rings[index(*color)],
                 "/>\n");
      }
    }
  }

  // An id always names the same drawing, so several pictures can be inlined in one page.
  void paint_pieces() {
    const Board& board = scene_.board();
    out_.add("<defs>\n");
    for (const PieceType type : piece_types) {
      const auto& trays = scene_.extras().trays;
      const int held = trays[0].pocket[index(type)] + trays[1].pocket[index(type)];
      if (board.pieces(type).empty() && held == 0) continue;
      const Drawing& drawing = drawings[index(type)];
      out_.add(R"(<g id=")", palette_.piece_id, name(type),
               R"(" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">)",
               R"(<path stroke=")", palette_.piece_outline, R"(" d=")", drawing.body,
               R"("/><path fill="none" stroke="currentColor" d=")", drawing.detail, "\"/></g>\n");
    }
    out_.add("</defs>\n");
    for (const Color color : colors) {
      out_.add("<g ", palette_.pieces[index(color)], ">\n");
      for (const Square square : board.pieces(color)) {
        place_piece(board.piece_at(square)->type, corner_of(square));
      }
      out_.add("</g>\n");
    }
  }

  void place_piece(PieceType type, Point corner) {
    out_.add(R"(<use xlink:href="#)", palette_.piece_id, name(type), R"(" x=")", corner.x,
             R"(" y=")", corner.y, "\"/>\n");
  }

  // A dot in the corner of its square marks a piece that goes to a pocket as a pawn.
  void paint_promotions() {
    for (const Square square : scene_.extras().promoted) {
      const Point corner = corner_of(square);
      out_.add(R"(<circle cx=")", corner.x + square_side - 13, R"(" cy=")", corner.y + 13,
               R"(" r="7" stroke-width="3" stroke="#000000" fill="#ffffff"/>)", '\n');
    }
  }

  // Each lies on its player's side of the board.
  void paint_trays() {
    if (!scene_.extras().shows_trays()) return;
    for (const Color color : colors) {
      const bool below = color == scene_.options().seen_from;
      const int top = below ? board_side + margin() : -margin() - tray_height;
      if (scene_.extras().shows_pockets) {
        paint_pocket(color, top);
      } else {
        open_text(palette_.text, 34);
        label(board_side / 2, top + 62, scene_.tray_text(color));
        out_.add("</g>\n");
      }
    }
  }

  void paint_pocket(Color color, int top) {
    constexpr int step = board_side / 5;
    out_.add(R"(<path fill=")", palette_.light, R"(" d="M)", Point{0, top + 2}, 'h', board_side,
             'v', tray_height - 4, 'h', -board_side, "z\"/>\n");
    int left = 0;
    for (const PieceType type : Scene::pocket_order) {
      const int count = scene_.extras().trays[index(color)].pocket[index(type)];
      if (count == 0) continue;
      out_.add("<g ", palette_.pieces[index(color)], ">\n");
      place_piece(type, {left, top});
      out_.add("</g>\n");
      open_text("#000000", 40);
      label(left + square_side + 20, top + 80, count);
      out_.add("</g>\n");
      left += step;
    }
  }

  void open_text(std::string_view ink, int size) {
    out_.add(R"(<g fill=")", ink, R"(" font-family="sans-serif" font-size=")", size,
             R"(" text-anchor="middle">)", '\n');
  }

  void paint_arrow(const Arrow& arrow) {
    if (arrow.from == arrow.to) return;
    const Point tail = centre_of(arrow.from);
    const Point tip = centre_of(arrow.to);
    const Point way{tip.x - tail.x, tip.y - tail.y};
    const int length = length_of(way);
    // The point so far along the arrow, and so far to its side.
    const auto at = [&](int along, int aside) {
      return Point{tail.x + (((along * way.x) - (aside * way.y)) / length),
                   tail.y + (((along * way.y) + (aside * way.x)) / length)};
    };
    constexpr int start = 28;  // Clear of the middle of the piece that moves.
    constexpr int shaft = 8;
    constexpr int barb = 24;
    const int neck = length - 44;
    out_.add(R"(<path opacity=".8" )", palette_.arrows[index(arrow.color)], R"( d="M)",
             at(start, shaft));
    for (const Point point : {at(neck, shaft), at(neck, barb), at(length - 4, 0), at(neck, -barb),
                              at(neck, -shaft), at(start, -shaft)}) {
      out_.add('L', point);
    }
    out_.add("z\"/>\n");
  }

  template <class Text>
  void label(int x, std::int64_t baseline, const Text& text) {
    out_.add(R"(<text x=")", x, R"(" y=")", baseline, R"(">)", text, "</text>\n");
  }

  void paint_text() {
    if (!scene_.options().coordinates && caption_.empty()) return;
    open_text(palette_.text, 26);
    for (int place = 0; scene_.options().coordinates && place < 8; ++place) {
      const int middle = (place * square_side) + (square_side / 2);
      label(middle, board_side + 30, scene_.file_label(place));
      label(-label_margin / 2, middle + 9, scene_.rank_label(place));
    }
    std::int64_t baseline = board_side + margin() + tray_room();
    for (const std::string& line : caption_) {
      baseline += caption_line_height;
      label(board_side / 2, baseline, Escaped{line});
    }
    out_.add("</g>\n");
  }

  Scene scene_;
  Palette palette_;
  std::vector<std::string> caption_;
  Markup out_;
};

}  // namespace detail::svg

/// The board as an SVG picture that needs no other file, to save or to put inside a web page. The
/// pieces are paths, so only coordinates and the caption use a font. A strip on each player's side
/// shows the pocket or the checks left, and a dot marks a promoted piece in crazyhouse.
/// @snippet diagram.cpp svg
template <PositionKind P>
[[nodiscard]] std::string to_svg(const P& position, const DiagramOptions& options = {}) {
  return detail::svg::Painter({position, options}).paint();
}

/// Pieces in any arrangement, as an SVG picture. No king counts as in check.
[[nodiscard]] inline std::string to_svg(const Board& board, const DiagramOptions& options = {}) {
  return detail::svg::Painter({board, options}).paint();
}

}  // namespace chessrules
