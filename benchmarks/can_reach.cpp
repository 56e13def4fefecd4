// Scores and times can_reach() on a file of positions.
//
//   can_reach [FILE [MAX_NODES]]
//
// A line is a FEN, which may follow the label "yes" or "no" and a tab. From a file whose name ends
// in .pgn, one position is taken from each game, at a seeded ply, and is asked with the game's
// start. Without a file, the games are random. The status is 1 if an answer is wrong.

#include <algorithm>
#include <charconv>
#include <chessrules/pgn.hpp>
#include <chessrules/retro.hpp>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/random_games.hpp"

using namespace chessrules;

namespace {

struct Question {
  Position position;
  std::optional<Answer> label = Answer::yes;
  Position start{};
};

// Reports a line that it cannot use, and then returns no questions.
std::vector<Question> from_lines(std::istream& file) {
  std::vector<Question> questions;
  for (std::string line; std::getline(file, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos || line.starts_with('#')) continue;
    std::optional<Answer> label;
    if (line.starts_with("yes\t")) label = Answer::yes;
    if (line.starts_with("no\t")) label = Answer::no;
    const Result<Position> position = parse_fen(line.substr(label ? line.find('\t') + 1 : 0));
    if (!position) {
      std::cerr << "position " << questions.size() + 1 << ": " << position.error().message()
                << '\n';
      return {};
    }
    questions.push_back({*position, label});
  }
  return questions;
}

std::vector<Question> from_games(std::istream& file) {
  std::vector<Question> questions;
  std::mt19937 random(1);
  for (const PgnGame& game : PgnReader(file)) {
    const std::vector<PgnMove>& moves = game.main_line.moves;
    if (game.error || moves.empty()) continue;
    Position position = game.start;
    for (const PgnMove& move : std::span(moves).first(1 + (random() % moves.size()))) {
      if (!move.move) break;
      position.play(*move.move);
    }
    questions.push_back({position, Answer::yes, game.start});
  }
  return questions;
}

std::vector<Question> from_random_games() {
  std::vector<Question> questions;
  for (const Position& position : ends_of_random_games()) {
    questions.push_back({position});
  }
  return questions;
}

bool is_wrong(const Question& question, const ReachVerdict& verdict) {
  if (verdict.answer == Answer::unknown) return false;
  if (question.label && question.label != verdict.answer) return true;
  Position position = question.start;
  for (const Move move : verdict.line) {
    if (!position.try_play(move)) return true;
  }
  return verdict.answer == Answer::yes && !same_position(position, question.position);
}

// Returns whether no answer was wrong.
bool score(const std::vector<Question>& questions, ReachLimits limits) {
  using Clock = std::chrono::steady_clock;
  std::map<Answer, int> answers;
  int wrong = 0;
  std::uint64_t most_nodes = 0;
  std::vector<double> times;
  for (const Question& question : questions) {
    const Clock::time_point start = Clock::now();
    const ReachVerdict verdict = can_reach(question.position, question.start, limits);
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    ++answers[verdict.answer];
    most_nodes = (std::max)(most_nodes, verdict.nodes);
    const bool bad = is_wrong(question, verdict);
    wrong += bad ? 1 : 0;
    if (bad || (verdict.answer == Answer::unknown && limits.max_nodes > 0)) {
      std::cout << (bad ? "wrong: " : "unknown: ") << to_fen(question.position) << '\n';
    }
  }
  std::sort(times.begin(), times.end());
  const double total = std::accumulate(times.begin(), times.end(), 0.0);
  std::cout << std::fixed << std::setprecision(3) << questions.size() << " positions, at most "
            << limits.max_nodes << " nodes each\nanswers: " << answers[Answer::yes] << " yes, "
            << answers[Answer::no] << " no, " << answers[Answer::unknown] << " unknown; " << wrong
            << " wrong\nnodes:   most " << most_nodes << "\ntime:    median "
            << times[times.size() / 2] << " ms, mean " << total / static_cast<double>(times.size())
            << " ms, most " << times.back() << " ms\n";
  return wrong == 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  ReachLimits limits;
  const auto is_limit = [&limits](std::string_view text) {
    const auto read = std::from_chars(text.data(), text.data() + text.size(), limits.max_nodes);
    return read.ec == std::errc{} && read.ptr == text.data() + text.size();
  };
  if (argc > 3 || (argc > 1 && arguments[0].starts_with("--")) ||
      (argc == 3 && !is_limit(arguments[1]))) {
    std::cerr << "usage: can_reach [FILE [MAX_NODES]]\n";
    return 2;
  }
  if (argc == 1) return score(from_random_games(), limits) ? 0 : 1;
  std::ifstream file(arguments[0], std::ios::binary);
  const std::vector<Question> questions =
      arguments[0].ends_with(".pgn") ? from_games(file) : from_lines(file);
  if (questions.empty()) std::cerr << arguments[0] << ": no position could be read\n";
  return !questions.empty() && score(questions, limits) ? 0 : 1;
}
