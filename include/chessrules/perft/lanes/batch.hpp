// What a kernel is given. A stem is a position with three plies to go: Black's reply, White's move
// and Black's last move. A lane is one stem with one of White's moves, and a batch holds stems in
// which Black's pieces stand alike.
#pragma once

#include "../../rules/position/position.hpp"
#include "../move_kinds.hpp"
#include "outline.hpp"
#include "rays.hpp"
#include "reply_table.hpp"
#include "stems.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

// A stem takes whole groups of lanes. A group is one byte of a vector, so a count by bytes tells
// the stems apart, and what holds for whole stems fits in one word.
inline constexpr std::size_t group_size = 8;
inline constexpr std::size_t most_groups = 64;
inline constexpr std::size_t most_lanes = group_size * most_groups;
// Room for the moves of one more piece, which has at most 27.
inline constexpr std::size_t spare_lanes = 32;

// What each bit of a lane's facts says about White's move.
enum class Fact : std::uint8_t {
  target = 0,  // The first of the six bits of its number.
  // What stands on the target afterwards. A queen is both diagonal and straight.
  pawn = 6,
  knight,
  diagonal,
  straight,
  king,
  pawn_capture,
  castling,  // The first of two, by CastlingSide.
};

constexpr std::size_t place_of(Fact fact, std::size_t which = 0) noexcept {
  return static_cast<std::size_t>(fact) + which;
}

constexpr std::uint64_t bit_of(Fact fact, std::size_t which = 0) noexcept {
  return std::uint64_t{1} << place_of(fact, which);
}

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the Batcher clears what it will use.
struct Batch {
  // For each lane, the squares on which a black piece stops White's move: its origin, those that it
  // crosses, and its target unless it may capture. A lane's place in these is Kernel::places'.
  alignas(64) std::uint64_t paths[most_lanes + spare_lanes];
  alignas(64) std::uint64_t facts[most_lanes + spare_lanes];  // None in an idle lane.
  Kinds arrivals;                                             // Where White's move may put each.
  Stems stems;
  std::size_t groups = 0;  // In use.
};

// A batch, and the sums to which each group's leaves are added.
template <class Sum>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): written before they are read.
struct Job : Batch {
  Sum* sums[most_groups];

  void note_stem(std::size_t /*group*/, const Stem& /*stem*/) noexcept {}

  void note_move(std::size_t /*lane*/, Move /*move*/) noexcept {}

  void carry_move(std::size_t /*from_lane*/, std::size_t /*to_lane*/) noexcept {}
};

// Some checks are played out one by one, so their lanes must give back their positions.
template <>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): written before they are read.
struct Job<MoveKinds> : Batch {
  MoveKinds* sums[most_groups];
  StemSource sources[most_groups];
  Move moves[most_lanes + spare_lanes];

  void note_stem(std::size_t group, const Stem& stem) noexcept { sources[group] = stem.source; }

  void note_move(std::size_t lane, Move move) noexcept { moves[lane] = move; }

  void carry_move(std::size_t from_lane, std::size_t to_lane) noexcept {
    moves[to_lane] = moves[from_lane];
  }

  // Plays `reply`, White's move and `last` in each of 64 lanes from `first` on that has a bit set.
  CHESSRULES_DETAIL_NOINLINE void play_out(std::size_t first, std::uint64_t lanes, Move reply,
                                           Move last) noexcept {
    while (lanes != 0) {
      const std::size_t group = (first + static_cast<std::size_t>(lowest_bit(lanes))) / group_size;
      const Position replied = played(sources[group].position(), reply);
      for (; lanes != 0; lanes &= lanes - 1) {
        const std::size_t lane = first + static_cast<std::size_t>(lowest_bit(lanes));
        if (sources[lane / group_size] != sources[group]) break;
        add_any_check(*sums[group], child_of(replied, moves[lane]), last);
      }
    }
  }
};

// Finds the legal replies in all the stems at once. legal_replies.hpp has it, by way of a kernel.
using ReplyFinder = void (*)(const Batch& batch, ReplyTable& replies) noexcept;

// Where each lane is written, so that a kernel of `Words` words has the lanes in order once it has
// transposed them.
template <std::size_t Words>
struct Places {
  std::uint16_t of[(64 * Words) + spare_lanes]{};

  constexpr Places() noexcept {
    for (std::size_t lane = 0; lane < (64 * Words) + spare_lanes; ++lane) {
      const std::size_t place = lane < 64 * Words ? ((lane % 64) * Words) + (lane / 64) : lane;
      of[lane] = static_cast<std::uint16_t>(place);
    }
  }
};

template <std::size_t Words>
inline constexpr Places<Words> places;

template <class Sum>
struct Kernel {
  std::size_t lanes;
  const std::uint16_t* places;
  // Adds to the sums all but the lines in which the reply or White's move is en passant. It spoils
  // `paths`, and clears `facts`.
  void (*count)(Job<Sum>& job, ReplyFinder find_replies) noexcept;
};

}  // namespace chessrules::detail::lanes
