#pragma once

// Calls of can_mate() that replay each mating line.

#include <algorithm>
#include <chessrules/game.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"
#include "range_checks.hpp"

namespace verdicts {

using namespace chessrules;
using mate_oracle::check_ranges;
using mate_oracle::Closure;
namespace helpmate = detail::helpmate;

inline constexpr Color both_sides[] = {Color::white, Color::black};

inline Position read(std::string_view fen) { return parse_fen(fen).value(); }

// Replays the line with the plain generator, which shares no code with the library.
inline bool ends_in_mate(Position position, const std::vector<Move>& line, Color winner) {
  reference::Position plain = support::to_reference(position);
  for (const Move move : line) {
    const reference::Move step = support::to_reference(position, move);
    const auto legal = reference::legal_moves(plain);
    if (std::find(legal.begin(), legal.end(), step) == legal.end()) return false;
    plain = reference::after(plain, step);
    if (!position.try_play(move)) return false;
  }
  return position.side_to_move() != winner && position.is_check() &&
         reference::legal_moves(plain).empty();
}

// Every test asks through this, so every line is replayed.
inline Answer ask(const Position& position, Color winner, MateLimits limits = {}) {
  const MateVerdict verdict = can_mate(position, winner, limits);
  const bool in_order = verdict.answer == Answer::yes ? ends_in_mate(position, verdict.line, winner)
                                                      : verdict.line.empty();
  if (!in_order || verdict.nodes > limits.max_nodes) {
    FAIL_CHECK("a bad verdict for " << name(winner) << " in " << to_fen(position));
  }
  return verdict.answer;
}

// "WB" if both sides can mate, "W-" if only White, and so on; '?' for unknown.
inline std::string who_mates(const Position& position, MateLimits limits = {}) {
  std::string label;
  for (const Color winner : both_sides) {
    const Answer answer = ask(position, winner, limits);
    if (answer == Answer::yes) {
      label += winner == Color::white ? 'W' : 'B';
    } else {
      label += answer == Answer::no ? '-' : '?';
    }
  }
  return label;
}

inline std::string who_mates(std::string_view fen, MateLimits limits = {}) {
  const Position position = read(fen);
  std::string label = who_mates(position, limits);
  const std::string flipped = who_mates(color_flipped(position), limits);
  CHECK((flipped[0] == '-') == (label[1] == '-'));
  CHECK((flipped[1] == '-') == (label[0] == '-'));
  return label;
}

// Cramped positions, in which a stalemate or a single tempo decides. All but the first are from the
// test set of the D3-Chess project.
inline constexpr std::string_view cramped[] = {
    "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -",
    "8/8/7p/5p1P/5p1K/5Pp1/6P1/5kb1 w - -",
    "8/1p6/1PpB4/k1P5/p1P5/P7/5K2/8 w - -",
    "8/1p4p1/1Pp3p1/k1P3p1/1pP3Pb/1P4p1/6P1/7K w - -",
    "k1bK4/1p1p4/1P1Pp3/4Pp2/1p2pP2/1p2P3/1P6/8 w - -",
    "8/pp6/kp4p1/1p4P1/1p4P1/1P4PK/6PP/8 w - -",
    "k7/Pp6/1P4p1/6P1/8/6p1/6Pp/7K w - -",
    "5bk1/4p1p1/4P1P1/8/8/1p1p4/1P1P4/1KB5 b - -",
    "7n/5p2/4kPp1/4p1P1/1p1pP3/1PpP4/2P5/NK6 w - -",
    "8/6p1/1p3pP1/1P3Ppk/1Pp3p1/KpP3P1/1P6/8 w - -",
};

inline std::vector<Position> closed_positions(std::uint64_t seed, int count) {
  support::Random random(seed);
  std::vector<Position> positions;
  for (int i = 0; i < count; ++i) {
    const Position model =
        i % 3 == 0 ? mate_oracle::pawn_wall(random) : read(random.pick(std::span(cramped)));
    positions.push_back(i % 6 == 0 ? model : mate_oracle::variation(random, model));
  }
  return positions;
}

// Holds can_mate() at the start, and the static proofs at every position that can follow, to the
// truth. Returns how many times the truth at the start is "no".
inline int compare_with(const Closure& closure) {
  int proved = 0;
  const Position& start = closure.positions().front();
  INFO(to_fen(start));
  for (const Color winner : both_sides) {
    const bool truth = closure.can_mate(0, winner);
    CHECK(ask(start, winner) == (truth ? Answer::yes : Answer::no));
    proved += truth ? 0 : 1;
    check_ranges(closure, winner);
    for (std::size_t at = 0; at < closure.positions().size(); ++at) {
      const Position& position = closure.positions()[at];
      if (closure.can_mate(at, winner) &&
          (helpmate::prospect_of(position, winner) == helpmate::Prospect::hopeless ||
           detail::is_plainly_dead(position))) {
        FAIL(name(winner) << " can mate in " << to_fen(position));
      }
    }
  }
  return proved;
}

}  // namespace verdicts
