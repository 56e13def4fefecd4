// A window on the decoded text of a stream or a string. It holds only what a reader has looked at
// and not yet passed, so its memory does not grow with the file.
#pragma once

#include "../core/errors/refusal.hpp"
#include "byte_source.hpp"
#include "decoder.hpp"
#include "lookahead.hpp"
#include "offset_map.hpp"
#include "section_bytes.hpp"
#include "simd.hpp"

#include <concepts>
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

// How far a reader looks for the end of something that it cannot use. A device may have no end.
inline constexpr std::uint64_t most_mebibytes_to_skip = 256;

// The fields of a TextInput. As they start, they hold no text and have allocated nothing.
struct TextInputFields {
  ByteSource source;
  TextDecoder decoder;
  OffsetMap offsets;
  std::uint64_t first_byte = 0;  // Where the source's first byte stands in the whole input.
  std::optional<SectionBytes> section;

  // The byte before the cursor or an earlier one, the text from there, and a Lookahead's padding.
  std::vector<char> window;
  std::uint64_t dropped = 0;      // The length of the text that has left the window.
  std::uint64_t window_byte = 0;  // Where the rest starts in the input's bytes.
  std::size_t cursor = 1;
  std::size_t end = 1;
  std::size_t counted = 1;  // The offset that `place` describes.
  TextPlace place;
  bool gave_up = false;
};

class TextInput {
 public:
  // `from` is a ByteSource, or what one is made of.
  template <class From>
    requires std::constructible_from<ByteSource, From>
  explicit TextInput(From&& from, ChessFileEncoding encoding = {})
      : TextInput(ByteSource(std::forward<From>(from)), TextDecoder(encoding), 0, {}) {}

