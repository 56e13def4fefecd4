/// @file
/// Sets of squares.
#pragma once

#include "bits.hpp"
#include "square.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>  // Also declares the iterator tags, at a fraction of the cost of <iterator>.

namespace chessrules {
namespace detail {

// Where squares can land that move by -7 to 7 `files` without wrapping around the board's side.
constexpr std::uint64_t landing_files(int files) noexcept {
  const unsigned rank = files < 0 ? 0xffU >> -files : 0xffU << files;
  return std::uint64_t{0x0101010101010101} * (rank & 0xffU);
}

}  // namespace detail

/// A set of squares in one 64-bit word, and a range over them from a1 to h8.
/// @snippet core.cpp bitboard
class Bitboard {
 public:
  /// A forward iterator over the squares of a set. It holds its own copy of the set.
  class Iterator {
   public:
    /// @cond
    using value_type = Square;
    using difference_type = std::ptrdiff_t;
    using reference = Square;
    using pointer = void;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    CHESSRULES_DETAIL_TINY constexpr Iterator() noexcept = default;

    CHESSRULES_DETAIL_TINY constexpr Square operator*() const noexcept {
      return static_cast<Square>(detail::lowest_bit(rest_));
    }

    CHESSRULES_DETAIL_TINY constexpr Iterator& operator++() noexcept {
      rest_ &= rest_ - 1;
      return *this;
    }

    CHESSRULES_DETAIL_TINY constexpr Iterator operator++(int) noexcept {
      const Iterator before = *this;
      ++*this;
      return before;
    }

    CHESSRULES_DETAIL_TINY friend constexpr bool operator==(Iterator, Iterator) noexcept = default;
    /// @endcond

   private:
    friend class Bitboard;

    CHESSRULES_DETAIL_TINY constexpr explicit Iterator(std::uint64_t rest) noexcept : rest_(rest) {}

    std::uint64_t rest_ = 0;
  };

  /// The empty set.
  CHESSRULES_DETAIL_TINY constexpr Bitboard() noexcept = default;

  /// The set whose bit `n` stands for the square numbered `n`.
  CHESSRULES_DETAIL_TINY constexpr explicit Bitboard(std::uint64_t word) noexcept : bits_(word) {}

  /// The set of the given squares.
  template <std::same_as<Square>... More>
  CHESSRULES_DETAIL_TINY constexpr explicit Bitboard(Square square, More... more) noexcept
      : bits_(((std::uint64_t{1} << static_cast<unsigned>(square)) | ... |
               (std::uint64_t{1} << static_cast<unsigned>(more)))) {}

  /// The eight squares of `file`.
  CHESSRULES_DETAIL_TINY constexpr explicit Bitboard(File file) noexcept
      : bits_(std::uint64_t{0x0101010101010101} << static_cast<unsigned>(file)) {}

  /// The eight squares of `rank`.
  CHESSRULES_DETAIL_TINY constexpr explicit Bitboard(Rank rank) noexcept
      : bits_(std::uint64_t{0xff} << (8 * static_cast<unsigned>(rank))) {}

  /// All 64 squares.
  [[nodiscard]] CHESSRULES_DETAIL_TINY static constexpr Bitboard all() noexcept {
    return Bitboard(~std::uint64_t{0});
  }

  /// The 32 dark squares, a1 among them (Article 2.1).
  [[nodiscard]] static constexpr Bitboard dark() noexcept { return Bitboard(0xaa55aa55aa55aa55); }

  /// The 32 light squares.
  [[nodiscard]] static constexpr Bitboard light() noexcept { return ~dark(); }

  /// The set as a word whose bit `n` stands for the square numbered `n`.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr std::uint64_t bits() const noexcept {
    return bits_;
  }

  /// Whether the set has no square.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr bool empty() const noexcept { return bits_ == 0; }

  /// Whether the set has any square, so that it can be tested in an `if`.
  CHESSRULES_DETAIL_TINY constexpr explicit operator bool() const noexcept { return bits_ != 0; }

  /// The number of squares.
  [[nodiscard]] constexpr int size() const noexcept { return detail::count_bits(bits_); }

