#include "conversation.hpp"

#include <cctype>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <optional>
#include <sstream>
#include <string_view>
#include <utility>

namespace example {
namespace {

// More lines than any position has moves, or any engine options.
constexpr int most_lines = 2000;

// Stockfish takes five to say that its network is missing.
constexpr std::size_t most_info_strings = 8;

// Enough to hold the summary of a sanitizer's report.
constexpr std::ptrdiff_t most_error_lines = 50;

constexpr std::size_t longest_quote = 100;

std::string quoted(const std::string& text) {
  return '"' + text.substr(0, longest_quote) + (text.size() > longest_quote ? "...\"" : "\"");
}

std::optional<std::uint64_t> number_in(std::string_view word) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return number;
}

// Loose on purpose: a move off the board is a fault to report, not nonsense.
bool looks_like_move(std::string_view word) {
  return (word.size() == 4 || word.size() == 5) &&
         ((word[1] >= '0' && word[1] <= '9') || word[1] == '@');
}

// The word that should hold the total, if the line is "Nodes searched: N", "Nodes: N", "Total: N"
// or perftree's bare number.
std::optional<std::string> total_in(const std::vector<std::string>& words, Protocol protocol) {
  if (protocol == Protocol::perftree && words.size() == 1 && number_in(words[0])) return words[0];
  if (words.size() < 2 || (words[0] != "nodes" && words[0] != "total")) return std::nullopt;
  const bool two_words = words[1] == "searched" || words[1] == "nodes";
  return words[two_words && words.size() > 2 ? 2 : 1];
}

// An engine that does not know the word "perft" mostly takes the command for a plain "go".
bool shows_lack_of_perft(const std::string& line) {
  return line.starts_with("Unknown command") || line.starts_with("bestmove") ||
         (line.starts_with("info ") && !line.starts_with("info string") &&
          line.find(" score ") != std::string::npos);
}

void trim_end(std::string& line) { line.erase(line.find_last_not_of(" \t\r") + 1); }

std::vector<std::string> last_nonblank_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    trim_end(line);
    if (!line.empty()) lines.push_back(line);
  }
  if (std::ssize(lines) > most_error_lines)
    lines.erase(lines.begin(), lines.end() - most_error_lines);
  return lines;
}

}  // namespace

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

void Conversation::await_answer(std::string question, double seconds) {
  question_ = std::move(question);
  patience_ = seconds;
  deadline_ = Process::Deadline::clock::now() +
              std::chrono::milliseconds(static_cast<long long>(1000 * seconds));
  stray_line_.clear();
  stray_lines_ = 0;
  counts_read_ = 0;
}

std::string Conversation::next_line() {
  if (std::optional<std::string> line = process_.receive(deadline_)) {
    trim_end(*line);
    return line->erase(0, line->find_first_not_of(" \t"));
  }
  if (const auto fate = process_.fate()) {
    throw failure(counts_read_ == 0 ? *fate : *fate + " before it printed a total");
  }
  std::ostringstream fault;
  fault.precision(3);
  fault << "gave no whole answer in " << patience_ << " s (--timeout sets that limit)";
  if (counts_read_ != 0) fault << ": it listed " << counts_read_ << " moves, but no total";
  throw failure(fault.str(), Timing::late);
}

void Conversation::pass_over(const std::string& line) {
  if (line.starts_with("info string ")) {
    if (info_strings_.size() == most_info_strings) info_strings_.erase(info_strings_.begin());
    info_strings_.push_back(line);
  }
  if (line.empty() || line.starts_with("info")) return;
  stray_line_ = line;
  if (++stray_lines_ > most_lines) throw failure("keeps printing lines that are no answer");
}

std::vector<EngineBranch> Conversation::read_counts(Protocol protocol) {
  std::vector<EngineBranch> branches;
  std::uint64_t sum = 0;
  while (counts_read_ < most_lines) {
    const std::string line = next_line();
    const std::vector<std::string> words = words_of(line);
    if (const auto total = total_in(words, protocol)) {
      if (number_in(*total) != sum) {
        throw failure("printed " + quoted(line) + ", but the counts of the " +
                      std::to_string(counts_read_) + " moves that it listed sum to " +
                      std::to_string(sum) +
                      (counts_read_ == 0 ? R"(: each needs a line like "e2e4: 600")" : ""));
      }
      // What it has said so far is not the reason for any later failure.
      info_strings_.clear();
      process_.take_error_output();
      return branches;
    }
    if (shows_lack_of_perft(line))
      throw failure("seems to have no perft: it printed " + quoted(line));
    if (words.empty() || !looks_like_move(words[0])) {
      pass_over(line);
      continue;
    }
    const auto nodes = words.size() == 2 ? number_in(words[1]) : std::nullopt;
    if (!nodes) throw failure("printed " + quoted(line) + ", which is not a move and its count");
    branches.push_back({words[0], *nodes});
    sum += *nodes;
    ++counts_read_;
  }
  throw failure("listed more moves than any position has");
}

EngineFailure Conversation::failure(const std::string& fault, Timing timing) {
  EngineFailure failed{question_ + ", the engine " + fault + ".", info_strings_,
                       last_nonblank_lines(process_.take_error_output()), timing == Timing::late};
  if (!stray_line_.empty())
    failed.message += " Its last other line was " + quoted(stray_line_) + ".";
  if (failed.error_lines.empty()) return failed;
  const std::string last = failed.error_lines.back();
  failed.message += " On standard error it said " + quoted(last) + ".";
  if (failed.error_lines.size() == 1 && last.size() <= longest_quote) failed.error_lines.clear();
  return failed;
}

}  // namespace example
