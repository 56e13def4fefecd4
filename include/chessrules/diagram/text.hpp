/// @file
/// Boards drawn with characters.
#pragma once

#include "../notation/letters.hpp"
#include "caption.hpp"
#include "scene.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules {
namespace detail::text_diagram {

enum class Style : std::uint8_t { ascii, unicode, ansi };

inline constexpr std::size_t caption_width = 72;

// U+2654 to U+265F run from the white king down to the black pawn.
inline std::string figurine(Piece piece) {
  const unsigned place = (6 * index(piece.color)) + 5 - index(piece.type);
  return {'\xe2', '\x99', static_cast<char>(0x94 + place)};
}

inline std::string symbol(std::optional<Piece> piece, Style style) {
  if (!piece) return style == Style::ascii ? "." : "\xc2\xb7";  // U+00B7, a middle dot
  if (style == Style::ascii) return {letter_of(*piece)};
  return figurine(*piece);
}

// The two characters around a square's symbol.
inline std::string_view brackets(const Scene& scene, Square square) noexcept {
  if (scene.mark_on(square)) return "()";
  if (scene.checked_king().contains(square)) return "!!";
  return scene.last_move().contains(square) ? "[]" : "  ";
}

// From the 256-colour palette: middle tones, with a contrast of at least 3 to both white and black.
inline std::string_view background(const Scene& scene, Square square) noexcept {
  constexpr std::string_view marks[] = {"28", "168", "68", "136", "166", "30"};
  const bool dark = Bitboard::dark().contains(square);
  if (const std::optional<MarkColor> mark = scene.mark_on(square)) return marks[index(*mark)];
  if (scene.checked_king().contains(square)) return "160";
  if (scene.last_move().contains(square)) return dark ? "58" : "100";
  return dark ? "94" : "137";
}

inline void write_square(std::string& out, const Scene& scene, Square square, Style style) {
  const std::optional<Piece> piece = scene.board().piece_at(square);
  // A promoted piece is marked as in a FEN, in place of any closing bracket.
  const bool promoted = scene.extras().promoted.contains(square);
  if (style != Style::ansi) {
    const std::string_view around = brackets(scene, square);
    out.append(1, around[0]).append(symbol(piece, style)).append(1, promoted ? '~' : around[1]);
    return;
  }
  // Both sides get the solid figurines, since the ink tells them apart.
  out.append("\x1b[48;5;").append(background(scene, square));
  out += piece && piece->color == Color::white ? ";38;5;231m " : ";38;5;16m ";
  out.append(piece ? figurine({Color::black, piece->type}) : " ")
      .append(promoted ? "~" : " ")
      .append("\x1b[0m");
}

inline void end_line(std::string& out) {
  while (out.ends_with(' ')) out.pop_back();
  out += '\n';
}

inline std::string draw(const Scene& scene, Style style) {
  const DiagramOptions& options = scene.options();
  std::string out;
  for (int row = 0; row < 8; ++row) {
    if (options.coordinates) out += {scene.rank_label(row), ' '};
    for (int column = 0; column < 8; ++column) {
      write_square(out, scene, scene.square_at(column, row), style);
    }
    end_line(out);
  }
  if (options.coordinates) {
    out += ' ';
    for (int column = 0; column < 8; ++column) out += {' ', ' ', scene.file_label(column)};
    end_line(out);
  }
  for (const Color color : colors) {
    if (scene.extras().shows_trays()) end_line(out += scene.tray_text(color));
  }
  if (scene.mover()) end_line(out += scene.whose_move());
  for (const Arrow& arrow : options.arrows) {
    if (arrow.from == arrow.to) continue;
    out += name(arrow.from);
    out += style == Style::ascii ? " -> " : " \xe2\x86\x92 ";  // U+2192, an arrow
    out += name(arrow.to);
    end_line(out);
  }
  for (const std::string& line : caption::safe_lines(options.caption, caption_width)) {
    out += line;
    end_line(out);
  }
  return out;
}

}  // namespace detail::text_diagram

/// The board in letters, White's in upper case, with a newline after each line. `[ ]` goes around
/// the last move's squares, `! !` around a king in check and `( )` around marked squares. On one
/// square, a mark hides a check, and a check hides the last move. Lines under the board give the
/// pockets or the checks left, and `~` follows a promoted piece in crazyhouse.
/// @snippet diagram.cpp ascii
template <PositionKind P>
[[nodiscard]] std::string to_ascii(const P& position, const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({position, options}, detail::text_diagram::Style::ascii);
}

/// Pieces in any arrangement, in letters. No king counts as in check.
[[nodiscard]] inline std::string to_ascii(const Board& board, const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({board, options}, detail::text_diagram::Style::ascii);
}

/// The board in Unicode's chess symbols, in UTF-8 and laid out as by to_ascii(). They are made for
/// dark text on a light ground, so on a dark terminal the sides look swapped; to_ansi() looks right
/// on both.
template <PositionKind P>
[[nodiscard]] std::string to_unicode(const P& position, const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({position, options}, detail::text_diagram::Style::unicode);
}

/// Pieces in any arrangement, in Unicode's chess symbols. No king counts as in check.
[[nodiscard]] inline std::string to_unicode(const Board& board,
                                            const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({board, options}, detail::text_diagram::Style::unicode);
}

/// The board in colour, for a terminal with UTF-8 and 256 colours. The text holds ANSI escape
/// codes, so write to_ascii() to a file or a pipe instead.
template <PositionKind P>
[[nodiscard]] std::string to_ansi(const P& position, const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({position, options}, detail::text_diagram::Style::ansi);
}

/// Pieces in any arrangement, in colour for a terminal. No king counts as in check.
[[nodiscard]] inline std::string to_ansi(const Board& board, const DiagramOptions& options = {}) {
  return detail::text_diagram::draw({board, options}, detail::text_diagram::Style::ansi);
}

}  // namespace chessrules
