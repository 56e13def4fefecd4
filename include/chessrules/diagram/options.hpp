/// @file
/// What a diagram shows besides the pieces.
#pragma once

#include "../core/bitboard.hpp"
#include "../rules/move.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chessrules {

/// The colour of a mark or an arrow: the four that annotated PGN files use.
enum class MarkColor : std::uint8_t {
  green,   ///< The default.
  red,     ///< Usually a threat or a fault.
  blue,    ///< Usually a plan.
  yellow,  ///< Usually an alternative.
};

/// Squares to draw attention to.
struct Mark {
  Bitboard squares{};                  ///< Each gets a ring.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.
};

/// An arrow between any two squares. One that ends where it starts is drawn as a mark.
struct Arrow {
  Square from{};                       ///< The tail.
  Square to{};                         ///< The head.
  MarkColor color = MarkColor::green;  ///< Plain text leaves it out.
};

/// What a diagram shows besides the pieces.
/// @snippet diagram.cpp svg
struct DiagramOptions {
  Color seen_from = Color::white;   ///< The side that sits at the bottom.
  bool coordinates = true;          ///< Whether files and ranks are labelled.
  bool show_check = true;           ///< Whether a position's king stands out when in check.
  std::optional<Move> last_move{};  ///< Its two squares stand out.
  std::vector<Mark> marks{};        ///< Where two cover one square, the later one shows.
  std::vector<Arrow> arrows{};      ///< Text diagrams list them under the board.
  /// UTF-8 text to show under the board, as one paragraph. It stays text whatever it holds: control
  /// codes and bytes that are not UTF-8 are shown as U+FFFD.
  std::string caption{};
  int svg_width = 400;  ///< An SVG picture's width in pixels; less than 1 counts as 1.
};

}  // namespace chessrules