  // For a part of an input, which starts at `first_byte` and at `start`.
  TextInput(ByteSource source, TextDecoder decoder, std::uint64_t first_byte, TextPlace start) {
    fields_.source = std::move(source);
    fields_.decoder = decoder;
    fields_.first_byte = first_byte;
    restart(start);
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
    assert(from <= to && fields_.cursor + to <= fields_.end && "the bytes have not been read yet");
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

  // Whether a skip that began at `start`, a bytes_read(), has more to pass. If it has gone too far,
  // the text ends here as failed().
  [[nodiscard]] bool may_skip_on(std::uint64_t start) {
    if (bytes_read() - start > most_mebibytes_to_skip << 20U) {
      fields_.source.abandon();
      fields_.cursor = fields_.end;
      fields_.gave_up = true;
    }
    return has(0);
  }

  // Moves to the next "\n", or to the end of the text.
  void skip_to_line_end() {
    for (const std::uint64_t start = bytes_read(); may_skip_on(start);) {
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
    if (line_start > fields_.counted) {
      const std::uint64_t lines =
          count_bytes(text + fields_.counted, line_start - fields_.counted, '\n');
      fields_.place = {fields_.place.line + lines, 1};
    }
    std::uint64_t characters = 0;
    for (std::size_t next = line_start; next < fields_.cursor; ++next) {
      characters += starts_character(text[next]) ? 1U : 0U;
    }
    fields_.place.column += characters;
    fields_.counted = fields_.cursor;
    return fields_.place;
  }

  // Where the cursor is in the input's bytes. It stands after any byte-order mark.
  std::uint64_t byte_offset() {
    return has(0) ? fields_.offsets.byte_of(fields_.dropped + fields_.cursor - 1) : next_byte();
  }

  // No byte before this one will be decoded or asked for again.
  [[nodiscard]] std::uint64_t first_byte_in_memory() const noexcept { return fields_.window_byte; }

  // Goes on from that byte, which is at `start`. If the source cannot, nothing changes.
  [[nodiscard]] bool seek(std::uint64_t offset, TextPlace start) {
    static_cast<void>(has(0));  // The first bytes settle the encoding.
    if (!fields_.source.seek(offset - fields_.first_byte)) return false;
    fields_.decoder = fields_.decoder.restarted();
    restart(start);
    return true;
  }

  // Whether the text has ended because the source failed.
  [[nodiscard]] bool failed() const noexcept { return fields_.source.state() == State::failed; }

  // Why it has failed().
  [[nodiscard]] Error failure() const noexcept {
    if (!fields_.gave_up)
      return Refusal(ErrorCode::read_failed, {"The input could not be read past this point."});
    return Refusal(ErrorCode::read_failed, {"Reading stops here, after ", most_mebibytes_to_skip,
                                            " MiB with nothing in them that can be read."});
  }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return fields_.source.bytes_read(); }

  [[nodiscard]] std::optional<ChessFileEncoding> guessed_encoding() const noexcept {
    return fields_.decoder.guess();
  }

  // Starts to hold sections, and to copy the chosen ones to `out` unless that is null. Nothing may
  // have been read yet.
  template <class Traits>
  void keep_sections(std::basic_ostream<char, Traits>* out) {
    fields_.section.emplace(out).restart(next_byte());
  }

  void choose_section() noexcept {
    if (fields_.section) fields_.section->choose();
  }

  // The next section starts at the cursor. Gives the bytes of this one, as a view.
  std::string_view end_section() {
    return fields_.section ? fields_.section->end(byte_offset()) : std::string_view();
  }

 private:
  using State = ByteSource::State;

  [[nodiscard]] const char* cursor() const noexcept {
    return fields_.window.data() + fields_.cursor;
  }

  // The first that has not been decoded.
  [[nodiscard]] std::uint64_t next_byte() const noexcept {
    return fields_.first_byte + fields_.source.offset();
  }

  void restart(TextPlace start) {
    fields_.window.assign(1 + Lookahead::padding, '\0');
    fields_.window.front() = start.column == 1 ? '\n' : ' ';
    fields_.dropped = 0;
    fields_.window_byte = next_byte();
    fields_.cursor = fields_.end = fields_.counted = 1;
    fields_.place = start;
    fields_.gave_up = false;
    fields_.offsets = OffsetMap(next_byte());
    if (fields_.section) fields_.section->restart(next_byte());
  }

  CHESSRULES_DETAIL_NOINLINE bool extend(std::size_t offset) {
    if (fields_.source.state() != State::reading) return false;
    if (fields_.cursor > 1) drop_passed_text();
    while (fields_.cursor + offset >= fields_.end && fields_.source.state() == State::reading) {
      decode(fields_.source.fetch());
    }
    return fields_.cursor + offset < fields_.end;
  }

  void drop_passed_text() {
    place();
    std::memmove(fields_.window.data(), cursor() - 1, fields_.end - fields_.cursor + 1);
    fields_.dropped += fields_.cursor - 1;
    fields_.end -= fields_.cursor - 1;
    fields_.cursor = fields_.counted = 1;
    fields_.window_byte = fields_.offsets.byte_of(fields_.dropped);
    fields_.offsets.forget();
    if (fields_.section) fields_.section->reach(fields_.window_byte);
  }

  // Adds to the window.
  void decode(const std::string_view bytes) {
    const std::size_t room =
        fields_.end + (bytes.size() * TextDecoder::max_growth) + Lookahead::padding;
    if (fields_.window.size() < room) fields_.window.resize(room);
    const char* const text = fields_.window.data() + 1;
    const std::uint64_t end_byte = next_byte() + bytes.size();
    std::string_view rest = bytes;
    char* out = fields_.window.data() + fields_.end;
    using Rest = TextDecoder::Rest;
    fields_.decoder.decode(
        rest, fields_.source.state() == State::reading ? Rest::may_follow : Rest::none, out, [&] {
          fields_.offsets.note(fields_.dropped + static_cast<std::uint64_t>(out - text),
                               end_byte - rest.size(), fields_.decoder.unit_size());
        });
    std::memset(out, 0, Lookahead::padding);
    fields_.end = static_cast<std::size_t>(out - fields_.window.data());
    const std::string_view used = bytes.substr(0, bytes.size() - rest.size());
    if (fields_.section) fields_.section->add(used);
    fields_.source.consume(used.size());
  }

  TextInputFields fields_;
};

}  // namespace chessrules::detail
