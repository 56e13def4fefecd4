// A window on the decoded text of a stream or a string. It holds only what a reader has looked at
// and not yet passed, so its memory does not grow with the file.
#pragma once

#include "../core/refusal.hpp"
#include "decoder.hpp"
#include "lookahead.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules::detail {

// Both count from 1. A column is a character, not a byte.
struct TextPlace {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

constexpr Error failed_read() noexcept {
  return Refusal(ErrorCode::read_failed, {"The input could not be read past this point."});
}

class TextInput {
 public:
  explicit TextInput(std::string_view text) : borrowed_(text) {}

  explicit TextInput(std::string&& text) : owned_(std::move(text)) {}

  // A template, so that only those who read streams pay for compiling <istream>.
  template <class Traits>
  explicit TextInput(std::basic_istream<char, Traits>& stream)
      : stream_(&stream), read_stream_(&read_some<Traits>), raw_(chunk_size) {}

  // Whether the text has a byte `offset` past the cursor. This and the other methods that look
  // further may move the window in memory, which ends every view and Lookahead.
  [[nodiscard]] bool has(std::size_t offset) { return cursor_ + offset < end_ || extend(offset); }

  // That byte, or zero past the end of the text.
  [[nodiscard]] char at(std::size_t offset) { return has(offset) ? cursor()[offset] : '\0'; }

  // The next `size` bytes, or as many as there are.
  [[nodiscard]] std::string_view view(std::size_t size) {
    if (size > 0 && !has(size - 1)) size = end_ - cursor_;
    return {cursor(), size};
  }

  // The bytes from one offset up to another, which must have been looked at.
  [[nodiscard]] std::string_view between(std::size_t from, std::size_t to) const noexcept {
    assert(from <= to && cursor_ + to <= end_);
    return {cursor() + from, to - from};
  }

  [[nodiscard]] Lookahead lookahead() const noexcept { return Lookahead(cursor()); }

  [[nodiscard]] bool matches(std::size_t offset, std::string_view text) {
    for (const char letter : text) {
      if (at(offset++) != letter) return false;
    }
    return true;
  }

  // The first offset from `from` on that holds `one`, `other` or a byte below the space; or the
  // end of the text. Once past `limit`, it gives up with an offset that is past it too.
  [[nodiscard]] std::size_t find(std::size_t from, char one, char other, std::size_t limit) {
    while (from <= limit && has(from)) {
      from += Lookahead(cursor() + from).take_until(one, other).size();
      if (cursor_ + from < end_) break;
    }
    return from;
  }

  // The bytes must have been looked at.
  void advance(std::size_t size) noexcept { cursor_ += size; }

  void advance_to(Lookahead ahead) noexcept {
    cursor_ = static_cast<std::size_t>(ahead.next_ - window_.data());
  }

  // Moves to the next "\n", or to the end of the text.
  void skip_to_line_end() {
    while (has(0)) {
      const std::string_view rest(cursor(), end_ - cursor_);
      const std::size_t line_end = rest.find('\n');
      advance(line_end == std::string_view::npos ? rest.size() : line_end);
      if (line_end != std::string_view::npos) return;
    }
  }

  // Moves to the start of the next line, or to the end of the text.
  void skip_line() {
    skip_to_line_end();
    if (has(0)) advance(1);
  }

  // The rest of the line, without its end. If that is longer than `limit`, just enough to show it.
  [[nodiscard]] std::string_view peek_line(std::size_t limit) {
    std::size_t end = 0;
    while ((end = find(end, '\n', '\n', limit)) <= limit && has(end) && at(end) != '\n') ++end;
    return view(end > limit ? limit + 1 : end);
  }

  [[nodiscard]] bool at_line_start() const noexcept { return window_[cursor_ - 1] == '\n'; }

  // Where the cursor is. Lines are counted here, in bulk, so that scans need not count them.
  TextPlace place() noexcept {
    const char* const text = window_.data();
    std::size_t line_start = cursor_;
    while (line_start > counted_ && text[line_start - 1] != '\n') --line_start;
    if (line_start > counted_) place_ = {place_.line + count_lines(counted_, line_start), 1};
    std::uint64_t characters = 0;
    for (std::size_t next = line_start; next < cursor_; ++next) {
      characters += starts_character(text[next]) ? 1U : 0U;
    }
    place_.column += characters;
    counted_ = cursor_;
    return place_;
  }

