#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "process.hpp"

namespace example {

/// A line of an engine's answer to `go perft`.
struct EngineBranch {
  std::string move;  ///< As the engine wrote it.
  std::uint64_t nodes;
};

/// A UCI engine that has `go perft`. If it dies, hangs or talks nonsense, a call throws a
/// `std::runtime_error` that says so. Each call waits for up to `seconds`.
class Engine {
 public:
  Engine(const std::string& command, double seconds);

  ~Engine() { process_.send("quit"); }

  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// What it calls itself; any bytes.
  [[nodiscard]] const std::string& name() const { return name_; }

  void play_chess960() const { process_.send("setoption name UCI_Chess960 value true"); }

  /// Its count after each move of the position that `moves` lead to from `fen`.
  [[nodiscard]] std::vector<EngineBranch> divide(const std::string& fen,
                                                 const std::vector<std::string>& moves, int depth,
                                                 double seconds);

 private:
  void ask(const std::string& command, double seconds);
  std::string next_line();
  void pass_over(const std::string& line);
  [[noreturn]] void fail(const std::string& fault) const;

  Process process_;
  std::string name_;
  std::string position_;  // The last `position` command.
  std::string question_;  // The command that awaits its answer.
  double patience_ = 0;
  Process::Deadline deadline_;
  std::string stray_line_;  // The last that was no part of an answer.
  int stray_lines_ = 0;
};

}  // namespace example
