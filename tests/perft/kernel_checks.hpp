#pragma once

// Holds every kernel to a walk that takes one position at a time, which has its own tests against
// the plain generator.

#include <chessrules/perft.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

namespace kernel_checks {

using namespace chessrules;

inline std::vector<PerftKernel> available_kernels() {
  std::vector<PerftKernel> kernels{PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon,
                                   PerftKernel::portable};
  std::erase_if(kernels, [](PerftKernel kernel) { return !is_available(kernel); });
  return kernels;
}

// The leaves and the statistics of each member.
inline void check_family(const std::vector<Position>& members, int depth) {
  std::vector<detail::MoveKinds> expected(members.size());
  for (std::size_t at = 0; at < members.size(); ++at) {
    detail::add_walk(expected[at], members[at], depth);
  }
  const detail::Family family{members.data(), members.size(), depth};
  const detail::Family always_by_difference{members.data(), members.size(), depth, 0};
  for (const PerftKernel kernel : available_kernels()) {
    std::vector<std::uint64_t> leaves(members.size());
    std::vector<std::uint64_t> by_difference(members.size());
    std::vector<detail::MoveKinds> kinds(members.size());
    detail::kernel_function<std::uint64_t>(kernel)(family, leaves.data());
    detail::kernel_function<std::uint64_t>(kernel)(always_by_difference, by_difference.data());
    detail::kernel_function<detail::MoveKinds>(kernel)(family, kinds.data());
    for (std::size_t at = 0; at < members.size(); ++at) {
      const std::uint64_t moves = expected[at].moves;
      if (leaves[at] == moves && by_difference[at] == moves && kinds[at] == expected[at]) continue;
      INFO(name(kernel), " at depth ", depth, " of ", support::describe(members[at]), ", member ",
           at, " of ", members.size());
      REQUIRE(leaves[at] == moves);
      REQUIRE(by_difference[at] == moves);
      REQUIRE(detail::statistics_of(detail::counts_of(kinds[at])) ==
              detail::statistics_of(detail::counts_of(expected[at])));
      REQUIRE(kinds[at].moves == expected[at].moves);
    }
  }
}

inline void check_alone(const Position& position, int depth) {
  check_family({detail::with_black_moving_last(position, depth)}, depth);
}

// Some of the stems that one reply leads to, between any two moves of the side to move.
inline void check_a_family(const Position& position, support::Random& random) {
  const Position ancestor = detail::with_black_moving_last(position, detail::family_depth);
  const MoveList first_moves = ancestor.legal_moves();
  if (first_moves.empty()) return;
  const MoveList replies = ancestor.after(random.pick(first_moves)).legal_moves();
  if (replies.empty()) return;
  std::vector<Position> stems;
  auto take_stems = [&](const detail::Family& roots) {
    for (std::size_t at = 0; at < roots.size; ++at) {
      const MoveList moves = roots.members[at].legal_moves();
      if (!moves.empty()) stems.push_back(roots.members[at].after(random.pick(moves)));
    }
  };
  detail::visit_family(ancestor, random.pick(replies), take_stems);
  check_family(stems, detail::stem_depth);
}

}  // namespace kernel_checks
