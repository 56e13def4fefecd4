#pragma once

#include <cstddef>

namespace example {

/// The cores that this process may use, within any container's limit. At least 1.
[[nodiscard]] int usable_cores();

/// The memory that this process may use, likewise.
[[nodiscard]] std::size_t usable_megabytes();

}  // namespace example
