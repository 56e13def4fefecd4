// Rays whose direction is known only at run time, so that one loop serves all eight.
#pragma once

#include "../../core/board/direction.hpp"
#include "../../core/board/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

// What a step adds to a square's number.
inline constexpr int east = 1;
inline constexpr int north = 8;
inline constexpr int west = -east;
inline constexpr int south = -north;
inline constexpr int north_east = north + east;
inline constexpr int north_west = north + west;
inline constexpr int south_east = south + east;
inline constexpr int south_west = south + west;

enum class Slide : std::uint8_t { straight, diagonal };

// Straight and diagonal by turns, and each four places from its opposite.
inline constexpr Direction directions[8] = {
    Direction(east), Direction(north_west), Direction(north), Direction(north_east),
    Direction(west), Direction(south_east), Direction(south), Direction(south_west)};

struct RayTables {
  std::uint64_t squares[8][64]{};    // By the place in `directions`, and the origin.
  std::uint8_t direction[64][64]{};  // That place, by the origin and a square of the ray.

  constexpr RayTables() noexcept {
    for (std::uint8_t place = 0; place < 8; ++place) {
      for (int from = 0; from < 64; ++from) {
        squares[place][from] = walk_ray(from, directions[place].step, 0);
        for (std::uint64_t rest = squares[place][from]; rest != 0; rest &= rest - 1) {
          direction[from][lowest_bit(rest)] = place;
        }
      }
    }
  }
};

inline constexpr RayTables ray_tables;

// The squares from an origin to the edge, through another square.
class Ray {
 public:
  CHESSRULES_DETAIL_INLINE constexpr Ray(Square origin, Square through) noexcept
      : Ray(std::size_t{ray_tables.direction[index(origin)][index(through)]}, origin) {}

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard squares() const noexcept {
    return squares_;
  }

  // Its place in `directions`.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr std::size_t direction() const noexcept {
    return direction_;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Ray reversed(Square origin) const noexcept {
    return {direction_ ^ 4U, origin};
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr int step() const noexcept {
    return directions[direction_].step;
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Slide slide() const noexcept {
    return static_cast<Slide>(direction_ % 2);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard beyond(Square square) const noexcept {
    return Bitboard(ray_tables.squares[direction_][index(square)]);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard up_to(Square square) const noexcept {
    return squares_ - beyond(square);
  }

  // `on_ray` are one or more of the ray's squares.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Square farthest(Bitboard on_ray) const noexcept {
    return pick(highest_bit(on_ray.bits()), lowest_bit(on_ray.bits()));
  }

  // The first of `stops` on the ray, or a corner beyond which there is nothing.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Square first_of(Bitboard stops) const noexcept {
    stops &= squares_;
    return pick(lowest_bit((stops | Bitboard(Square::h8)).bits()),
                highest_bit((stops | Bitboard(Square::a1)).bits()));
  }

 private:
  CHESSRULES_DETAIL_INLINE constexpr Ray(std::size_t direction, Square origin) noexcept
      : direction_(direction), squares_(beyond(origin)) {}

  // By a mask, since a processor cannot guess the direction.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Square pick(int if_rising,
                                                               int if_falling) const noexcept {
    const int falling = -static_cast<int>(direction_ / 4);
    return static_cast<Square>(if_rising ^ ((if_rising ^ if_falling) & falling));
  }

  std::size_t direction_;
  Bitboard squares_;
};

}  // namespace chessrules::detail::lanes
