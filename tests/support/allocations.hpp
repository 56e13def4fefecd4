#pragma once

namespace support {

/// How often this thread has called operator new. It needs allocations.cpp, which replaces that.
[[nodiscard]] int allocations();

}  // namespace support
