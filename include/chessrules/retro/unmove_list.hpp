/// @file
/// A list of un-moves, held in place.
#pragma once

#include "unmove.hpp"

#include <cstddef>
#include <type_traits>

namespace chessrules {
namespace detail {

// Enough for every playable position, reachable or not. A knight has at most 8 origins, and an
// empty square is the origin of at most 8 other pieces: the nearest in each direction. At most 62
// squares are empty or hold a knight, which makes 496 pairs of an origin and a target. A pair gives
// at most 6 un-moves: 5 captures, and a quiet move or en passant. Each of the 8 pieces of the last
// rank adds 9 promotions: a step, and 4 captures from either side. Castling adds at most one for
// each of the 28 pairs of files.
inline constexpr std::size_t max_legal_unmoves = (62 * 8 * 6) + (8 * 9) + 28;

class UnmoveListSink;

}  // namespace detail

/// A contiguous range of un-moves, held in place, with room for those of any playable position.
/// That takes about 18 KB; for_each_legal_unmove() needs no list.
/// @snippet retro.cpp unmoves
class UnmoveList {
 public:
  using value_type = Unmove;             ///< The type of the un-moves.
  using size_type = std::size_t;         ///< The type of sizes and indices.
  using iterator = Unmove*;              ///< A contiguous iterator.
  using const_iterator = const Unmove*;  ///< A contiguous iterator over constant un-moves.

  /// An empty list.
  constexpr UnmoveList() noexcept
      : slots_(std::is_constant_evaluated() ? Slots(std::true_type{}) : Slots()) {}

  /// The most un-moves that a list holds. It may change between releases.
  [[nodiscard]] static constexpr std::size_t capacity() noexcept {
    return detail::max_legal_unmoves;
  }

  /// The number of un-moves.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

  /// Whether there is no un-move.
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }

  /// The first un-move.
  [[nodiscard]] constexpr Unmove* begin() noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return slots_.unmoves;
  }

  /// The first un-move.
  [[nodiscard]] constexpr const Unmove* begin() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return slots_.unmoves;
  }

  /// One past the last un-move.
  [[nodiscard]] constexpr Unmove* end() noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return begin() + size_;
  }

  /// One past the last un-move.
  [[nodiscard]] constexpr const Unmove* end() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return begin() + size_;
  }

  /// The un-move at `place`, which must be below size() (asserted).
  [[nodiscard]] constexpr const Unmove& operator[](std::size_t place) const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    assert(place < size_ && "the index is past the end of the un-move list");
    return slots_.unmoves[place];
  }

  /// Whether `unmove` is in the list.
  [[nodiscard]] constexpr bool contains(Unmove unmove) const noexcept {
    for (std::size_t place = 0; place < size_; ++place) {
      if (slots_.unmoves[place] == unmove) return true;
    }
    return false;
  }

 private:
  friend class detail::UnmoveListSink;

  // Clearing the slots would cost more than filling them, so only a constant expression does.
  union Slots {
    constexpr Slots() noexcept : unused() {}

    constexpr explicit Slots(std::true_type /*filled*/) noexcept : unmoves{} {}

    char unused;
    Unmove unmoves[detail::max_legal_unmoves];
  };

  std::size_t size_ = 0;
  Slots slots_;
};

}  // namespace chessrules
