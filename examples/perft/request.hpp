#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace example {

enum class Mode : std::uint8_t { count, suite, against, split, work, merge };

/// What the command line asks for.
struct Request {
  Mode mode = Mode::count;

  int depth = 0;
  std::string fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  std::vector<std::string> moves;
  bool chess960 = false;

  std::string kernel = "auto";
  std::optional<int> threads;
  std::optional<std::size_t> table_megabytes;
  bool fast = false;

  bool divide = false;
  bool statistics = false;
  bool json = false;

  std::string file;  ///< The suite or the work file; "-" is standard input.
  std::vector<std::string> result_files;
  std::optional<std::uint64_t> max_nodes;
  int split_plies = 0;
  std::optional<std::uint32_t> max_units;
  std::string engine_command;
  std::optional<double> timeout_seconds;
};

/// Does it, and returns the exit code. A refusal is thrown as a `std::exception`.
[[nodiscard]] int serve(const Request& request);

}  // namespace example
