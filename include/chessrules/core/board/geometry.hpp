/// @file
/// The empty board's lines and leaps, tabulated at compile time.
#pragma once

#include "bitboard.hpp"

#include <cstdint>

namespace chessrules {
namespace detail {

// The squares met by repeating `step` from `from`, up to the edge or the first of `blockers`.
constexpr std::uint64_t walk_ray(int from, int step, std::uint64_t blockers) noexcept {
  const std::uint64_t landing = landing_squares(step);
  std::uint64_t ray = 0;
  for (int square = from + step; square >= 0 && square < 64; square += step) {
    const std::uint64_t bit = landing & (std::uint64_t{1} << static_cast<unsigned>(square));
    ray |= bit;
    if ((bit & ~blockers) == 0) break;
  }
  return ray;
}

constexpr std::uint64_t walk_line(int from, int step, std::uint64_t blockers) noexcept {
  return walk_ray(from, step, blockers) | walk_ray(from, -step, blockers);
}

// What each piece attacks from each square of an empty board.
struct ReachTables {
  std::uint64_t pawn[2][64]{};
  std::uint64_t knight[64]{};
  std::uint64_t bishop[64]{};
  std::uint64_t rook[64]{};
  std::uint64_t king[64]{};

  constexpr ReachTables() noexcept {
    for (const int step : {7, 9}) add_leaps(pawn[0], pawn[1], step);
    for (const int step : {6, 10, 15, 17}) add_leaps(knight, knight, step);
    for (const int step : {1, 7, 8, 9}) add_leaps(king, king, step);
    for (int from = 0; from < 64; ++from) {
      bishop[from] = walk_line(from, 7, 0) | walk_line(from, 9, 0);
      rook[from] =
          (std::uint64_t{0xff} << (from & 56)) ^ (std::uint64_t{0x0101010101010101} << (from % 8));
    }
  }

  static constexpr void add_leaps(std::uint64_t* up, std::uint64_t* down, int step) noexcept {
    for (std::uint64_t starts = landing_squares(step) >> step; starts != 0; starts &= starts - 1) {
      const int from = lowest_bit(starts);
      up[from] |= std::uint64_t{1} << (from + step);
      down[from + step] |= std::uint64_t{1} << from;
    }
  }
};

struct PairTables {
  std::uint64_t between[64][64]{};

  constexpr PairTables() noexcept {
    for (int from = 0; from < 64; ++from) {
      for (const int step : {1, 7, 8, 9}) {
        std::uint64_t passed = 0;
        for (std::uint64_t ray = walk_ray(from, step, 0); ray != 0; ray &= ray - 1) {
          const int to = lowest_bit(ray);
          between[from][to] = between[to][from] = passed;
          passed |= ray & ~(ray - 1);
        }
      }
    }
  }
};

inline constexpr ReachTables reach;
inline constexpr PairTables pairs;

}  // namespace detail

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
[[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Bitboard between(Square one, Square other) noexcept {
  return Bitboard(detail::pairs.between[static_cast<unsigned>(one)][static_cast<unsigned>(other)]);
}

/// The whole rank, file or diagonal that two different squares share; otherwise no square.
[[nodiscard]] constexpr Bitboard line_through(Square one, Square other) noexcept {
  const std::uint64_t end = Bitboard(other).bits();
  const auto& lines = (detail::reach.rook[detail::index(one)] & end) != 0 ? detail::reach.rook
                                                                          : detail::reach.bishop;
  const std::uint64_t from_one = lines[detail::index(one)];
  if ((from_one & end) == 0) return {};
  return Bitboard((from_one & lines[detail::index(other)]) | end) | Bitboard(one);
}

}  // namespace chessrules
