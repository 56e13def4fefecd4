// What a kernel is given: a batch of lanes, each of which is one stem with one of White's moves.
// The stems are of one family.
#pragma once

#include "../../rules/position/position.hpp"
#include "../move_kinds.hpp"
#include "rays.hpp"
#include "reply_table.hpp"
#include "stems.hpp"
#include "summary.hpp"

#include <bit>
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

struct Batch {
  // White's move in each lane, at the lane's place in Kernel::places. An idle lane has Move{}.
  alignas(64) Move moves[most_lanes + spare_lanes];
  PieceSets arrivals;  // Where those moves may put each kind of piece.
  Stems stems;
  std::size_t groups = 0;              // In use.
  std::size_t worth_a_difference = 0;  // The family's.
};

// A batch, and the sums to which each group's leaves are added.
template <class Sum>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): written before they are read.
struct Job : Batch {
  Sum* sums[most_groups];

  void note_stem(std::size_t /*group*/, const Stem& /*stem*/) noexcept {}
};

// Some checks are played out one by one, so their lanes must give back their positions.
template <>
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): written before they are read.
struct Job<MoveKinds> : Batch {
  MoveKinds* sums[most_groups];
  StemSource sources[most_groups];

  void note_stem(std::size_t group, const Stem& stem) noexcept { sources[group] = stem.source; }

  // Plays `reply`, White's move and `last` in each of 64 lanes from `first` on that has a bit set.
  CHESSRULES_DETAIL_NOINLINE void play_out(std::size_t first, std::uint64_t lanes,
                                           const std::uint16_t* places, Move reply,
                                           Move last) noexcept {
    while (lanes != 0) {
      const std::size_t group = (first + static_cast<std::size_t>(lowest_bit(lanes))) / group_size;
      const Position replied = played(sources[group].position(), reply);
      for (; lanes != 0; lanes &= lanes - 1) {
        const std::size_t lane = first + static_cast<std::size_t>(lowest_bit(lanes));
        if (sources[lane / group_size] != sources[group]) break;
        add_any_check(*sums[group], child_of(replied, moves[places[lane]]), last);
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
      // A word holds four moves.
      const std::size_t column = (lane / 16) ^ (std::endian::native == std::endian::big ? 3 : 0);
      const std::size_t place = lane < 64 * Words ? ((lane % 16) * 4 * Words) + column : lane;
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
  // Adds to the sums all but the lines in which the reply or White's move is en passant.
  void (*count)(Job<Sum>& job, ReplyFinder find_replies) noexcept;
};

}  // namespace chessrules::detail::lanes
