// What a variant's position consists of.
//
// The code of this folder takes these parts as a template's parameter `P`, though it is always
// Parts. That way a program that uses no variant compiles none of it.
#pragma once

#include "../../rules/access.hpp"
#include "../../rules/board.hpp"
#include "../../rules/legality.hpp"
#include "../../rules/state.hpp"
#include "../setup.hpp"

#include <cstdint>

namespace chessrules::detail::variants {

inline constexpr int checks_to_win = 3;

template <class Lazy>
struct Parts {
  using Pieces = Deferred<Placement, Lazy>;
  using Unchecked = Deferred<VariantSetup, Lazy>;

  Deferred<Board, Lazy> board;
  Deferred<State, Lazy> state;  // Its hash leaves out what follows.
  Bitboard promoted;
  std::uint64_t pockets[2]{};  // A byte for each type of piece.
  std::uint8_t checks_left[2]{checks_to_win, checks_to_win};
  ChessVariant variant = ChessVariant::standard;

  [[nodiscard]] constexpr const Pieces& pieces() const noexcept { return Access::placement(board); }

  [[nodiscard]] constexpr Pieces& pieces() noexcept { return Access::placement(board); }

  [[nodiscard]] static constexpr const Pieces& pieces_of(const Unchecked& setup) noexcept {
    return Access::placement(setup.board);
  }

  [[nodiscard]] constexpr Color us() const noexcept { return state.mover; }

  [[nodiscard]] constexpr Color them() const noexcept { return opposite(state.mover); }

  [[nodiscard]] constexpr bool has_one_king(Color color) const noexcept {
    const auto kings = pieces().of(color, PieceType::king);
    return !kings.empty() && !several(kings);
  }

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

  // In standard chess nothing is added, since scramble(0) is 0.
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    const int checks_given =
        (4 * (checks_to_win - checks_left[0])) + checks_to_win - checks_left[1];
    std::uint64_t rest = scramble((16 * index(variant)) + static_cast<unsigned>(checks_given));
    rest = scramble(rest ^ promoted.bits());
    rest = scramble(rest ^ pockets[0]);
    return state.hash ^ scramble(rest ^ pockets[1]);
  }

  [[nodiscard]] constexpr bool repeats(const Parts& other) const noexcept {
    return detail::same_position(pieces(), state, other.pieces(), other.state) &&
           variant == other.variant && promoted == other.promoted &&
           pockets[0] == other.pockets[0] && pockets[1] == other.pockets[1] &&
           checks_left[0] == other.checks_left[0] && checks_left[1] == other.checks_left[1];
  }
};

}  // namespace chessrules::detail::variants