  /// Whether `square` is in the set.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr bool contains(Square square) const noexcept {
    return ((bits_ >> static_cast<unsigned>(square)) & 1U) != 0;
  }

  /// Whether the two sets share a square.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr bool intersects(Bitboard other) const noexcept {
    return (bits_ & other.bits_) != 0;
  }

  /// The square with the lowest number. The set must not be empty.
  [[nodiscard]] constexpr Square first() const noexcept {
    assert(bits_ != 0 && "an empty Bitboard has no first or last square");
    return static_cast<Square>(detail::lowest_bit(bits_));
  }

  /// The square with the highest number. The set must not be empty.
  [[nodiscard]] constexpr Square last() const noexcept {
    assert(bits_ != 0 && "an empty Bitboard has no first or last square");
    return static_cast<Square>(detail::highest_bit(bits_));
  }

  /// Every square moved `files` toward the h-file and `ranks` toward the eighth. Negative numbers
  /// go the other way. Squares that leave the board are lost, and none wraps around its side.
  /// @snippet core.cpp shifts
  [[nodiscard]] constexpr Bitboard shifted(int files, int ranks) const noexcept {
    if (files < -7 || files > 7 || ranks < -7 || ranks > 7) return {};
    const int step = (8 * ranks) + files;
    return Bitboard((step < 0 ? bits_ >> -step : bits_ << step) & detail::landing_files(files));
  }

  /// Every square moved one rank in the direction of the pawns of `color`.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard shifted_forward(
      Color color) const noexcept {
    return Bitboard(color == Color::white ? bits_ << 8U : bits_ >> 8U);
  }

  /// The set with the first rank and the eighth exchanged, and so on.
  [[nodiscard]] constexpr Bitboard flipped_vertically() const noexcept {
    return Bitboard(detail::reverse_bytes(bits_));
  }

  /// The set with the a-file and the h-file exchanged, and so on.
  [[nodiscard]] constexpr Bitboard flipped_horizontally() const noexcept {
    return Bitboard(detail::reverse_within_bytes(bits_));
  }

  /// The start of the range of squares.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Iterator begin() const noexcept {
    return Iterator(bits_);
  }

  /// The end of the range of squares.
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): a range's usual shape.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Iterator end() const noexcept { return {}; }

  /// The squares that are not in the set.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard operator~() const noexcept {
    return Bitboard(~bits_);
  }

  /// The squares in both sets.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard operator&(Bitboard other) const noexcept {
    return Bitboard(bits_ & other.bits_);
  }

  /// The squares in either set.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard operator|(Bitboard other) const noexcept {
    return Bitboard(bits_ | other.bits_);
  }

  /// The squares in just one of the sets.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard operator^(Bitboard other) const noexcept {
    return Bitboard(bits_ ^ other.bits_);
  }

  /// The squares of this set that are not in `other`.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard operator-(Bitboard other) const noexcept {
    return Bitboard(bits_ & ~other.bits_);
  }

  /// Keeps only the squares that are also in `other`.
  CHESSRULES_DETAIL_TINY constexpr Bitboard& operator&=(Bitboard other) noexcept {
    bits_ &= other.bits_;
    return *this;
  }

  /// Adds the squares of `other`.
  CHESSRULES_DETAIL_TINY constexpr Bitboard& operator|=(Bitboard other) noexcept {
    bits_ |= other.bits_;
    return *this;
  }

  /// Toggles the squares of `other`.
  CHESSRULES_DETAIL_TINY constexpr Bitboard& operator^=(Bitboard other) noexcept {
    bits_ ^= other.bits_;
    return *this;
  }

  /// Removes the squares of `other`.
  CHESSRULES_DETAIL_TINY constexpr Bitboard& operator-=(Bitboard other) noexcept {
    bits_ &= ~other.bits_;
    return *this;
  }

  /// Whether the sets have the same squares.
  CHESSRULES_DETAIL_TINY friend constexpr bool operator==(Bitboard, Bitboard) noexcept = default;

 private:
  std::uint64_t bits_ = 0;
};

/// The squares, as a range from a1 to h8.
inline constexpr Bitboard every_square = Bitboard::all();

namespace detail {

CHESSRULES_DETAIL_TINY constexpr bool several(Bitboard squares) noexcept {
  return (squares.bits() & (squares.bits() - 1)) != 0;
}

constexpr bool on_one_color(Bitboard squares) noexcept {
  return !squares.intersects(Bitboard::dark()) || !squares.intersects(Bitboard::light());
}

// Where a step of a king or a knight can land without having wrapped around the board's side.
constexpr std::uint64_t landing_squares(int step) noexcept {
  return landing_files(((step + 68) % 8) - 4);
}

// Bitboard::shifted() for a step that is a constant, and then as cheap without optimisation.
template <int Step>
CHESSRULES_DETAIL_TINY constexpr Bitboard shift(Bitboard squares) noexcept {
  constexpr std::uint64_t landing = landing_squares(Step);
  if constexpr (Step > 0) {
    return Bitboard((squares.bits() << unsigned{Step}) & landing);
  } else {
    return Bitboard((squares.bits() >> unsigned{-Step}) & landing);
  }
}

CHESSRULES_DETAIL_TINY constexpr Bitboard ahead(Color color, Bitboard squares) noexcept {
  return squares.shifted_forward(color);
}

// The targets of the pawn moves of one `step` that start on `squares`. Unlike shift(), it lets
// squares wrap around the board's side, so it only serves to narrow true targets.
constexpr Bitboard stepped(Bitboard squares, int step) noexcept {
  return Bitboard(step > 0 ? squares.bits() << static_cast<unsigned>(step)
                           : squares.bits() >> static_cast<unsigned>(-step));
}

CHESSRULES_DETAIL_INLINE constexpr Bitboard home_rank(Color color) noexcept {
  return Bitboard(color == Color::white ? 0xff : 0xff00000000000000);
}

inline constexpr Bitboard end_ranks{0xff000000000000ff};

}  // namespace detail
}  // namespace chessrules
