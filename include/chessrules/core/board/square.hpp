/// @file
/// Files, ranks and squares.
#pragma once

#include "color.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules {

/// A column of the board: `a` to `h`, from White's left to right (Article 2.4).
enum class File : std::uint8_t { a, b, c, d, e, f, g, h };

/// A row of the board: `first` to `eighth`, up from White's side (Article 2.4).
enum class Rank : std::uint8_t { first, second, third, fourth, fifth, sixth, seventh, eighth };

// clang-format off
/// A square, `a1` to `h8`. The numbers are fixed: a1 is 0, b1 is 1, a2 is 8 and h8 is 63.
enum class Square : std::uint8_t {
  a1, b1, c1, d1, e1, f1, g1, h1,
  a2, b2, c2, d2, e2, f2, g2, h2,
  a3, b3, c3, d3, e3, f3, g3, h3,
  a4, b4, c4, d4, e4, f4, g4, h4,
  a5, b5, c5, d5, e5, f5, g5, h5,
  a6, b6, c6, d6, e6, f6, g6, h6,
  a7, b7, c7, d7, e7, f7, g7, h7,
  a8, b8, c8, d8, e8, f8, g8, h8,
};
// clang-format on

/// The files, from `a` to `h`.
inline constexpr File every_file[] = {File::a, File::b, File::c, File::d,
                                      File::e, File::f, File::g, File::h};

/// The ranks, from the first to the eighth.
inline constexpr Rank every_rank[] = {Rank::first, Rank::second, Rank::third,   Rank::fourth,
                                      Rank::fifth, Rank::sixth,  Rank::seventh, Rank::eighth};

/// The square where `file` and `rank` cross.
[[nodiscard]] constexpr Square make_square(File file, Rank rank) noexcept {
  return static_cast<Square>((static_cast<unsigned>(rank) * 8) + static_cast<unsigned>(file));
}

/// The file that `square` is on.
[[nodiscard]] constexpr File file_of(Square square) noexcept {
  return static_cast<File>(static_cast<unsigned>(square) % 8);
}

/// The rank that `square` is on.
[[nodiscard]] constexpr Rank rank_of(Square square) noexcept {
  return static_cast<Rank>(static_cast<unsigned>(square) / 8);
}

/// `rank` as `color` counts: Black's first rank is the eighth.
[[nodiscard]] constexpr Rank relative_rank(Color color, Rank rank) noexcept {
  return static_cast<Rank>(static_cast<unsigned>(rank) ^ (static_cast<unsigned>(color) * 7));
}

namespace detail {

inline constexpr std::string_view square_names =
    "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4"
    "a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";

// The square `step` numbers on, which must be on the board.
CHESSRULES_DETAIL_INLINE constexpr Square offset(Square square, int step) noexcept {
  return static_cast<Square>(static_cast<int>(square) + step);
}

// What a pawn's step adds to its square's number.
CHESSRULES_DETAIL_INLINE constexpr int forward(Color color) noexcept {
  return color == Color::white ? 8 : -8;
}

constexpr int gap(unsigned one, unsigned other) noexcept {
  return static_cast<int>(one > other ? one - other : other - one);
}

}  // namespace detail

/// The name in lower case, such as "e4". No zero byte follows it. parse_square() reads it.
[[nodiscard]] constexpr std::string_view name(Square square) noexcept {
  return {detail::square_names.data() + (std::size_t{2} * detail::index(square)), 2};
}

/// The file's letter, such as "e".
[[nodiscard]] constexpr std::string_view name(File file) noexcept {
  return {&"abcdefgh"[detail::index(file)], 1};
}

/// The rank's digit, such as "4".
[[nodiscard]] constexpr std::string_view name(Rank rank) noexcept {
  return {&"12345678"[detail::index(rank)], 1};
}

/// The square on the same file and the opposite rank: a2 for a7.
[[nodiscard]] constexpr Square flipped_vertically(Square square) noexcept {
  return static_cast<Square>(detail::index(square) ^ 56U);
}

/// The square on the same rank and the opposite file: h7 for a7.
[[nodiscard]] constexpr Square flipped_horizontally(Square square) noexcept {
  return static_cast<Square>(detail::index(square) ^ 7U);
}

/// `square` as `color` counts the ranks: itself for White, and flipped vertically for Black.
/// @snippet core.cpp squares
[[nodiscard]] constexpr Square relative_square(Color color, Square square) noexcept {
  return color == Color::white ? square : flipped_vertically(square);
}

/// The square `files` toward the h-file and `ranks` toward the eighth; none if that is off the
/// board. Negative numbers go the other way.
[[nodiscard]] constexpr std::optional<Square> offset_square(Square square, int files,
                                                            int ranks) noexcept {
  const unsigned file = detail::index(file_of(square)) + static_cast<unsigned>(files);
  const unsigned rank = detail::index(rank_of(square)) + static_cast<unsigned>(ranks);
  if (file > 7 || rank > 7) return std::nullopt;
  return make_square(static_cast<File>(file), static_cast<Rank>(rank));
}

/// How many files apart two squares are: 0 to 7.
[[nodiscard]] constexpr int file_distance(Square one, Square other) noexcept {
  return detail::gap(detail::index(file_of(one)), detail::index(file_of(other)));
}

/// How many ranks apart two squares are: 0 to 7.
[[nodiscard]] constexpr int rank_distance(Square one, Square other) noexcept {
  return detail::gap(detail::index(rank_of(one)), detail::index(rank_of(other)));
}

/// The moves that a king needs between two squares of an empty board: the Chebyshev distance.
[[nodiscard]] constexpr int king_distance(Square one, Square other) noexcept {
  const int files = file_distance(one, other);
  const int ranks = rank_distance(one, other);
  return files > ranks ? files : ranks;
}

/// The file distance plus the rank distance: 0 to 14.
[[nodiscard]] constexpr int manhattan_distance(Square one, Square other) noexcept {
  return file_distance(one, other) + rank_distance(one, other);
}

}  // namespace chessrules
