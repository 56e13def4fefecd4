/// @file
/// What a diagram shows besides the pieces.
#pragma once

#include "../notation/marks.hpp"
#include "../rules/moves/move.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chessrules {

/// The inks of an SVG picture.
enum class DiagramPalette : std::uint8_t {
  screen,  ///< Brown squares in a dark frame, with coloured marks and arrows.
  print,   ///< Black, white and grey, for paper. Dashes and shades stand for each MarkColor.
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
  /// UTF-8 text to show under the board, as one wrapped paragraph. It stays text whatever it holds.
  /// Markup is escaped, and tabs and line ends become spaces. Other control codes, codes that
  /// reorder text and bytes that are not UTF-8 are shown as U+FFFD.
  std::string caption{};
  int svg_width = 400;     ///< An SVG picture's width in pixels; less than 1 counts as 1.
  bool show_turn = false;  ///< Whether a position's diagram shows whose move it is.
  DiagramPalette palette = DiagramPalette::screen;  ///< Only SVG has a choice.
};

}  // namespace chessrules
