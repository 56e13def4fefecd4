#pragma once

// Reading the answers of one running engine, and saying what went wrong if none comes.

#include <cstdint>
#include <string>
#include <vector>

#include "process.hpp"

namespace example {

enum class Protocol : std::uint8_t {
  uci,       ///< One process answers `go perft` for every position.
  perftree,  ///< A process for each position, which is given as its arguments.
};

/// A line of an engine's count.
struct EngineBranch {
  std::string move;  ///< As the engine wrote it, but in lower case.
  std::uint64_t nodes;
};

/// An engine died, hung or talked nonsense. The texts may hold any bytes.
struct EngineFailure {
  std::string message;
  std::vector<std::string> info_strings;  ///< Its last ones, where Stockfish says why it exits.
  std::vector<std::string> error_lines;   ///< The end of its standard error.
  bool timed_out = false;
  bool at_start = false;  ///< It was not yet given any position.
};

/// In lower case. Colons count as spaces, since engines write both "e2e4: 20" and "e2e4 20".
[[nodiscard]] std::vector<std::string> words_of(std::string line);

/// Any call that waits for the engine may throw an EngineFailure.
class Conversation {
 public:
  explicit Conversation(const std::string& command, const std::vector<std::string>& arguments = {})
      : process_(command, arguments) {}

  void send(const std::string& line) const { process_.send(line); }

  void close_input() { process_.close_input(); }

  /// Gives it `seconds` for an answer. A failure's message starts with `question`.
  void await_answer(std::string question, double seconds);

  [[nodiscard]] std::string next_line();

  /// Takes note of a line that is no part of the answer.
  void pass_over(const std::string& line);

  /// Reads a count for each move, and their total.
  [[nodiscard]] std::vector<EngineBranch> read_counts(Protocol protocol);

 private:
  enum class Timing : std::uint8_t { in_time, late };

  [[nodiscard]] EngineFailure failure(const std::string& fault, Timing timing = Timing::in_time);

  Process process_;
  std::string question_;
  double patience_ = 0;
  Process::Deadline deadline_;
  std::vector<std::string> info_strings_;
  std::string stray_line_;  // The last that was no part of an answer.
  int stray_lines_ = 0;
  int counts_read_ = 0;
};

}  // namespace example
