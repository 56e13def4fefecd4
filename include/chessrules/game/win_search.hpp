#pragma once

// Whether any series of legal moves lets a side win before the game is drawn by counting. A quick
// try finds most wins: random games in a variant, and in chess the search of can_mate(). To list
// all that can follow proves the rest.

#include "../core/hash_index.hpp"
#include "../rules/position/position.hpp"
#include "automatic_draws.hpp"
#include "history.hpp"
#include "mate/search.hpp"
#include "mate/verdict.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

namespace chessrules::detail {

template <PositionKind P>
class WinSearch {
 public:
  // With no `past`, the draws by counting are left aside.
  WinSearch(const P& root, Color winner, const History<P>* past) noexcept
      : root_(root), winner_(winner), past_(past) {}

  Answer run(MateLimits limits) {
    if (const Answer answer = judge(root_); answer != Answer::unknown) return answer;
    const std::uint64_t max_nodes =
        (std::min)(limits.max_nodes, std::uint64_t{helpmate::Graph::capacity});
    const std::uint64_t for_a_quick_try = max_nodes / 4;
    if (is_chess() && past_ != nullptr) {
      History<Position> past;
      for (const P& position : past_->positions()) past.push(as_chess(position), Move{});
      const MateVerdict verdict = *helpmate::Search(as_chess(root_), winner_, nullptr, &past)
                                       .run(UINT64_MAX, for_a_quick_try);
      if (verdict.answer != Answer::unknown) return verdict.answer;
      nodes_ = verdict.nodes;
    }
    while (nodes_ < for_a_quick_try) {
      if (wins_a_random_game(for_a_quick_try)) return Answer::yes;
    }
    return list_all(max_nodes);
  }

 private:
  static constexpr int longest_random_game = 300;

  [[nodiscard]] bool is_chess() const noexcept { return root_.variant() == ChessVariant::standard; }

  // What needs no search.
  [[nodiscard]] Answer judge(const P& position) const {
    if (const std::optional<Outcome> outcome = position.outcome()) {
      return outcome->winner == winner_ ? Answer::yes : Answer::no;
    }
    if (past_ != nullptr && ends_the_line(position, *past_)) return Answer::no;
    return is_hopeless(position) ? Answer::no : Answer::unknown;
  }

  [[nodiscard]] bool is_hopeless(const P& position) const {
    if constexpr (PlaysVariants<P>) {
      if (!is_chess()) return Rules<P>::cannot_win(position, winner_);
    }
    // The proof is dear, and little but a capture or a pawn move changes what it finds.
    return position.halfmove_clock() == 0 &&
           helpmate::prospect_of(as_chess(position), winner_) == helpmate::Prospect::hopeless;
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

  // Only a new position counts as a node, since only it takes memory.
  Answer list_all(std::uint64_t max_nodes) {
    std::deque<P> met;
    HashIndex<1024> index;
    const auto meet = [&](const P& position) {
      // With more plies left than before, a position may lead further.
      const auto covers = [&](std::size_t place) {
        return same_position(met[place], position) &&
               (past_ == nullptr || counted_plies(met[place]) <= counted_plies(position));
      };
      if (index.find_or_add(position.hash(), covers)) return;
      met.push_back(position);
      ++nodes_;
    };
    meet(root_);
    for (std::size_t done = 0; done < met.size(); ++done) {
      if (nodes_ > max_nodes) return Answer::unknown;
      const P& position = met[done];
      for (const Move move : position.legal_moves()) {
        const P child = child_of(position, move);
        const Answer answer = judge(child);
        if (answer == Answer::yes) return answer;
        if (answer == Answer::unknown) meet(child);
      }
    }
    return Answer::no;
  }

  const P& root_;
  Color winner_;
  const History<P>* past_;
  std::uint64_t nodes_ = 0;
};

}  // namespace chessrules::detail
