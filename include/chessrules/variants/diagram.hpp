/// @file
/// Diagrams of the variants' positions, with pockets, promoted pieces and the checks left.
#pragma once

#include "../diagram/svg.hpp"
#include "../diagram/text.hpp"
#include "position.hpp"

#include <string>

namespace chessrules {
namespace detail {

template <class Lazy>
Scene scene_of(const BasicVariantPosition<Lazy>& position, const DiagramOptions& options) {
  SceneExtras extras;
  extras.shows_pockets = position.variant() == ChessVariant::crazyhouse;
  extras.shows_checks = position.variant() == ChessVariant::three_check;
  extras.promoted = position.promoted();
  for (const Color color : colors) {
    Tray& tray = extras.trays[index(color)];
    tray.checks_left = position.checks_left(color);
    for (const PieceType type : Scene::pocket_order)
      tray.pocket[index(type)] = position.pocket(color)[type];
  }
  return {position, options, extras};
}

}  // namespace detail

/// As for a Position. Lines under the board give the pockets or the checks left, and `~` follows a
/// promoted piece in crazyhouse.
/// @snippet variants.cpp diagram
template <class Lazy>
[[nodiscard]] std::string to_ascii(const BasicVariantPosition<Lazy>& position,
                                   const DiagramOptions& options = {}) {
  return detail::text_diagram::draw(detail::scene_of(position, options),
                                    detail::text_diagram::Style::ascii);
}

/// The same with Unicode's chess symbols.
template <class Lazy>
[[nodiscard]] std::string to_unicode(const BasicVariantPosition<Lazy>& position,
                                     const DiagramOptions& options = {}) {
  return detail::text_diagram::draw(detail::scene_of(position, options),
                                    detail::text_diagram::Style::unicode);
}

/// The same in colour, for a terminal.
template <class Lazy>
[[nodiscard]] std::string to_ansi(const BasicVariantPosition<Lazy>& position,
                                  const DiagramOptions& options = {}) {
  return detail::text_diagram::draw(detail::scene_of(position, options),
                                    detail::text_diagram::Style::ansi);
}

/// As for a Position. A strip on each player's side shows the pocket or the checks left, and a dot
/// marks a promoted piece in crazyhouse.
template <class Lazy>
[[nodiscard]] std::string to_svg(const BasicVariantPosition<Lazy>& position,
                                 const DiagramOptions& options = {}) {
  return detail::svg::Painter(detail::scene_of(position, options)).paint();
}

}  // namespace chessrules
