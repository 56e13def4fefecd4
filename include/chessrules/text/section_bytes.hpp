#pragma once

// Holds the bytes of an input's present section as they were before decoding, and copies the
// sections that are chosen to a stream. Sections follow one another with no gap.

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace chessrules::detail {

class SectionBytes {
 public:
  // A longer section is not held, and so is copied whether or not it is chosen.
  static constexpr std::size_t most_held = std::size_t{64} << 20U;

  // `out` may be null.
  template <class Traits>
  explicit SectionBytes(std::basic_ostream<char, Traits>* out) noexcept
      : out_(out), write_([](void* erased, std::string_view bytes) {
          static_cast<std::basic_ostream<char, Traits>*>(erased)->write(
              bytes.data(), static_cast<std::ptrdiff_t>(bytes.size()));
        }) {}

  void restart(std::uint64_t offset) noexcept {
    held_.clear();
    held_from_ = start_ = offset;
    chosen_ = too_long_ = false;
  }

  void add(std::string_view bytes) {
    held_.erase(0, static_cast<std::size_t>(start_ - held_from_));
    held_from_ = start_;
    held_ += bytes;
  }

  void choose() noexcept { chosen_ = true; }

  // The section goes on at least to `offset`.
  void reach(std::uint64_t offset) {
    too_long_ = too_long_ || offset - start_ > most_held;
    if (!too_long_) return;
    if (out_ != nullptr) write_(out_, up_to(offset));
    start_ = offset;
  }

  // Ends the section, and gives its bytes unless it was too long. They are valid until add().
  std::string_view end(std::uint64_t offset) {
    reach(offset);
    const std::string_view bytes = up_to(offset);
    if (chosen_ && out_ != nullptr) write_(out_, bytes);
    start_ = offset;
    chosen_ = too_long_ = false;
    return bytes;
  }

 private:
  [[nodiscard]] std::string_view up_to(std::uint64_t offset) const noexcept {
    return std::string_view(held_).substr(static_cast<std::size_t>(start_ - held_from_),
                                          static_cast<std::size_t>(offset - start_));
  }

  void* out_;
  void (*write_)(void*, std::string_view);
  std::string held_;
  std::uint64_t held_from_ = 0;
  std::uint64_t start_ = 0;
  bool chosen_ = false;
  bool too_long_ = false;
};

}  // namespace chessrules::detail
