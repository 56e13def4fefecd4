/// @file
/// What can be done with the generator's sets: count them, or take each move.
#pragma once

#include "../../core/board/bitboard.hpp"
#include "../moves/move.hpp"

#include <cstdint>
#include <type_traits>

namespace chessrules {

/// What a visitor may return, to say whether it wants more.
enum class Flow : std::uint8_t {
  proceed,  ///< Go on.
  stop,     ///< Make no further call.
};

namespace detail {

// Calls a visitor that returns a Flow or nothing, and gives the flow from then on.
template <class Visitor, class... Arguments>
CHESSRULES_DETAIL_INLINE constexpr Flow call_unless_stopped(Flow flow, Visitor& visitor,
                                                            Arguments&... arguments) {
  if constexpr (std::is_void_v<decltype(visitor(arguments...))>) {
    visitor(arguments...);
  } else if (flow == Flow::proceed) {
    flow = visitor(arguments...);
  }
  return flow;
}

struct CountSink {
  int count = 0;

  constexpr void piece_moves(MoveTag /*tag*/, Square /*from*/, Bitboard targets) noexcept {
    count += targets.size();
  }

  constexpr void pawn_moves(MoveTag /*tag*/, int /*step*/, Bitboard targets) noexcept {
    count += targets.size();
  }

  constexpr void promotions(int /*step*/, Bitboard targets) noexcept {
    count += 4 * targets.size();
  }

  constexpr void special(Move /*move*/) noexcept { ++count; }

  [[nodiscard]] static constexpr bool done() noexcept { return false; }
};

struct AnyMoveSink {
  Bitboard found;

  constexpr void piece_moves(MoveTag /*tag*/, Square /*from*/, Bitboard targets) noexcept {
    found |= targets;
  }

  constexpr void pawn_moves(MoveTag /*tag*/, int /*step*/, Bitboard targets) noexcept {
    found |= targets;
  }

  constexpr void promotions(int /*step*/, Bitboard targets) noexcept { found |= targets; }

  constexpr void special(Move move) noexcept { found |= Bitboard(move.to()); }

  [[nodiscard]] constexpr bool done() const noexcept { return !found.empty(); }
};

// The bits of a set's moves are a base plus a multiple of the target's number.
CHESSRULES_DETAIL_INLINE constexpr int piece_base(MoveTag tag, Square from) noexcept {
  return make_move(from, Square::a1, tag).bits();
}

CHESSRULES_DETAIL_INLINE constexpr int pawn_base(MoveTag tag, int step) noexcept {
  return make_move(Square::a1, Square::a1, tag).bits() - (64 * step);
}

// A pawn's two squares rise together: one more on the target is 64 + 1 more on the move.
inline constexpr int pawn_scale = 64 + 1;

// Breaks the sets into moves for a `Taker`, which has take(Move) and done().
template <class Taker>
struct EachMoveSink {
  Taker taker;

  CHESSRULES_DETAIL_INLINE constexpr void piece_moves(MoveTag tag, Square from, Bitboard targets) {
    take_each<1>(piece_base(tag, from), targets);
  }

  CHESSRULES_DETAIL_INLINE constexpr void pawn_moves(MoveTag tag, int step, Bitboard targets) {
    take_each<pawn_scale>(pawn_base(tag, step), targets);
  }

  template <int Scale>
  CHESSRULES_DETAIL_INLINE constexpr void take_each(int base, Bitboard targets) {
    for (std::uint64_t rest = targets.bits(); rest != 0; rest &= rest - 1) {
      taker.take(Move::from_bits(static_cast<std::uint16_t>(base + (Scale * lowest_bit(rest)))));
    }
  }

  constexpr void promotions(int step, Bitboard targets) {
    for (const Square to : targets) {
      for (const PieceType type : promotion_choices) {
        taker.take(make_move(offset(to, -step), to, promotion_tag(type)));
      }
    }
  }

  constexpr void special(Move move) { taker.take(move); }

  [[nodiscard]] constexpr bool done() const noexcept { return taker.done(); }
};

template <class M>
struct Lister {
  M* next;

  constexpr void take(Move move) { *next++ = M::from_bits(move.bits()); }

  [[nodiscard]] static constexpr bool done() noexcept { return false; }
};

}  // namespace detail
}  // namespace chessrules
