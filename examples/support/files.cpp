#include "files.hpp"

#include <filesystem>
#include <stdexcept>

namespace example {

namespace fs = std::filesystem;

bool is_same_file(const std::string& one, const std::string& other) {
  const auto path_of = [](const std::string& name) { return name == "-" ? "/dev/stdin" : name; };
  std::error_code missing;
  return fs::is_regular_file(path_of(one), missing) &&
         fs::equivalent(path_of(one), path_of(other), missing);
}

void require_output_elsewhere(const std::string& input) {
  if (!is_same_file(input, "/dev/stdout")) return;
  throw std::runtime_error("Cannot write the output to " +
                           (input == "-" ? "the file on standard input" : input) +
                           ", which is also an input.");
}

void require_free_to_write(const std::string& path, Overwrite overwrite) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return;
  if (fs::equivalent(path, "/dev/stdout", missing) ||
      fs::equivalent(path, "/dev/stderr", missing)) {
    throw std::runtime_error("Cannot write " + path +
                             ", since the program's output goes there too.");
  }
  if (overwrite == Overwrite::no && !fs::is_empty(path, missing)) {
    throw std::runtime_error("Cannot write " + path +
                             ", which has something in it. To replace that, add --overwrite.");
  }
}

}  // namespace example
