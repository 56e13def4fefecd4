// Scores can_mate() on a file of positions, and compares its cost with that of legal_moves().
//
//   can_mate [FILE [MAX_NODES]]
//
// A line is a FEN, which is asked for the side that has just moved; or a label and a FEN, which is
// asked for both sides. The label says who can still mate: WB, W-, -B or --. Without a file, the
// positions come from seeded random games. The status is 1 if an answer is wrong.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <charconv>
#include <chessrules/game.hpp>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/random_games.hpp"

using namespace chessrules;

namespace {

using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

struct Question {
  Position position;
  Color winner;
  std::optional<Answer> label;
};

Result<void> add_questions(std::string_view line, std::vector<Question>& questions) {
  const std::string_view label = line.substr(0, 3);
  const bool labelled = label == "WB " || label == "W- " || label == "-B " || label == "-- ";
  const Result<Position> position = parse_fen(labelled ? line.substr(3) : line);
  if (!position) return position.error();
  if (labelled) {
    questions.push_back({*position, Color::white, label[0] == 'W' ? Answer::yes : Answer::no});
    questions.push_back({*position, Color::black, label[1] == 'B' ? Answer::yes : Answer::no});
  } else {
    questions.push_back({*position, opposite(position->side_to_move()), std::nullopt});
  }
  return {};
}

// Reports a file that it cannot use, and then returns no questions.
std::vector<Question> read_questions(const char* path) {
  std::vector<Question> questions;
  std::ifstream file(path);
  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    if (line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
    if (line.find_first_not_of(" \t\r") == std::string::npos || line.starts_with('#')) continue;
    if (const Result<void> added = add_questions(line, questions); !added) {
      std::cerr << path << ':' << number << ": " << added.error().message() << '\n';
      return {};
    }
  }
  if (questions.empty()) std::cerr << path << ": no position could be read\n";
  return questions;
}

std::vector<Question> random_questions() {
  std::vector<Question> questions;
  for (const Position& position : ends_of_random_games()) {
    questions.push_back({position, opposite(position.side_to_move()), std::nullopt});
  }
  return questions;
}

bool is_wrong(const Question& question, const MateVerdict& verdict) {
  if (verdict.answer == Answer::unknown) return false;
  if (question.label && question.label != verdict.answer) return true;
  if (verdict.answer == Answer::no) return false;
  Position position = question.position;
  for (const Move move : verdict.line) {
    if (!position.try_play(move)) return true;
  }
  return position.side_to_move() == question.winner || !position.is_checkmate();
}

// Repeating the call on one position is legal_moves() at its fastest.
Microseconds time_of_legal_moves(Position position) {
  constexpr int calls = 1000;
  const Clock::time_point start = Clock::now();
  for (int call = 0; call < calls; ++call) {
    benchmark::DoNotOptimize(position);
    MoveList moves = position.legal_moves();
    benchmark::DoNotOptimize(moves);
  }
  return Microseconds(Clock::now() - start) / calls;
}

// Returns whether no answer was wrong.
bool score(const std::vector<Question>& questions, MateLimits limits) {
  int yes = 0;
  int no = 0;
  int unknown = 0;
  int wrong = 0;
  std::uint64_t nodes = 0;
  std::uint64_t most_nodes = 0;
  Microseconds searching{};
  Microseconds longest{};
  Microseconds generating{};
  for (const Question& question : questions) {
    const Clock::time_point start = Clock::now();
    const MateVerdict verdict = can_mate(question.position, question.winner, limits);
    const Microseconds taken = Clock::now() - start;
    searching += taken;
    longest = (std::max)(longest, taken);
    generating += time_of_legal_moves(question.position);
    nodes += verdict.nodes;
    most_nodes = (std::max)(most_nodes, verdict.nodes);
    yes += verdict.answer == Answer::yes ? 1 : 0;
    no += verdict.answer == Answer::no ? 1 : 0;
    if (const bool bad = is_wrong(question, verdict); bad || verdict.answer == Answer::unknown) {
      ++(bad ? wrong : unknown);
      std::cout << (bad ? "wrong" : "unknown") << " for " << name(question.winner) << ": "
                << to_fen(question.position) << '\n';
    }
  }
  const auto count = static_cast<double>(questions.size());
  std::cout << std::fixed << std::setprecision(0) << questions.size() << " questions, at most "
            << limits.max_nodes << " nodes each\n"
            << "answers: " << yes << " yes, " << no << " no, " << unknown << " unknown; " << wrong
            << " wrong\n"
            << "nodes:   mean " << static_cast<double>(nodes) / count << ", most " << most_nodes
            << "\ntime:    mean " << searching.count() / count << " us, most " << longest.count()
            << " us\n"
            << "cost:    mean " << searching / generating << " calls of legal_moves()\n";
  return wrong == 0;
}

bool read_number(std::string_view text, std::uint64_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace

int main(int argc, char** argv) {
  const std::span arguments(argv, static_cast<std::size_t>(argc));
  MateLimits limits;
  if (argc > 3 || (argc > 1 && std::string_view(arguments[1]).starts_with("--")) ||
      (argc == 3 && !read_number(arguments[2], limits.max_nodes))) {
    std::cerr << "usage: can_mate [FILE [MAX_NODES]]\n";
    return 2;
  }
  const std::vector<Question> questions =
      argc > 1 ? read_questions(arguments[1]) : random_questions();
  return !questions.empty() && score(questions, limits) ? 0 : 1;
}
