#pragma once

// Whether any series of legal moves lets a side win, in a game of which nothing is known but its
// rules. Random games find most wins at once, and to list all that can follow proves the rest.

#include "../core/hash_index.hpp"
#include "../rules/position/position.hpp"
#include "mate/verdict.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

namespace chessrules::detail {

template <PlaysVariants P>
class WinSearch {
 public:
  WinSearch(const P& root, Color winner) noexcept : root_(root), winner_(winner) {}

  Answer run(MateLimits limits) {
    if (const Answer answer = judge(root_); answer != Answer::unknown) return answer;
    const std::uint64_t for_random_games = limits.max_nodes / 4;
    while (nodes_ < for_random_games) {
      if (wins_a_random_game(for_random_games)) return Answer::yes;
    }
    return list_all(limits.max_nodes);
  }

 private:
  static constexpr int longest_random_game = 300;

  // What needs no search.
  [[nodiscard]] Answer judge(const P& position) const {
    if (const std::optional<Outcome> outcome = position.outcome()) {
      return outcome->winner == winner_ ? Answer::yes : Answer::no;
    }
    return Rules<P>::cannot_win(position, winner_) ? Answer::no : Answer::unknown;
  }

  // It takes any win that is one move away, and no move that ends the hope of one.
  bool wins_a_random_game(std::uint64_t max_nodes) {
    std::optional<P> position = root_;
    for (int ply = 0; position && ply < longest_random_game && nodes_ < max_nodes; ++ply) {
      std::optional<P> chosen;
      std::uint64_t choices = 0;
      for (const Move move : position->legal_moves()) {
        const P child = child_of(*position, move);
        ++nodes_;
        const Answer answer = judge(child);
        if (answer == Answer::yes) return true;
        if (answer == Answer::unknown && scramble(nodes_) % ++choices == 0) chosen = child;
      }
      position = chosen;
    }
    return false;
  }

  // Breadth first. Only a new position counts as a node, since only it takes memory.
  Answer list_all(std::uint64_t max_nodes) {
    std::deque<P> open{root_};
    HashIndex<1024> index;
    const auto is_new = [&](const P& position) {
      return !index.find_or_add(
          position.hash(), [&](std::size_t place) { return same_position(open[place], position); });
    };
    is_new(root_);
    for (std::size_t next = 0; next < open.size(); ++next) {
      if (nodes_ + open.size() > max_nodes) return Answer::unknown;
      for (const Move move : open[next].legal_moves()) {
        const P child = child_of(open[next], move);
        const Answer answer = judge(child);
        if (answer == Answer::yes) return answer;
        if (answer == Answer::unknown && is_new(child)) open.push_back(child);
      }
    }
    return Answer::no;
  }

  const P& root_;
  Color winner_;
  std::uint64_t nodes_ = 0;
};

}  // namespace chessrules::detail
