// What a variant's position consists of.
#pragma once

#include "../rules/generation/legality.hpp"
#include "../rules/position/access.hpp"
#include "../rules/position/board.hpp"
#include "../rules/position/state.hpp"
#include "setup.hpp"

#include <array>
#include <cstdint>

namespace chessrules::detail::variants {

struct Parts {
  Board board;
  State state;  // Its hash leaves out what follows.
  Bitboard promoted;
  std::uint64_t pockets[2]{};  // A byte for each type of piece.
  std::uint8_t checks_left[2]{checks_to_win, checks_to_win};
  ChessVariant variant = ChessVariant::standard;

  [[nodiscard]] constexpr const Placement& pieces() const noexcept {
    return Access::placement(board);
  }

  [[nodiscard]] constexpr Placement& pieces() noexcept { return Access::placement(board); }

  [[nodiscard]] constexpr Color us() const noexcept { return state.mover; }

  [[nodiscard]] constexpr Color them() const noexcept { return opposite(state.mover); }

  [[nodiscard]] constexpr bool is_capture(Move move) const noexcept {
    return detail::is_capture(pieces(), state, move);
  }

  // What one piece adds to a pocket.
  [[nodiscard]] static constexpr std::uint64_t pocket_unit(PieceType type) noexcept {
    return std::uint64_t{1} << (8 * index(type));
  }

  [[nodiscard]] constexpr int in_pocket(Color color, PieceType type) const noexcept {
    return static_cast<int>((pockets[index(color)] >> (8 * index(type))) & 0xffU);
  }

  [[nodiscard]] constexpr std::array<std::uint64_t, 4> extras() const noexcept {
    const unsigned game = (16 * index(variant)) + (4U * checks_left[0]) + checks_left[1];
    return {game, promoted.bits(), pockets[0], pockets[1]};
  }

  [[nodiscard]] constexpr bool repeats(const Parts& other) const noexcept {
    return detail::same_position(pieces(), state, other.pieces(), other.state) &&
           variant == other.variant && promoted == other.promoted &&
           pockets[0] == other.pockets[0] && pockets[1] == other.pockets[1] &&
           checks_left[0] == other.checks_left[0] && checks_left[1] == other.checks_left[1];
  }
};

}  // namespace chessrules::detail::variants
