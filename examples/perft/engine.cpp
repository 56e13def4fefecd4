#include "engine.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace example {
namespace {

// More lines than any position has moves, or any engine options.
constexpr int most_lines = 2000;

std::string quoted(const std::string& text) {
  constexpr std::size_t longest = 100;
  return '"' + text.substr(0, longest) + (text.size() > longest ? "...\"" : "\"");
}

// In lower case. Colons count as spaces, since engines write both "e2e4: 20" and "e2e4 20".
std::vector<std::string> words_of(std::string line) {
  for (char& letter : line) {
    letter =
        letter == ':' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  std::vector<std::string> words;
  std::istringstream stream(line);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::optional<std::uint64_t> number_in(std::string_view word) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return number;
}

// Loose on purpose: a move off the board is a fault to report, not nonsense.
bool looks_like_move(std::string_view word) {
  return (word.size() == 4 || word.size() == 5) && word[1] >= '0' && word[1] <= '9';
}

// The word that should hold the total, if the line is "Nodes searched: N", "Nodes: N" or "Total:
// N".
std::optional<std::string> total_in(const std::vector<std::string>& words) {
  if (words.size() < 2 || (words[0] != "nodes" && words[0] != "total")) return std::nullopt;
  const bool two_words = words[1] == "searched" || words[1] == "nodes";
  return words[two_words && words.size() > 2 ? 2 : 1];
}

}  // namespace

Engine::Engine(const std::string& command, double seconds) : process_(command), name_(command) {
  ask("uci", seconds);
  for (std::string line; (line = next_line()) != "uciok";) {
    if (line.starts_with("id name ")) name_ = line.substr(8);
    pass_over(line);
  }
}

std::vector<EngineBranch> Engine::divide(const std::string& fen,
                                         const std::vector<std::string>& moves, int depth,
                                         double seconds) {
  position_ = "position fen " + fen + (moves.empty() ? "" : " moves");
  for (const std::string& move : moves) position_ += ' ' + move;
  process_.send(position_);
  // This also passes whatever followed the last total.
  ask("isready", seconds);
  for (std::string line; (line = next_line()) != "readyok";) pass_over(line);

  ask("go perft " + std::to_string(depth), seconds);
  std::vector<EngineBranch> branches;
  std::uint64_t sum = 0;
  while (branches.size() < most_lines) {
    const std::string line = next_line();
    const std::vector<std::string> words = words_of(line);
    if (const auto total = total_in(words)) {
      if (number_in(*total) == sum) return branches;
      fail("printed " + quoted(line) + ", but the counts of the " +
           std::to_string(branches.size()) + " moves that it listed sum to " + std::to_string(sum));
    }
    if (line.starts_with("Unknown command") || line.starts_with("bestmove")) {
      fail("seems to have no perft: it printed " + quoted(line));
    }
    if (words.empty() || !looks_like_move(words[0])) {
      pass_over(line);
      continue;
    }
    const auto nodes = words.size() == 2 ? number_in(words[1]) : std::nullopt;
    if (!nodes) fail("printed " + quoted(line) + ", which is not a move and its count");
    branches.push_back({words[0], *nodes});
    sum += *nodes;
  }
  fail("listed more moves than any position has");
}

void Engine::ask(const std::string& command, double seconds) {
  question_ = command;
  patience_ = seconds;
  deadline_ = Process::Deadline::clock::now() +
              std::chrono::milliseconds(static_cast<long long>(1000 * seconds));
  stray_line_.clear();
  stray_lines_ = 0;
  process_.send(command);
}

std::string Engine::next_line() {
  if (std::optional<std::string> line = process_.receive(deadline_)) {
    line->erase(line->find_last_not_of(" \t\r") + 1);
    return *line;
  }
  if (const auto fate = process_.fate()) fail(*fate);
  std::ostringstream fault;
  fault.precision(3);
  fault << "gave no whole answer in " << patience_ << " s (--timeout sets that limit)";
  fail(fault.str());
}

void Engine::pass_over(const std::string& line) {
  if (line.empty() || line.starts_with("info")) return;
  stray_line_ = line;
  if (++stray_lines_ > most_lines) fail("keeps printing lines that are no answer");
}

void Engine::fail(const std::string& fault) const {
  std::string message = "Asked " + quoted(question_) + ", the engine " + fault + ".";
  if (!stray_line_.empty()) message += " Its last other line was " + quoted(stray_line_) + ".";
  if (const std::string complaint = process_.last_complaint(); !complaint.empty()) {
    message += " On standard error it said " + quoted(complaint) + ".";
  }
  if (!position_.empty()) message += " It had been sent: " + position_;
  throw std::runtime_error(message);
}

}  // namespace example
