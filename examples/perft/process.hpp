#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace example {

/// Another program, spoken to in lines. It and its children are ended on destruction.
class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Starts `command`: the path of a program, or else a line for the shell. The arguments follow
  /// it, each as one word. Throws on failure.
  explicit Process(const std::string& command, const std::vector<std::string>& arguments = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// A program that has ended shows in the next receive(), not here.
  void send(const std::string& line) const;

  /// From now on, it reads the end of its input.
  void close_input();

  /// Its next line, if one comes before the deadline and before its output ends. A line of more
  /// than 4096 bytes comes in pieces.
  [[nodiscard]] std::optional<std::string> receive(Deadline deadline);

  /// Once its output has ended or it has crashed, how: "exited with status 3", for one.
  [[nodiscard]] std::optional<std::string> fate() const;

  /// The last 4096 bytes of what has come on its standard error since the previous call. That is
  /// otherwise kept from the terminal.
  std::string take_error_output();

 private:
  int id_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unread_;
  std::string error_output_;
};

}  // namespace example
