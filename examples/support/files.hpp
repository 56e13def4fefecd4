#pragma once

// What keeps an example from destroying a file. Each check throws a `std::runtime_error`, and is
// made before anything is written.

#include <string>

namespace example {

/// Whether both paths lead to one regular file. A path of "-" is standard input.
[[nodiscard]] bool is_same_file(const std::string& one, const std::string& other);

/// Fails if standard output goes to `input`, which the program would then read without end.
void require_output_elsewhere(const std::string& input);

enum class Overwrite : bool { no, yes };

/// Fails if to write `path` would lose what it holds, or what else is being written there.
void require_free_to_write(const std::string& path, Overwrite overwrite);

}  // namespace example
