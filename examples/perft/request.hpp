#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace example {

/// The library's limits, for the code that reads the command line without it.
inline constexpr int greatest_depth = 64;
inline constexpr int most_threads = 4096;

enum class Mode : std::uint8_t {
  count,
  suite,
  against,
  against_suite,
  against_tour,
  split,
  work,
  merge
};

/// What the command line asks for.
struct Request {
  Mode mode = Mode::count;

  std::optional<int> depth;
  std::string variant = "standard";
  std::optional<std::string> fen;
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
  std::optional<int> split_plies;
  std::optional<std::uint32_t> max_units;
  std::string engine_command;
  bool perftree = false;
  std::optional<double> timeout_seconds;
};

/// Does it, and returns the exit code. A refusal is thrown as a `std::exception`.
[[nodiscard]] int serve(const Request& request);

}  // namespace example
