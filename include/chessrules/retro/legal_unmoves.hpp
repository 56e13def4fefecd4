/// @file
/// The un-moves of a position: listed, visited or counted.
#pragma once

#include "generator.hpp"
#include "sinks.hpp"

#include <concepts>

namespace chessrules {

/// Every move that could have led to `position`, once each, in an order that may change between
/// releases.
///
/// An `Unmove` is listed if some playable position, Chess960 if this one is, has that legal move,
/// and same_position() holds between its result and `position`. The earlier position need not be
/// reachable. Nothing is allocated.
///
/// The side that did not move was not in check before the move. A capture is listed once for
/// each type of piece that it can have taken. A piece on the last rank may have been a pawn. A king
/// or a rook that keeps a castling right has not moved. If en passant is legal, the last move was
/// that pawn's double step. If not, no double step is listed that would have made it legal.
/// Castling is listed only if it was legal. In Chess960 the king and the rook may have stood on any
/// two files, and either may have stayed put.
/// @snippet retro.cpp unmoves
template <class Tracker>
[[nodiscard]] constexpr UnmoveList legal_unmoves(const BasicPosition<Tracker>& position,
                                                 UnmoveOptions options = {}) noexcept {
  UnmoveList unmoves;
  detail::generate_unmoves(position, options, detail::UnmoveListSink(unmoves)).finish();
  return unmoves;
}

/// The size of legal_unmoves(), found faster than by listing them.
template <class Tracker>
[[nodiscard]] constexpr int count_legal_unmoves(const BasicPosition<Tracker>& position,
                                                UnmoveOptions options = {}) noexcept {
  return detail::generate_unmoves(position, options, detail::UnmoveCountSink{}).count;
}

/// Calls `visitor` with each `Unmove` of legal_unmoves(), and needs no list. The visitor returns
/// nothing or a `Flow`, and must leave `position` as it found it.
/// @return Flow::stop if the visitor did.
/// @snippet retro.cpp visitor
template <class Tracker, std::invocable<Unmove> Visitor>
constexpr Flow for_each_legal_unmove(const BasicPosition<Tracker>& position, UnmoveOptions options,
                                     Visitor&& visitor) {  // NOLINT(*-missing-std-forward)
  const detail::UnmoveVisitSink<std::remove_reference_t<Visitor>> sink{&visitor};
  return detail::generate_unmoves(position, options, sink).flow;
}

/// Calls `visitor` with each `Unmove` that legal_unmoves() gives by default.
template <class Tracker, std::invocable<Unmove> Visitor>
constexpr Flow for_each_legal_unmove(const BasicPosition<Tracker>& position,
                                     Visitor&& visitor) {  // NOLINT(*-missing-std-forward)
  return for_each_legal_unmove(position, {}, visitor);
}

}  // namespace chessrules
