#pragma once

// The limits that Linux's control groups, of version 1 or 2, set on this process.

#include <cstdint>
#include <optional>
#include <string>

namespace example {

/// The tightest quota of processor time, in cores, rounded up. `root` is the folder that holds
/// `proc` and `sys`, with its final slash.
[[nodiscard]] std::optional<std::uint64_t> cgroup_cores(const std::string& root);

/// The tightest limit on memory. Version 1 gives a huge number where there is none.
[[nodiscard]] std::optional<std::uint64_t> cgroup_bytes(const std::string& root);

}  // namespace example
