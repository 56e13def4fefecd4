#include "against.hpp"

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <utility>

#include "../support/cli.hpp"
#include "recount.hpp"
#include "tour.hpp"

namespace example {
namespace {

using chessrules::PerftReport;
using chessrules::PerftSuiteCount;

// A position on which to compare.
struct Trial {
  Origin origin;
  Question question;  // With the greatest depth.
  std::vector<PerftSuiteCount> listed_counts{};
};

// Compares every position at depth 1, then every one at depth 2, and so on. So the difference that
// it finds is a shallowest one, and no long count comes before it.
class Comparer {
 public:
  Comparer(const Request& request, const Referee& referee, Meter& meter)
      : request_(request), referee_(referee), meter_(meter) {}

  // `trials_for` is given the engine once that has started.
  template <class TrialsFor>
  int run(TrialsFor trials_for, Suite suite = {}) {
    suite_name_ = std::move(suite.name);
    found_.suite_faults = std::move(suite.faults);
    std::optional<BugHunt> hunt;
    try {
      hunt.emplace(request_.engine_command, request_.perftree ? Protocol::perftree : Protocol::uci,
                   request_.timeout_seconds, referee_);
      found_.engine = hunt->engine().name();
      compare_all(*hunt, trials_for(hunt->engine()));
    } catch (const EngineFailure& failure) {
      print_refusal(failure);
      return exit_refused;
    } catch (const Breakdown& breakdown) {
      explain(*hunt, breakdown);
      return exit_refused;
    }
    meter_.clear();
    if (found_.positions == 0) return refuse("No position is left to compare on.");
    if (request_.mode == Mode::against) found_.positions.reset();
    print(found_, request_.json ? Format::json : Format::text);
    return found_.difference || !found_.suite_faults.empty() ? exit_refused : exit_success;
  }

 private:
  void explain(BugHunt& hunt, const Breakdown& breakdown) {
    meter_.clear();
    // An engine that has never answered is most likely not failing because of the position.
    if (found_.depth == 1 && found_.positions == 1 && !found_.origin.line) {
      return print_refusal(breakdown.failure);
    }
    if (breakdown.failure.timed_out) {
      std::cerr << "No answer in time at depth " << found_.depth << ". Narrowing it down...\n";
    }
    const Breakdown narrowed = hunt.narrow(breakdown);
    meter_.clear();
    print_refusal(narrowed, found_.origin, found_.depth);
  }

  void compare_all(BugHunt& hunt, std::vector<Trial> trials) {
    for (int depth = 1; !trials.empty(); ++depth) {
      for (std::size_t at = 0; at < trials.size() && !found_.difference; ++at) {
        if (request_.mode != Mode::against) {
          meter_.show("Depth " + std::to_string(depth) + ": position " + std::to_string(at + 1) +
                      " of " + std::to_string(trials.size()));
        }
        if (!compare(hunt, trials[at], depth)) trials[at].question.depth = 0;
      }
      std::erase_if(trials, [&](const Trial& trial) {
        return found_.difference || trial.question.depth <= depth;
      });
    }
  }

  // Says whether the count was small enough to compare.
  bool compare(BugHunt& hunt, Trial& trial, int depth) {
    const auto listed = std::find_if(trial.listed_counts.begin(), trial.listed_counts.end(),
                                     [depth](const auto& count) { return count.depth == depth; });
    const bool is_listed = listed != trial.listed_counts.end();
    const std::uint64_t max_nodes = request_.max_nodes.value_or(UINT64_MAX);
    if (is_listed && listed->nodes > max_nodes) return false;
    const Question question{trial.question.start, trial.question.moves, depth};
    const PerftReport right = referee_(question.position(), depth);
    if (request_.max_nodes && right.nodes > max_nodes) return false;
    if (is_listed && listed->nodes != right.nodes) {
      confirm_count(question.position(), depth, right.nodes.low());
      note_wrong_count(trial, *listed, right);
    }

    found_.origin = trial.origin;
    found_.depth = depth;
    found_.nodes = (request_.mode == Mode::against ? 0 : found_.nodes) + right.nodes.low();
    if (depth == 1) ++*found_.positions;
    found_.difference = hunt.check(question, right);
    return true;
  }

