#pragma once

// Finds where an engine's move generator goes wrong, by following the counts that differ.

#include <algorithm>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.hpp"
#include "findings.hpp"

namespace example {

class BugHunt {
 public:
  /// With no `timeout_seconds`, the engine gets time in step with the size of each count.
  BugHunt(const std::string& command, std::optional<double> timeout_seconds,
          const chessrules::Position& root, chessrules::PerftOptions options)
      : engine_(command, timeout_seconds.value_or(least_patience)),
        timeout_seconds_(timeout_seconds),
        root_(root),
        options_(std::move(options)) {
    if (root.is_chess960()) engine_.play_chess960();
  }

  /// Compares depth 1, then 2 and so on, so the difference that it finds is a shallowest one.
  Comparison run(int depth) {
    Comparison comparison{engine_.name(), depth, 0, std::nullopt};
    for (int ply = 1; ply <= depth && !comparison.difference; ++ply) {
      const Step step = compare(root_, {}, root_, ply);
      comparison.depth = ply;
      comparison.nodes = step.nodes;
      if (!step.agrees()) comparison.difference = follow(step, ply);
    }
    return comparison;
  }

 private:
  static constexpr double least_patience = 10;
  static constexpr double slowest_nodes_per_second = 20'000;

  // How the two sides compare in one position.
  struct Step {
    struct Lead {
      chessrules::Move move;
      std::uint64_t ours;
      std::uint64_t theirs;
    };

    std::uint64_t nodes = 0;
    std::vector<Fault> faults;  // In the list of moves itself.
    std::optional<Lead> lead;   // The smallest of the counts that differ.

    [[nodiscard]] bool agrees() const { return faults.empty() && !lead; }
  };

  // The engine is sent `start` and `moves`, which lead to `position`.
  Step compare(const chessrules::Position& start, const std::vector<std::string>& moves,
               const chessrules::Position& position, int depth) {
    chessrules::PerftReport ours = chessrules::run_perft(position, depth, options_).value();
    const double seconds = timeout_seconds_.value_or(
        std::min(least_patience + (ours.nodes.to_double() / slowest_nodes_per_second), 1e8));
    Step step{ours.nodes.low(), {}, {}};
    for (const auto& theirs : engine_.divide(fen_for_engine(start), moves, depth, seconds)) {
      const auto move = chessrules::parse_uci(position, theirs.move);
      if (!move) {
        step.faults.push_back({FaultKind::extra, theirs.move, move.error().message(),
                               std::string(move.error().article()), move.error().squares()});
        continue;
      }
      const auto branch = std::find_if(ours.branches.begin(), ours.branches.end(),
                                       [&](const auto& each) { return each.move == *move; });
      if (branch == ours.branches.end()) {
        step.faults.push_back(fault_of(FaultKind::repeated, position, *move));
        continue;
      }
      if (branch->nodes != theirs.nodes && (!step.lead || branch->nodes < step.lead->ours)) {
        step.lead = {*move, branch->nodes.low(), theirs.nodes};
      }
      ours.branches.erase(branch);
    }
    for (const chessrules::PerftBranch& unlisted : ours.branches) {
      step.faults.push_back(fault_of(FaultKind::missing, position, unlisted.move));
    }
    return step;
  }

  Difference follow(Step step, int depth) {
    Difference found{root_, {}, {}, false};
    for (; step.faults.empty(); --depth) {
      const Step::Lead lead = *step.lead;
      const chessrules::Position next = found.position.after(lead.move);
      std::vector<std::string> moves = found.moves;
      moves.push_back(to_uci(found.position, lead.move).str());
      step = depth > 1 ? compare(root_, moves, next, depth - 1) : Step{};
      if (step.agrees()) {
        found.faults = {miscount(found.position, lead, depth)};
        return found;
      }
      found.position = next;
      found.moves = std::move(moves);
    }
    found.faults = std::move(step.faults);
    found.right_from_fen =
        !found.moves.empty() && compare(found.position, {}, found.position, depth).agrees();
    return found;
  }

  static Fault fault_of(FaultKind kind, const chessrules::Position& position,
                        chessrules::Move move) {
    return {kind, to_uci(position, move).str(), "", "",
            chessrules::Bitboard(move.from(), move.to())};
  }

  static Fault miscount(const chessrules::Position& position, const Step::Lead& lead, int depth) {
    Fault fault = fault_of(FaultKind::miscounted, position, lead.move);
    fault.reason = "At depth " + std::to_string(depth) + " the engine counts " +
                   std::to_string(lead.theirs) + " for it, not " + std::to_string(lead.ours) + ".";
    if (depth > 1) {
      fault.reason +=
          " Sent the position after it, the engine is right: suspect its table, or the way that it "
          "plays and takes back moves in a search.";
    }
    return fault;
  }

  Engine engine_;
  std::optional<double> timeout_seconds_;
  chessrules::Position root_;
  chessrules::PerftOptions options_;
};

}  // namespace example
