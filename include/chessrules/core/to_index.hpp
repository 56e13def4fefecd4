/// @file
/// The numbers by which colours, piece types and squares index a table.
#pragma once

#include "piece.hpp"
#include "square.hpp"

#include <concepts>
#include <cstddef>

namespace chessrules {
namespace detail {

template <class T, class... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

// A parameter that is reached only by a conversion loses every contest of overloads. So a function
// that a program has written for itself, even a generic one, is still the one that is called. The
// library's operators use the same device.
struct TableIndex {
  template <OneOf<Color, PieceType, Square, File, Rank> Enum>
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr TableIndex(Enum value) noexcept : number(index(value)) {}

  std::size_t number;
};

}  // namespace detail

/// The place of a Color, PieceType, Square, File or Rank in a table. The numbers are fixed for
/// good: white 0 and black 1; pawn 0, knight, bishop, rook, queen and king 5; a1 0, b1 1 and h8 63;
/// the a-file and the first rank 0.
/// @snippet core.cpp pieces
template <class = void>
[[nodiscard]] constexpr std::size_t to_index(detail::TableIndex value) noexcept {
  return value.number;
}

}  // namespace chessrules
