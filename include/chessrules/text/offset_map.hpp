#pragma once

// From an offset in decoded text back to the offset in the bytes.

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessrules::detail {

// Most characters take one code unit and give one byte of text. Only the others are listed. Offsets
// must be noted, and asked for, in rising order.
class OffsetMap {
 public:
  OffsetMap() noexcept = default;

  explicit OffsetMap(std::uint64_t first_byte) noexcept : shift_(first_byte) {}

  // The text up to `text` came from the bytes up to `byte`, whose code units have `unit` bytes.
  void note(std::uint64_t text, std::uint64_t byte, unsigned unit) {
    unit_ = unit;
    const std::uint64_t shift = byte - (unit * text);
    if (shift == (changes_.empty() ? shift_ : changes_.back().shift)) return;
    if (changes_.size() > passed_ && changes_.back().text == text) changes_.pop_back();
    changes_.push_back({text, shift});
  }

  [[nodiscard]] std::uint64_t byte_of(std::uint64_t text) noexcept {
    for (; passed_ < changes_.size() && changes_[passed_].text <= text; ++passed_) {
      shift_ = changes_[passed_].shift;
    }
    return (unit_ * text) + shift_;
  }

  // Frees what byte_of() has passed.
  void forget() noexcept {
    changes_.erase(changes_.begin(), changes_.begin() + static_cast<std::ptrdiff_t>(passed_));
    passed_ = 0;
  }

 private:
  struct Change {
    std::uint64_t text;
    std::uint64_t shift;  // From there on, modulo 2^64.
  };

  std::vector<Change> changes_;
  std::size_t passed_ = 0;
  std::uint64_t shift_ = 0;
  unsigned unit_ = 1;
};

}  // namespace chessrules::detail
