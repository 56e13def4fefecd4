// A window on the decoded text of a stream or a string. It holds only what a reader has looked at
// and not yet passed, so its memory does not grow with the file.
#pragma once

#include "../core/refusal.hpp"
#include "decoder.hpp"
#include "lookahead.hpp"
#include "raw_copy.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iosfwd>
#include <optional>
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

// The fields of a TextInput. As they start, they hold an empty text and have allocated nothing.
struct TextInputFields {
  enum class State : std::uint8_t { reading, ended, failed };

  std::string_view borrowed;
  std::string owned;
  void* stream = nullptr;
  std::size_t (*read_stream)(void*, char*, std::size_t, State&) = nullptr;
  std::vector<char> raw;
  std::size_t held = 0;  // The bytes at the start of `raw` that may be part of a character.
  std::uint64_t bytes_read = 0;
  State state = State::ended;
  TextDecoder decoder;
  std::optional<RawCopy> copy;

  // The byte before the cursor or an earlier one, the text from there, and a Lookahead's padding.
  std::string window{"\n\0\0\0\0\0\0\0\0", 9};
  std::uint64_t dropped = 0;  // The length of the text that has left the window.
  std::size_t cursor = 1;
  std::size_t end = 1;
  std::size_t counted = 1;  // The offset that `place` describes.
  TextPlace place;
};

class TextInput {
 public:
  explicit TextInput(std::string_view text, ChessFileEncoding encoding = {}) : TextInput(encoding) {
    fields_.borrowed = text;
  }

  explicit TextInput(std::string&& text, ChessFileEncoding encoding = {}) : TextInput(encoding) {
    fields_.owned = std::move(text);
  }

  // A template, so that only those who read streams pay for compiling <istream>.
  template <class Traits>
  explicit TextInput(std::basic_istream<char, Traits>& stream, ChessFileEncoding encoding = {})
      : TextInput(encoding) {
    fields_.stream = &stream;
    fields_.read_stream = &read_some<Traits>;
    fields_.raw.resize(chunk_size);
  }

  // One that has been moved from holds an empty text.
  TextInput(TextInput&& other) noexcept : fields_(std::exchange(other.fields_, {})) {}

  TextInput& operator=(TextInput&& other) noexcept {
    fields_ = std::exchange(other.fields_, {});
    return *this;
  }

  TextInput(const TextInput&) = default;
  TextInput& operator=(const TextInput&) = default;
  ~TextInput() = default;

  // Whether the text has a byte `offset` past the cursor. This and the other methods that look
  // further may move the window in memory, which ends every view and Lookahead.
  [[nodiscard]] bool has(std::size_t offset) {
    return fields_.cursor + offset < fields_.end || extend(offset);
  }

  // That byte, or zero past the end of the text.
  [[nodiscard]] char at(std::size_t offset) { return has(offset) ? cursor()[offset] : '\0'; }

  // The next `size` bytes, or as many as there are.
  [[nodiscard]] std::string_view view(std::size_t size) {
    if (size > 0 && !has(size - 1)) size = fields_.end - fields_.cursor;
    return {cursor(), size};
  }

  // The bytes from one offset up to another, which must have been looked at.
  [[nodiscard]] std::string_view between(std::size_t from, std::size_t to) const noexcept {
    assert(from <= to && fields_.cursor + to <= fields_.end);
    return {cursor() + from, to - from};
  }

