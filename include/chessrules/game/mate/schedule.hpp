// Shares the nodes out. The main search decides nearly every position alone. Each time that it has
// grown fourfold, it pauses for short tries of the methods that suit closed positions.
#pragma once

#include "aim.hpp"
#include "search.hpp"
#include "verdict.hpp"
#include "wildcards.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace chessrules::detail::helpmate {

// The limit only ever cuts the schedule short, so a higher one changes nothing but Answer::unknown.
class Schedule {
 public:
  Schedule(const Position& start, Color winner, MateLimits limits)
      : start_(start),
        winner_(winner),
        max_nodes_((std::min)(limits.max_nodes, std::uint64_t{Graph::capacity - 1})),
        main_(start, winner) {}

  [[nodiscard]] MateVerdict run() {
    for (std::uint64_t pause = first_pause;; pause *= 4) {
      std::optional<MateVerdict> verdict = main_.run(pause, max_nodes_ - side_nodes_);
      if (verdict) return finish(std::move(*verdict));
      if (verdict = try_other_methods(pause); verdict) return finish(std::move(*verdict));
    }
  }

 private:
  static constexpr std::uint64_t first_pause = 4096;
  static constexpr std::uint64_t fewest_for_an_aim = 600;

  [[nodiscard]] std::uint64_t nodes() const noexcept { return main_.nodes() + side_nodes_; }

  [[nodiscard]] MateVerdict finish(MateVerdict verdict) const noexcept {
    verdict.nodes = (std::min)(nodes(), max_nodes_);
    return verdict;
  }

  // Counts the nodes of a try, and returns whether it ends the call.
  bool settles(const MateVerdict& verdict) noexcept {
    side_nodes_ += verdict.nodes;
    return verdict.answer != Answer::unknown || nodes() > max_nodes_;
  }

  std::optional<MateVerdict> try_other_methods(std::uint64_t main_nodes) {
    const auto share = [&](std::uint64_t parts) {
      return (std::min)(main_nodes / parts, max_nodes_ - nodes());
    };
    MateVerdict verdict =
        search_with_wildcards(start_, winner_, choose_wildcards(start_, winner_), share(16));
    if (settles(verdict)) return verdict;

    Ranges ranges(start_);
    if (!ranges.complete(winner_)) return std::nullopt;
    // The likeliest square gets the most nodes, and later pauses reach further down the list.
    Bitboard squares = mating_squares(ranges, winner_);
    for (std::uint64_t parts = 4; !squares.empty() && main_nodes / parts >= fewest_for_an_aim;
         parts += 2) {
      const Square king =
          likeliest_of(squares, ranges, winner_, start_.king_square(opposite(winner_)));
      squares -= Bitboard(king);
      const Aim aim(ranges, winner_, king);
      verdict = Search(start_, winner_, &aim).run(UINT64_MAX, share(parts)).value();
      if (settles(verdict)) return verdict;
    }
    return std::nullopt;
  }

  Position start_;
  Color winner_;
  std::uint64_t max_nodes_;
  std::uint64_t side_nodes_ = 0;
  Search main_;
};

}  // namespace chessrules::detail::helpmate
