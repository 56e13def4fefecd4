// The attacks of a whole set of pieces at once. Each lane of a Quad stands for one kind of line:
// the ranks, the files, and the diagonals that rise to the west and to the east. "Up" is toward h8.
#pragma once

#include "../../position/placement.hpp"
#include "quad.hpp"

#include <cstdint>

#ifdef CHESSRULES_DETAIL_AVX2_MOVES

namespace chessrules::detail::avx2 {

// One step in each lane, and where it can land without wrapping around the board's side.
struct Steps {
  StoredQuad length;
  StoredQuad landing_up;
  StoredQuad landing_down;

  constexpr Steps(int first, int second, int third, int fourth) noexcept
      : length(), landing_up(), landing_down() {
    const int steps[] = {first, second, third, fourth};
    for (int lane = 0; lane < 4; ++lane) {
      length.lanes[lane] = static_cast<std::uint64_t>(steps[lane]);
      landing_up.lanes[lane] = landing_squares(steps[lane]);
      landing_down.lanes[lane] = landing_squares(-steps[lane]);
    }
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE Quad up(Quad squares) const noexcept {
    return (squares << load(length)) & load(landing_up);
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE Quad down(Quad squares) const noexcept {
    return (squares >> load(length)) & load(landing_down);
  }
};

inline constexpr Steps line_steps(1, 8, 7, 9);
inline constexpr Steps knight_steps(6, 10, 15, 17);

CHESSRULES_DETAIL_AVX2_INLINE Quad in_each_lane(const Placement& board, Color color) noexcept {
  return broadcast_from_memory(board.by_color[index(color)]);
}

CHESSRULES_DETAIL_AVX2_INLINE Quad in_each_lane(const Placement& board, PieceType type) noexcept {
  return broadcast_from_memory(board.by_type[index(type)]);
}

// The pieces of both sides that slide along each lane's lines.
CHESSRULES_DETAIL_AVX2_INLINE Quad sliders_by_line(const Placement& board) noexcept {
  return join_halves(in_each_lane(board, PieceType::rook), in_each_lane(board, PieceType::bishop)) |
         in_each_lane(board, PieceType::queen);
}

// Kogge-Stone fills: the sliders spread over empty squares by one step, then two, then four.
class Rays {
 public:
  // No ray goes on from the board's side, unless along it. So one mask stops wrapping both ways.
  CHESSRULES_DETAIL_AVX2_INLINE explicit Rays(Quad occupied) noexcept
      : open_(~occupied & (load(line_steps.landing_up) & load(line_steps.landing_down))),
        two_open_(open_ & (open_ << steps(1))),
        four_open_(two_open_ & (two_open_ << steps(2))) {}

  // What `sliders` attack upward, the first occupied square included.
  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE Quad up(Quad sliders) const noexcept {
    sliders |= open_ & (sliders << steps(1));
    sliders |= two_open_ & (sliders << steps(2));
    sliders |= four_open_ & (sliders << steps(4));
    return line_steps.up(sliders);
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2_INLINE Quad down(Quad sliders) const noexcept {
    sliders |= open_ & (sliders >> steps(1));
    sliders |= (two_open_ >> steps(1)) & (sliders >> steps(2));
    sliders |= (four_open_ >> steps(3)) & (sliders >> steps(4));
    return line_steps.down(sliders);
  }

  CHESSRULES_DETAIL_AVX2_INLINE static Quad steps(std::uint64_t count) noexcept {
    return load(line_steps.length) * count;
  }

 private:
  Quad open_;
  // The highest square of each run of so many open ones.
  Quad two_open_;
  Quad four_open_;
};

CHESSRULES_DETAIL_AVX2_INLINE Quad knight_leaps(Quad knights) noexcept {
  return knight_steps.up(knights) | knight_steps.down(knights);
}

// Every square that `color` attacks, given what its sliders do.
CHESSRULES_DETAIL_AVX2_INLINE Bitboard attacked_by(const Placement& board, Color color,
                                                   Quad by_sliders) noexcept {
  const Quad knights = in_each_lane(board, PieceType::knight) & in_each_lane(board, color);
  const Bitboard king = board.of(color, PieceType::king);  // The horde has none.
  return union_of_lanes(by_sliders | knight_leaps(knights)) |
         (attacks_of_pawns(color, board.of(color, PieceType::pawn)) |
          (king.empty() ? Bitboard() : king_attacks(*king.begin())));
}

}  // namespace chessrules::detail::avx2

#endif