  // The bytes of the character at `offset`; none past the end of the text.
  [[nodiscard]] std::string_view character(std::size_t offset) {
    if (!has(offset)) return {};
    // The window ends with a whole character.
    const std::string_view rest = between(offset, fields_.end - fields_.cursor);
    return rest.substr(0, first_character(rest).length);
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
      if (fields_.cursor + from < fields_.end) break;
    }
    return from;
  }

  // The bytes must have been looked at.
  void advance(std::size_t size) noexcept { fields_.cursor += size; }

  void advance_to(Lookahead ahead) noexcept {
    fields_.cursor = static_cast<std::size_t>(ahead.next_ - fields_.window.data());
  }

  // Moves to the next "\n", or to the end of the text.
  void skip_to_line_end() {
    while (has(0)) {
      const std::string_view rest(cursor(), fields_.end - fields_.cursor);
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

  [[nodiscard]] bool at_line_start() const noexcept {
    return fields_.window[fields_.cursor - 1] == '\n';
  }

  // Where the cursor is. Lines are counted here, in bulk, so that scans need not count them.
  TextPlace place() noexcept {
    const char* const text = fields_.window.data();
    std::size_t line_start = fields_.cursor;
    while (line_start > fields_.counted && text[line_start - 1] != '\n') --line_start;
    if (line_start > fields_.counted)
      fields_.place = {fields_.place.line + count_lines(fields_.counted, line_start), 1};
    std::uint64_t characters = 0;
    for (std::size_t next = line_start; next < fields_.cursor; ++next) {
      characters += starts_character(text[next]) ? 1U : 0U;
    }
    fields_.place.column += characters;
    fields_.counted = fields_.cursor;
    return fields_.place;
  }

  // Whether the text has ended because the stream failed.
  [[nodiscard]] bool failed() const noexcept { return fields_.state == State::failed; }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return fields_.bytes_read; }

  [[nodiscard]] std::optional<ChessFileEncoding> guessed_encoding() const noexcept {
    return fields_.decoder.guess();
  }

  // Has the bytes of each chosen section written to `out`. Nothing may have been read yet.
  template <class Traits>
  void copy_sections_to(std::basic_ostream<char, Traits>& out) {
    fields_.copy.emplace(out);
  }

  void choose_section() noexcept {
    if (fields_.copy) fields_.copy->choose_section();
  }

  // The next section starts at the cursor.
  void end_section() {
    if (!fields_.copy) return;
    has(0) ? fields_.copy->end_section(fields_.dropped + fields_.cursor - 1)
           : fields_.copy->end_last_section();
  }

 private:
  using State = TextInputFields::State;

  static constexpr std::size_t chunk_size = std::size_t{16} * 1024;
  static constexpr std::size_t padding = Lookahead::padding;
  static_assert(padding == 8, "an empty window has that many zeros");

  explicit TextInput(ChessFileEncoding encoding) noexcept {
    fields_.state = State::reading;
    fields_.decoder = TextDecoder(encoding);
  }

  [[nodiscard]] const char* cursor() const noexcept {
    return fields_.window.data() + fields_.cursor;
  }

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
      lines += EightBytes::count(EightBytes(fields_.window.data() + from).equal_to('\n'));
    }
    for (; from < to; ++from) lines += fields_.window[from] == '\n' ? 1U : 0U;
    return lines;
  }

  CHESSRULES_DETAIL_NOINLINE bool extend(std::size_t offset) {
    if (fields_.state != State::reading) return false;
    if (fields_.cursor > 1) {
      place();
      std::memmove(fields_.window.data(), cursor() - 1, fields_.end - fields_.cursor + 1);
      fields_.dropped += fields_.cursor - 1;
      if (fields_.copy) fields_.copy->reach(fields_.dropped);
      fields_.end -= fields_.cursor - 1;
      fields_.cursor = fields_.counted = 1;
    }
    while (fields_.cursor + offset >= fields_.end && fields_.state == State::reading) {
      if (fields_.stream != nullptr) {
        decode_from_stream();
      } else {
        decode_from_string();
      }
    }
    return fields_.cursor + offset < fields_.end;
  }

  void decode_from_stream() {
    const std::size_t size = fields_.read_stream(fields_.stream, fields_.raw.data() + fields_.held,
                                                 chunk_size - fields_.held, fields_.state);
    fields_.bytes_read += size;
    const std::size_t filled = fields_.held + size;
    fields_.held = filled - decode({fields_.raw.data(), filled});
    std::memmove(fields_.raw.data(), fields_.raw.data() + (filled - fields_.held), fields_.held);
  }

  void decode_from_string() {
    const std::string_view whole =
        fields_.owned.empty() ? fields_.borrowed : std::string_view(fields_.owned);
    const std::string_view unread = whole.substr(static_cast<std::size_t>(fields_.bytes_read));
    if (unread.size() <= chunk_size) fields_.state = State::ended;
    fields_.bytes_read += decode(unread.substr(0, chunk_size));
  }

  // Adds to the window, and says how much of `raw` that took.
  std::size_t decode(std::string_view raw) {
    const std::string_view whole = raw;
    const std::size_t room = fields_.end + (raw.size() * TextDecoder::max_growth) + padding;
    if (fields_.window.size() < room) fields_.window.resize(room);
    using Rest = TextDecoder::Rest;
    char* out = fields_.window.data() + fields_.end;
    fields_.decoder.decode(raw, fields_.state == State::reading ? Rest::may_follow : Rest::none,
                           out);
    std::memset(out, 0, padding);
    fields_.end = static_cast<std::size_t>(out - fields_.window.data());
    const std::size_t used = whole.size() - raw.size();
    if (fields_.copy) fields_.copy->add(whole.substr(0, used), fields_.decoder);
    return used;
  }

  TextInputFields fields_;
};

}  // namespace chessrules::detail
