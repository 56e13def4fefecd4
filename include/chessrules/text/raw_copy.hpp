#pragma once

// Copies chosen sections of an input to a stream, byte for byte as they were before decoding.

#include "decoder.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace chessrules::detail {

// Sections follow one another with no gap. Their ends are offsets in the decoded text, which are
// found in the bytes by decoding those again.
class RawCopy {
 public:
  // A longer section is copied whether or not it is chosen, since it cannot be held back.
  static constexpr std::size_t most_held = std::size_t{64} << 20U;

  template <class Traits>
  explicit RawCopy(std::basic_ostream<char, Traits>& out) noexcept
      : out_(&out), write_([](void* erased, std::string_view bytes) {
          static_cast<std::basic_ostream<char, Traits>*>(erased)->write(
              bytes.data(), static_cast<std::ptrdiff_t>(bytes.size()));
        }) {}

  // `bytes` have just been through `decoder`.
  void add(std::string_view bytes, const TextDecoder& decoder) {
    held_.erase(0, start_);
    passed_ -= start_;
    start_ = 0;
    held_ += bytes;
    if (decoded_ == 0) decoder_ = decoder.restarted();
  }

  void choose_section() noexcept { chosen_ = true; }

  // The section goes on at least to `offset`.
  void reach(std::uint64_t offset) {
    std::string_view rest = std::string_view(held_).substr(passed_);
    while (decoded_ < offset) decoded_ += decoder_.pass_character(rest);
    decoder_.pass_rest_of_line_end(rest);
    passed_ = held_.size() - rest.size();
    chosen_ = chosen_ || passed_ - start_ > most_held;
    if (!chosen_) return;
    write_(out_, std::string_view(held_).substr(start_, passed_ - start_));
    start_ = passed_;
  }

  void end_section(std::uint64_t offset) {
    reach(offset);
    start_ = passed_;
    chosen_ = false;
  }

  // The same for the input's last section, which takes any bytes that stand for no text too.
  void end_last_section() {
    if (chosen_) write_(out_, std::string_view(held_).substr(start_));
    start_ = passed_ = held_.size();
    chosen_ = false;
  }

 private:
  void* out_;
  void (*write_)(void*, std::string_view);
  std::string held_;
  std::size_t start_ = 0;      // In held_, of what is neither written nor dropped.
  std::size_t passed_ = 0;     // In held_, of what decoder_ has not seen.
  std::uint64_t decoded_ = 0;  // The length of the text that decoder_ has given.
  TextDecoder decoder_;
  bool chosen_ = false;
};

}  // namespace chessrules::detail
