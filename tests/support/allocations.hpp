#pragma once

namespace support {

/// How often this thread has called operator new. It needs allocations.cpp, which replaces that.
[[nodiscard]] int allocations();

/// While it lives, this thread's operator new fails once it has succeeded `allowed` times.
class ScarceMemory {
 public:
  explicit ScarceMemory(int allowed);
  ScarceMemory(const ScarceMemory&) = delete;
  ScarceMemory& operator=(const ScarceMemory&) = delete;
  ~ScarceMemory();
};

}  // namespace support
