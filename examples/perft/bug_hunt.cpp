#include "bug_hunt.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "recount.hpp"

namespace example {
namespace {

using chessrules::Move;
using chessrules::PerftReport;
using chessrules::VariantPosition;

constexpr double least_patience = 10;
constexpr double slowest_nodes_per_second = 20'000;

Fault fault_of(FaultKind kind, const VariantPosition& position, Move move) {
  return {kind, to_uci(position, move).str(), "", "", chessrules::Bitboard(move.from(), move.to())};
}

std::set<std::string> moves_in(const std::vector<EngineBranch>& answer) {
  std::set<std::string> moves;
  for (const EngineBranch& branch : answer) moves.insert(branch.move);
  return moves;
}

std::set<std::string> moves_in(const VariantPosition& position) {
  std::set<std::string> moves;
  for (const Move move : position.legal_moves()) moves.insert(to_uci(position, move).str());
  return moves;
}

// In Chess960, parse_uci() takes forms of castling that the protocol does not allow.
chessrules::Result<Move> read_move(const VariantPosition& position, const std::string& text) {
  const auto move = chessrules::parse_uci(position, text);
  if (!move || !position.is_chess960() || move->kind() != chessrules::MoveKind::castling)
    return move;
  const std::string right = to_uci(position, *move).str();
  if (text == right) return move;
  return chessrules::Error(
      chessrules::ErrorCode::uci_syntax,
      "In Chess960, castling is written as the king taking its rook: " + right + ".",
      chessrules::Bitboard(move->from(), position.drag_target(*move)));
}

}  // namespace

BugHunt::BugHunt(const std::string& command, Protocol protocol,
                 std::optional<double> timeout_seconds, Referee referee)
    : engine_(command, protocol, timeout_seconds.value_or(least_patience)),
      timeout_seconds_(timeout_seconds),
      referee_(std::move(referee)) {}

std::optional<Difference> BugHunt::check(const Question& question, const PerftReport& right) {
  try {
    Step step = compare(question, right);
    if (step.agrees()) return std::nullopt;
    require_chess960(question);
    Difference difference = follow(question, std::move(step));
    difference.suspect = suspect_in(difference);
    return difference;
  } catch (const Breakdown&) {
    require_chess960(question);
    throw;
  }
}

std::vector<EngineBranch> BugHunt::ask(const Question& question, const PerftReport& right) {
  const double seconds = timeout_seconds_.value_or(
      (std::min)(least_patience + (right.nodes.to_double() / slowest_nodes_per_second), 1e8));
  try {
    return engine_.divide(question, seconds);
  } catch (const EngineFailure& failure) {
    throw Breakdown{question, failure};
  }
}

BugHunt::Step BugHunt::compare(const Question& question, PerftReport right) {
  const VariantPosition position = question.position();
  const std::vector<EngineBranch> answer = ask(question, right);
  Step step;
  for (const EngineBranch& theirs : answer) {
    const auto move = read_move(position, theirs.move);
    if (!move) {
      step.faults.push_back({FaultKind::extra, theirs.move, move.error().message(),
                             std::string(move.error().article()), move.error().squares()});
      continue;
    }
    const auto branch = std::find_if(right.branches.begin(), right.branches.end(),
                                     [&](const auto& each) { return each.move == *move; });
    if (branch == right.branches.end()) {
      step.faults.push_back(fault_of(FaultKind::repeated, position, *move));
      continue;
    }
    if (branch->nodes != theirs.nodes && (!step.lead || branch->nodes < step.lead->ours)) {
      step.lead = {*move, branch->nodes.low(), theirs.nodes};
    }
    right.branches.erase(branch);
  }
  for (const chessrules::PerftBranch& unlisted : right.branches) {
    step.faults.push_back(fault_of(FaultKind::missing, position, unlisted.move));
  }
  if (!step.faults.empty()) require_understanding(question, answer);
  if (step.faults.empty() && step.lead) {
    confirm_count(position.after(step.lead->move), question.depth - 1, step.lead->ours);
  }
  return step;
}

BugHunt::Step BugHunt::compare(const Question& question) {
  return compare(question, referee_(question.position(), question.depth));
}

bool BugHunt::is_right(const Question& question) {
  try {
    return compare(question).agrees();
  } catch (const Breakdown&) {
    return false;
  }
}

std::optional<EngineFailure> BugHunt::failure_at(const Question& question) {
  try {
    compare(question);
    return std::nullopt;
  } catch (const Breakdown& breakdown) {
    return breakdown.failure;
  }
}

// For a question on the side, whose failure is not the one that is being traced.
std::set<std::string> BugHunt::listed_moves(const Question& question) {
  try {
    return moves_in(ask(question, {}));
  } catch (const Breakdown&) {
    return {};
  }
}

// An engine that takes the option without listing it is let through for as long as it is right.
void BugHunt::require_chess960(const Question& question) const {
  if (engine_.lacks_option_for(question.start)) {
    throw std::runtime_error(
        "The engine does not list the option UCI_Chess960, so it cannot be compared on a Chess960 "
        "position.");
  }
}

// An engine that is looking at another position has every move wrong, and to list them is no help.
void BugHunt::require_understanding(const Question& question,
                                    const std::vector<EngineBranch>& answer) {
  const std::set<std::string> listed = moves_in(answer);
  const VariantPosition position = question.position();
  const VariantPosition usual(position.variant());
  if (listed == moves_in(usual) && position.board() != usual.board() &&
      question.start.board() != usual.board()) {
    throw std::runtime_error("The engine ignores the FEN: sent " + fen_for_engine(question.start) +
                             ", it lists the moves of the start position.");
  }
  // Each move changes the side whose moves are listed, so the same list means a move not played.
  Question before{question.start, question.moves, 1};
  std::string unplayed;
  while (!before.moves.empty() && !listed.empty()) {
    std::string last = before.uci_moves().back();
    before.moves.pop_back();
    if (listed != listed_moves(before)) break;
    unplayed = std::move(last);
  }
  if (unplayed.empty()) return;

  const Question opening{usual, {parse_uci(usual, "e2e4").value_or(usual.legal_moves()[0])}, 1};
  if (listed_moves(opening) == moves_in(usual)) {
    throw std::runtime_error(std::string("The engine ignores ") +
                             (engine_.protocol() == Protocol::uci
                                  ? R"("moves" in the command "position")"
                                  : "its third argument, the moves") +
                             ". It must play them for a fault to be traced.");
  }
  throw std::runtime_error("The engine does not play " + unplayed + ": sent " +
                           fen_for_engine(question.start) + " and the moves " +
                           question.moves_text() + ", it lists the same moves as before that one.");
}

Difference BugHunt::follow(Question question, Step step) {
  while (step.faults.empty()) {
    const Step::Lead lead = *step.lead;
    step = question.depth > 1 ? compare(question.after(lead.move)) : Step{};
    if (!step.agrees()) {
      question = question.after(lead.move);
      continue;
    }
    Fault fault = fault_of(FaultKind::miscounted, question.position(), lead.move);
    fault.reason = "At depth " + std::to_string(question.depth) + " the engine counts " +
                   std::to_string(lead.theirs) + " for it, not " + std::to_string(lead.ours) + ".";
    if (question.depth == 1) return {question, {fault}};
    fault.reason +=
        " Sent the position after it, the engine is right: suspect its table, or the way that it "
        "plays and takes back moves in a search.";
    return {question, {fault}, Suspect::search};
  }
  return {question, std::move(step.faults)};
}

Suspect BugHunt::suspect_in(const Difference& difference) {
  const Question& question = difference.question;
  if (engine_.has_history()) {
    engine_.stop();
    if (is_right(question)) return Suspect::leftover_state;
  }
  const bool wrong_list = difference.faults.front().kind != FaultKind::miscounted;
  if (!wrong_list || question.moves.empty()) return difference.suspect;
  return is_right(question.as_fen()) ? Suspect::playing_moves : Suspect::position;
}

Breakdown BugHunt::narrow(Breakdown breakdown) {
  Breakdown first = breakdown;
  bool had_history = engine_.has_history();
  try {
    while (breakdown.question.depth > 1 && descend(breakdown)) had_history = engine_.has_history();
  } catch (const std::runtime_error& obstacle) {
    first.obstacle = obstacle.what();
    return first;
  }
  if (breakdown.failure.at_start) {
    first.obstacle = "The engine then failed to start again.";
    return first;
  }

  if (had_history) {
    engine_.stop();
    if (!failure_at(breakdown.question)) {
      breakdown.suspect = Suspect::leftover_state;
      return breakdown;
    }
  }
  breakdown.suspect = suspect_in(breakdown);
  // The move that it cannot play may not be the last.
  while (breakdown.suspect == Suspect::playing_moves && breakdown.question.moves.size() > 1) {
    Question shorter{breakdown.question.start, breakdown.question.moves, 1};
    shorter.moves.pop_back();
    std::optional<EngineFailure> failure = failure_at(shorter);
    if (!failure) break;
    breakdown = {shorter, std::move(*failure), Suspect::playing_moves};
  }
  return breakdown;
}

// Moves on to the first position, one ply further, in which the engine fails too.
bool BugHunt::descend(Breakdown& breakdown) {
  for (const Move move : breakdown.question.position().legal_moves()) {
    const Question next = breakdown.question.after(move);
    if (std::optional<EngineFailure> failure = failure_at(next)) {
      breakdown = {next, std::move(*failure)};
      return true;
    }
  }
  return false;
}

Suspect BugHunt::suspect_in(const Breakdown& breakdown) {
  const Question& question = breakdown.question;
  if (!question.moves.empty() && !failure_at(question.as_fen())) return Suspect::playing_moves;
  return question.depth > 1 ? Suspect::search : Suspect::position;
}

}  // namespace example
