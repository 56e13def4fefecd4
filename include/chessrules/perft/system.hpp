// What a long perft asks of the operating system: threads, and much memory. A refusal of either is
// an answer here, not an exception, so that a build without exceptions can report it too.
#pragma once

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace chessrules::detail {

// Zeroed memory that starts on a page. The system supplies each page when it is first touched.
class ZeroedMemory {
 public:
  ZeroedMemory() noexcept = default;

  // size() is a page less than `bytes`, which must be more than a page, or 0 on failure.
  explicit ZeroedMemory(std::size_t bytes) noexcept : block_(std::calloc(bytes, 1)) {
    if (block_ == nullptr) return;
    size_ = bytes - page;
#if defined(MADV_HUGEPAGE)
    // With small pages, nearly every probe of a table would miss the address cache as well.
    madvise(data(), size_, MADV_HUGEPAGE);
#endif
  }

  ZeroedMemory(ZeroedMemory&&) = delete;

  ZeroedMemory& operator=(ZeroedMemory&& other) noexcept {
    std::swap(block_, other.block_);
    std::swap(size_, other.size_);
    return *this;
  }

  ~ZeroedMemory() { std::free(block_); }

  [[nodiscard]] void* data() const noexcept {
    return static_cast<char*>(block_) + ((0 - reinterpret_cast<std::uintptr_t>(block_)) % page);
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

 private:
  static constexpr std::size_t page = 65536;  // The largest in use; the others divide it.

  void* block_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace chessrules::detail
