#include "engine.hpp"

#include <algorithm>
#include <stdexcept>

namespace example {

Engine::Engine(const std::string& command, Protocol protocol, double start_seconds)
    : command_(command), protocol_(protocol), start_seconds_(start_seconds), name_(command) {
  if (protocol == Protocol::uci) start();
}

std::vector<EngineBranch> Engine::divide(const Question& question, double seconds) {
  if (protocol_ == Protocol::perftree) return divide_by_perftree(question, seconds);
  if (!uci_) start();
  return divide_by_uci(question, seconds);
}

void Engine::stop() {
  if (uci_) uci_->send("quit");
  uci_.reset();
}

void Engine::start() {
  uci_.emplace(command_);
  plays_chess960_ = false;
  variant_ = chessrules::ChessVariant::standard;
  questions_ = 0;
  try {
    ask("uci", start_seconds_);
    for (std::string line; (line = uci_->next_line()) != "uciok";) {
      if (line.starts_with("id name ")) name_ = line.substr(8);
      if (joined(words_of(line)).starts_with("option name uci_chess960 ")) lists_chess960_ = true;
      if (joined(words_of(line)).starts_with("option name uci_variant "))
        variant_option_ = words_of(line);
      uci_->pass_over(line);
    }
  } catch (EngineFailure& failure) {
    failure.at_start = true;
    stop();
    throw;
  }
}

// An engine would pass over a name that it does not know, and then be wrong about everything.
void Engine::choose_variant(chessrules::ChessVariant variant) {
  if (variant == variant_) return;
  const std::string wanted(uci_variant_name(variant));
  if (std::find(variant_option_.begin(), variant_option_.end(), wanted) == variant_option_.end()) {
    throw std::runtime_error(
        "The engine does not list " + wanted +
        " in an option UCI_Variant, so it cannot be compared on that variant.");
  }
  uci_->send("setoption name UCI_Variant value " + wanted);
  variant_ = variant;
}

void Engine::ask(const std::string& command, double seconds) {
  uci_->await_answer("Asked \"" + command + '"', seconds);
  uci_->send(command);
}

std::vector<EngineBranch> Engine::divide_by_uci(const Question& question, double seconds) {
  ++questions_;
  choose_variant(question.start.variant());
  if (question.start.is_chess960() != plays_chess960_) {
    plays_chess960_ = !plays_chess960_;
    uci_->send(std::string("setoption name UCI_Chess960 value ") +
               (plays_chess960_ ? "true" : "false"));
  }
  const std::string position = "position fen " + fen_for_engine(question.start) +
                               (question.moves.empty() ? "" : " moves " + question.moves_text());
  try {
    uci_->send(position);
    // This also passes whatever followed the last total.
    ask("isready", seconds);
    for (std::string line; (line = uci_->next_line()) != "readyok";) uci_->pass_over(line);
    ask("go perft " + std::to_string(question.depth), seconds);
    return uci_->read_counts(protocol_);
  } catch (EngineFailure& failure) {
    failure.message += " It had been sent: " + position;
    stop();
    throw;
  }
}

std::vector<EngineBranch> Engine::divide_by_perftree(const Question& question,
                                                     double seconds) const {
  std::vector<std::string> arguments{std::to_string(question.depth),
                                     fen_for_engine(question.start)};
  if (!question.moves.empty()) arguments.push_back(question.moves_text());
  std::string shown = "Given the arguments";
  for (const std::string& argument : arguments) shown += " '" + argument + '\'';

  Conversation run(command_, arguments);
  run.close_input();
  run.await_answer(shown, seconds);
  return run.read_counts(protocol_);
}

}  // namespace example