  // Whether the text has ended because the stream failed.
  [[nodiscard]] bool failed() const noexcept { return state_ == State::failed; }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return bytes_read_; }

 private:
  static constexpr std::size_t chunk_size = std::size_t{16} * 1024;
  static constexpr std::size_t padding = Lookahead::padding;

  enum class State : std::uint8_t { reading, ended, failed };

  [[nodiscard]] const char* cursor() const noexcept { return window_.data() + cursor_; }

  // Takes what the stream has ready, so that nothing before a failure is lost with it.
  template <class Traits>
  static std::size_t read_some(void* erased, char* out, std::size_t room, State& state) {
    auto& stream = *static_cast<std::basic_istream<char, Traits>*>(erased);
    const auto size = static_cast<std::ptrdiff_t>(room);
    if (stream.good() && stream.readsome(out, size) > 0) {
      return static_cast<std::size_t>(stream.gcount());
    }
    if (stream.eof() || Traits::eq_int_type(stream.peek(), Traits::eof())) {
      state = stream.bad() || !stream.eof() ? State::failed : State::ended;
      return 0;
    }
    if (stream.readsome(out, size) == 0) stream.read(out, size);  // It has no buffer.
    return static_cast<std::size_t>(stream.gcount());
  }

  [[nodiscard]] std::uint64_t count_lines(std::size_t from, std::size_t to) const noexcept {
    std::uint64_t lines = 0;
    for (; from + 8 <= to; from += 8) {
      lines += EightBytes::count(EightBytes(window_.data() + from).equal_to('\n'));
    }
    for (; from < to; ++from) lines += window_[from] == '\n' ? 1U : 0U;
    return lines;
  }

  CHESSRULES_DETAIL_NOINLINE bool extend(std::size_t offset) {
    if (state_ != State::reading) return false;
    if (cursor_ > 1) {
      place();
      std::memmove(window_.data(), cursor() - 1, end_ - cursor_ + 1);
      end_ -= cursor_ - 1;
      cursor_ = counted_ = 1;
    }
    while (cursor_ + offset >= end_ && state_ == State::reading) {
      if (stream_ != nullptr) {
        decode_from_stream();
      } else {
        decode_from_string();
      }
    }
    return cursor_ + offset < end_;
  }

  void decode_from_stream() {
    const std::size_t size = read_stream_(stream_, raw_.data() + held_, chunk_size - held_, state_);
    bytes_read_ += size;
    const std::size_t filled = held_ + size;
    held_ = filled - decode({raw_.data(), filled});
    std::memmove(raw_.data(), raw_.data() + (filled - held_), held_);
  }

  void decode_from_string() {
    const std::string_view whole = owned_.empty() ? borrowed_ : std::string_view(owned_);
    const std::string_view unread = whole.substr(static_cast<std::size_t>(bytes_read_));
    if (unread.size() <= chunk_size) state_ = State::ended;
    bytes_read_ += decode(unread.substr(0, chunk_size));
  }

  // Adds to the window, and says how much of `raw` that took.
  std::size_t decode(std::string_view raw) {
    const std::size_t size = raw.size();
    const std::size_t room = end_ + (size * TextDecoder::max_growth) + padding;
    if (window_.size() < room) window_.resize(room);
    using Rest = TextDecoder::Rest;
    char* out = window_.data() + end_;
    decoder_.decode(raw, state_ == State::reading ? Rest::may_follow : Rest::none, out);
    std::memset(out, 0, padding);
    end_ = static_cast<std::size_t>(out - window_.data());
    return size - raw.size();
  }

  static std::vector<char> empty_window() {
    std::vector<char> window(1 + padding);
    window.front() = '\n';
    return window;
  }

  std::string_view borrowed_;
  std::string owned_;
  void* stream_ = nullptr;
  std::size_t (*read_stream_)(void*, char*, std::size_t, State&) = nullptr;
  std::vector<char> raw_;
  std::size_t held_ = 0;  // The bytes at the start of raw_ that may be part of a character.
  std::uint64_t bytes_read_ = 0;
  State state_ = State::reading;
  TextDecoder decoder_;

  std::vector<char> window_ = empty_window();  // It starts with the byte before the cursor.
  std::size_t cursor_ = 1;
  std::size_t end_ = 1;
  std::size_t counted_ = 1;  // The offset that place_ describes.
  TextPlace place_;
};

}  // namespace chessrules::detail
