/// @file
/// From squares to a legal move, in a variant.
#pragma once

#include "position.hpp"

#include <optional>

namespace chessrules {

/// The legal move that a drag from one square to another means in a variant, or why there is none.
/// It reads castling and promotion as for a Position. In antichess the `promotion` may be a king.
template <class Lazy>
[[nodiscard]] constexpr Result<Move> find_move(const BasicVariantPosition<Lazy>& position,
                                               Square from, Square to,
                                               std::optional<PieceType> promotion = {},
                                               FindMoveOptions options = {}) noexcept {
  using namespace detail::variants;
  const bool promotes =
      position.board().pieces(PieceType::pawn).contains(from) && detail::end_ranks.contains(to);
  const bool ignored = options.ignore_needless_promotion && !promotes;
  return Finder<Parts<Lazy>>::find_move(PartsOf::get(position), from, to,
                                        ignored ? std::nullopt : promotion);
}

/// The legal move that drops a piece of `type` on `to`, or why there is none.
template <class Lazy>
[[nodiscard]] constexpr Result<Move> find_drop(const BasicVariantPosition<Lazy>& position,
                                               PieceType type, Square to) noexcept {
  using namespace detail::variants;
  return Finder<Parts<Lazy>>::find_drop(PartsOf::get(position), type, to);
}

}  // namespace chessrules
