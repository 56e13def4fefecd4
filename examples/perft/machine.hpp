#pragma once

#include <cstddef>

namespace example {

/// The cores that this process may use, within the limit of any container or batch job. At least 1.
[[nodiscard]] int usable_cores();

/// The memory that this process may use, likewise.
[[nodiscard]] std::size_t usable_megabytes();

}  // namespace example