  // The fault is the file's, not the engine's.
  void note_wrong_count(Trial& trial, const PerftSuiteCount& listed, const PerftReport& right) {
    found_.suite_faults.push_back({trial.origin.line.value(), SuiteFaultKind::failed,
                                   "Depth " + std::to_string(listed.depth) + " has " +
                                       right.nodes.to_string().str() + " nodes, not " +
                                       listed.nodes.to_string().str() + "."});
    meter_.clear();
    print_refusal(suite_name_, found_.suite_faults.back());
    trial.listed_counts.clear();
  }

  const Request& request_;
  const Referee& referee_;
  Meter& meter_;
  std::string suite_name_;
  Comparison found_;
};

int deepest_of(const std::vector<PerftSuiteCount>& counts) {
  int deepest = 1;
  for (const PerftSuiteCount& count : counts) deepest = (std::max)(deepest, count.depth);
  return deepest;
}

std::vector<Trial> tour_trials(const Request& request, const Engine& engine) {
  std::vector<TourStop> stops = standard_tour();
  if (request.chess960 || engine.lists_chess960()) {
    for (TourStop& stop : chess960_tour()) stops.push_back(std::move(stop));
  }
  // Past this depth, only a position in which every game has ended has a count in reach.
  constexpr int deepest_with_max_nodes = 16;
  std::vector<Trial> trials;
  for (TourStop& stop : stops) {
    int& depth = stop.question.depth;
    if (request.max_nodes) depth = deepest_with_max_nodes;
    depth = (std::min)(depth, request.depth.value_or(depth));
    const Origin origin{stop.question.start, std::nullopt, stop.subject};
    trials.push_back({origin, stop.question});
  }
  return trials;
}

}  // namespace

int compare_on_position(const Request& request, const chessrules::VariantPosition& position,
                        const Referee& referee, Meter& meter) {
  bool lacks_chess960 = false;
  const Origin origin{position};
  const Question question{position, {}, request.depth.value()};
  const int status = Comparer(request, referee, meter).run([&](const Engine& engine) {
    lacks_chess960 = engine.lacks_option_for(position);
    return std::vector{Trial{origin, question}};
  });
  if (status != exit_success) return status;
  if (lacks_chess960) std::cerr << "The engine does not list the option UCI_Chess960.\n";
  if (position.variant() != chessrules::ChessVariant::standard) return status;
  std::cerr << "One position shows few kinds of fault. --tour tries one for each known kind.\n";
  return status;
}

int compare_on_suite(const Request& request, Suite suite, const Referee& referee, Meter& meter) {
  std::vector<Trial> trials;
  for (const chessrules::VariantPerftSuiteEntry& entry : suite.entries) {
    if (entry.counts.empty() && !request.depth) {
      return refuse(suite.name + ": Line " + std::to_string(entry.line) +
                    " has a FEN but no count, so give a DEPTH.");
    }
    const int deepest = entry.counts.empty() ? *request.depth : deepest_of(entry.counts);
    const Origin origin{entry.position, entry.line};
    const Question question{
        entry.position, {}, (std::min)(deepest, request.depth.value_or(deepest))};
    trials.push_back({origin, question, entry.counts});
  }
  return Comparer(request, referee, meter)
      .run([&](const Engine& /*engine*/) { return std::move(trials); }, std::move(suite));
}

int compare_on_tour(const Request& request, const Referee& referee, Meter& meter) {
  return Comparer(request, referee, meter).run([&](const Engine& engine) {
    return tour_trials(request, engine);
  });
}

}  // namespace example
