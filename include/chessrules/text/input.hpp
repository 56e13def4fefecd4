// A window on the bytes of a stream or a string. It holds only what a reader has looked at and not
// yet passed, so its memory does not grow with the file.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/plain_list.hpp"
#include "byte_source.hpp"
#include "lookahead.hpp"
#include "place_counter.hpp"
#include "to_utf8.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace chessrules::detail {

// How far a reader looks for the end of something that it cannot use. A device may have no end.
inline constexpr std::uint64_t most_mebibytes_to_skip = 256;

// What becomes of a file in UTF-16. Once converted, its offsets and bytes are no longer the file's.
enum class Utf16 : std::uint8_t { refused, converted };

// The fields of a TextInput. As they start, they hold no text and have allocated nothing.
struct TextInputFields {
  enum class Fault : std::uint8_t { source, endless_junk, utf16 };

  ByteSource source;
  std::uint64_t first_byte = 0;  // Where the source's first byte stands in the whole input.
  Utf16 utf16 = Utf16::refused;
  std::optional<Utf16Order> order;  // If it is UTF-16.
  Fault fault = Fault::source;      // Why the source has failed, if it has.

  // A few bytes before the text that is needed, that text, and a Lookahead's padding.
  PlainList<char> window;
  std::uint64_t origin = 0;  // Where the window starts in the whole input, modulo 2^64.
  std::size_t cursor = 0;
  std::size_t end = 0;
  std::string held;  // Bytes that mean nothing without those to come.

  PlaceCounter counter;
  std::size_t counted = 0;  // How far in the window it has come.

  std::optional<std::uint64_t> kept_from;
  void* spill_to = nullptr;
  void (*spill)(void*, std::string_view) = nullptr;
};

class TextInput {
 public:
  // The most that keep_text() holds.
  static constexpr std::size_t most_kept = std::size_t{64} << 20U;

  // Up to `most` bytes of another input from its cursor on, which stays where it is.
  struct Preview {
    TextInput* whole;
    std::size_t most;
    std::size_t given = 0;

    // It must not outlive this. Its first byte is not a file's, so it is never taken for UTF-16.
    TextInput text() { return {ByteSource(this, &read), 1, {}}; }

    static std::size_t read(void* erased, char* out, std::size_t /*room*/,
                            ByteSource::State& state) {
      constexpr std::size_t piece = 1024;
      Preview& self = *static_cast<Preview*>(erased);
      const std::size_t size = self.whole->view(self.given + piece).copy(out, piece, self.given);
      self.given += size;
      if (size == 0 || self.given > self.most) state = ByteSource::State::ended;
      return size;
    }
  };

  // `from` is a ByteSource, or what one is made of.
  template <class From>
    requires std::constructible_from<ByteSource, From>
  explicit TextInput(From&& from, Utf16 utf16 = Utf16::refused)
      : TextInput(ByteSource(std::forward<From>(from)), 0, {}) {
    fields_.utf16 = utf16;
  }

  // For a part of an input, which starts at `first_byte` and at `start`.
  CHESSRULES_DETAIL_COLD TextInput(ByteSource source, std::uint64_t first_byte, TextPlace start) {
    fields_.source = std::move(source);
    fields_.first_byte = first_byte;
    restart(start);
  }

  // One that has been moved from holds an empty text.
  CHESSRULES_DETAIL_COLD TextInput(TextInput&& other) noexcept
      : fields_(std::exchange(other.fields_, {})) {}

  TextInput& operator=(TextInput&& other) noexcept {
    fields_ = std::exchange(other.fields_, {});
    return *this;
  }

  TextInput(const TextInput&) = default;
  TextInput& operator=(const TextInput&) = default;
  ~TextInput() = default;

  // Whether the text has a byte `offset` past the cursor. This and the other methods that look
  // further may move the window in memory, which ends every view and Lookahead.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool has(std::size_t offset) {
    return fields_.cursor + offset < fields_.end || extend(offset);
  }

  // That byte, or zero past the end of the text. Every line ends in "\n" here: a carriage return
  // comes as one, unless one follows.
  [[nodiscard]] char at(std::size_t offset) {
    return fields_.cursor + offset < fields_.end && cursor()[offset] != '\r' ? cursor()[offset]
                                                                             : at_slowly(offset);
  }

  // The next `size` bytes, or as many as there are.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE std::string_view view(std::size_t size) {
    if (size > 0 && !has(size - 1)) size = fields_.end - fields_.cursor;
    return {cursor(), size};
  }

  // The bytes from one offset up to another, which must have been looked at.
  [[nodiscard]] std::string_view between(std::size_t from, std::size_t to) const noexcept {
    assert(from <= to && fields_.cursor + to <= fields_.end && "the bytes have not been read yet");
    return {cursor() + from, to - from};
  }

  // All that has been read from the cursor on. It ends with a whole character.
  [[nodiscard]] std::string_view in_memory() const noexcept {
    return {cursor(), fields_.end - fields_.cursor};
  }

  [[nodiscard]] Lookahead lookahead() const noexcept { return Lookahead(cursor()); }

  // Only the first byte of `text` may be a line end.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE bool matches(std::size_t offset, std::string_view text) {
    if (in_memory().size() >= offset + text.size() && text[0] != '\n') {
      return std::memcmp(cursor() + offset, text.data(), text.size()) == 0;
    }
    return matches_slowly(offset, text);
  }

  // The first offset from `from` on that holds `one`, `other`, DEL or a byte below the space; or
  // the end of the text. Once past `limit`, it gives up with an offset that is past it too.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE std::size_t find(std::size_t from, char one, char other,
                                                            std::size_t limit) {
    while (from <= limit && has(from)) {
      from += Lookahead(cursor() + from).take_until(one, other).size();
      if (fields_.cursor + from < fields_.end) break;
    }
    return from;
  }

  // The bytes must have been looked at.
  void advance(std::size_t size) noexcept { fields_.cursor += size; }

  void advance_to(Lookahead ahead) noexcept {
    fields_.cursor = static_cast<std::size_t>(ahead.next_ - fields_.window.begin());
  }

  // Whether a skip that began at `start`, a bytes_read(), has more to pass. If it has gone too far,
  // the text ends here as failed().
  [[nodiscard]] bool may_skip_on(std::uint64_t start) {
    if (bytes_read() - start > most_mebibytes_to_skip << 20U) {
      fail(Fault::endless_junk);
      fields_.cursor = fields_.end;
    }
    return has(0);
  }

  // Moves to the next "\n", or to the end of the text.
  CHESSRULES_DETAIL_NOINLINE void skip_to_line_end() {
    for (const std::uint64_t start = bytes_read(); may_skip_on(start) && at(0) != '\n';) {
      advance(1);
      advance(lookahead().take_until('\n', '\n').size());
    }
  }

  // Moves to the start of the next line, or to the end of the text.
  void skip_line() {
    skip_to_line_end();
    if (has(0)) advance(1);
  }

  void skip_byte_order_mark() {
    if (matches(0, byte_order_mark)) advance(byte_order_mark.size());
  }

  // The rest of the line, without its end. If that is longer than `limit`, just enough to show it.
  [[nodiscard]] std::string_view peek_line(std::size_t limit) {
    std::size_t end = 0;
    while ((end = find(end, '\n', '\n', limit)) <= limit && has(end) && !is_line_end(at(end)))
      ++end;
    return view(end > limit ? limit + 1 : end);
  }

  // A byte-order mark takes no room.
  [[nodiscard]] bool at_line_start() const noexcept {
    const std::string_view before(cursor() - history, history);
    return is_line_end(before.ends_with(byte_order_mark) ? before.front() : before.back());
  }

  CHESSRULES_DETAIL_NOINLINE TextPlace place() noexcept {
    if (fields_.counted < fields_.cursor) {
      const std::string_view rest(fields_.window.begin() + fields_.counted,
                                  fields_.end - fields_.counted);
      std::size_t size = fields_.cursor - fields_.counted;
      if (!is_ascii(rest[size - 1])) {  // A scan may have stopped within a character.
        const std::size_t last = start_of_character(rest, size - 1);
        size = last + character_length(rest.substr(last));
      }
      fields_.counter.pass(rest.substr(0, size));
      fields_.counted += size;
    }
    return fields_.counter.place;
  }

  // Whether all is UTF-8 that lies before the last place().
  [[nodiscard]] bool is_utf8() const noexcept { return fields_.counter.all_utf8; }

  [[nodiscard]] bool is_converted() const noexcept { return fields_.order.has_value(); }

  // Where the cursor is in the whole input.
  [[nodiscard]] std::uint64_t byte_offset() const noexcept {
    return fields_.origin + fields_.cursor;
  }

  // Goes on from that byte, which is at `start`. If the source cannot, nothing changes.
  [[nodiscard]] bool seek(std::uint64_t offset, TextPlace start) {
    if (!fields_.source.seek(offset - fields_.first_byte)) return false;
    restart(start);
    return true;
  }

  // Whether the text has ended early.
  [[nodiscard]] bool failed() const noexcept { return fields_.source.state() == State::failed; }

  // Why it has failed().
  [[nodiscard]] CHESSRULES_DETAIL_COLD Error failure() const noexcept {
    if (fields_.fault == Fault::utf16) {
      const char* const name = fields_.order == Utf16Order::big_endian ? "UTF-16BE" : "UTF-16LE";
      return Refusal(ErrorCode::unsupported_encoding,
                     {"The text is ", name, ", and must first be converted to UTF-8."});
    }
    if (fields_.fault == Fault::endless_junk) {
      return Refusal(ErrorCode::read_failed, {"Reading stops here, after ", most_mebibytes_to_skip,
                                              " MiB with nothing in them that can be read."});
    }
    return Refusal(ErrorCode::read_failed, {"The input could not be read past this point."});
  }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return fields_.source.offset(); }

  // From now on, what the cursor passes stays in memory for take_kept(). Whenever that comes to
  // more than most_kept, it is given up, and written to `spill` unless that is null.
  template <class Traits>
  void keep_text(std::basic_ostream<char, Traits>* spill) noexcept {
    fields_.kept_from = byte_offset();
    fields_.spill_to = spill;
    fields_.spill = [](void* erased, std::string_view bytes) {
      static_cast<std::basic_ostream<char, Traits>*>(erased)->write(
          bytes.data(), static_cast<std::ptrdiff_t>(bytes.size()));
    };
  }

  // What is kept of the bytes before `offset`, as a view. They are then kept no longer.
  std::string_view take_kept(std::uint64_t offset) noexcept {
    if (fields_.kept_from.value_or(offset) >= offset) return {};
    const std::uint64_t from = *std::exchange(fields_.kept_from, offset);
    return {fields_.window.begin() + (from - fields_.origin),
            static_cast<std::size_t>(offset - from)};
  }

 private:
  using State = ByteSource::State;
  using Fault = TextInputFields::Fault;

  static constexpr std::size_t longest_character = 4;
  static constexpr std::size_t history = 1 + byte_order_mark.size();  // For at_line_start().

  [[nodiscard]] const char* cursor() const noexcept {
    return fields_.window.begin() + fields_.cursor;
  }

  CHESSRULES_DETAIL_NOINLINE char at_slowly(std::size_t offset) {
    if (!has(offset)) return '\0';
    const char* const byte = cursor() + offset;
    return byte[0] == '\r' && byte[1] != '\n' ? '\n' : byte[0];
  }

  CHESSRULES_DETAIL_NOINLINE bool matches_slowly(std::size_t offset, std::string_view text) {
    for (const char letter : text) {
      if (at(offset++) != letter) return false;
    }
    return true;
  }

  void fail(Fault fault) noexcept {
    fields_.source.abandon();
    fields_.fault = fault;
  }

  void restart(TextPlace start) {
    fields_.window = PlainList(history, start.column == 1 ? '\n' : ' ');
    fields_.window.resize(history + Lookahead::padding);
    fields_.origin = fields_.first_byte + fields_.source.offset() - history;
    fields_.cursor = fields_.end = fields_.counted = history;
    fields_.held.clear();
    fields_.counter.place = start;
    fields_.fault = Fault::source;
    if (fields_.kept_from) fields_.kept_from = byte_offset();
  }

  CHESSRULES_DETAIL_NOINLINE bool extend(std::size_t offset) {
    if (fields_.source.state() != State::reading) return false;
    drop_passed_text();
    while (fields_.cursor + offset >= fields_.end && fields_.source.state() == State::reading) {
      read_chunk();
    }
    return fields_.cursor + offset < fields_.end;
  }

  CHESSRULES_DETAIL_COLD void drop_passed_text() {
    place();
    if (byte_offset() - fields_.kept_from.value_or(byte_offset()) > most_kept) {
      const std::string_view given_up = take_kept(byte_offset());
      if (fields_.spill_to != nullptr) fields_.spill(fields_.spill_to, given_up);
    }
    const std::uint64_t needed_from = fields_.kept_from.value_or(byte_offset());
    std::size_t size = static_cast<std::size_t>(needed_from - fields_.origin) - history;
    // A few more bytes stay, so that the next chunk lands at the start of a cache line. Otherwise
    // the system may take four times as long to copy it.
    constexpr std::size_t cache_line = 64;
    const std::uintptr_t next_chunk = reinterpret_cast<std::uintptr_t>(fields_.window.begin()) +
                                      fields_.end + fields_.held.size();
    const std::size_t slack = (size - next_chunk) % cache_line;
    if (size <= slack) return;
    size -= slack;
    std::memmove(fields_.window.begin(), fields_.window.begin() + size, fields_.end - size);
    fields_.origin += size;
    fields_.cursor -= size;
    fields_.counted -= size;
    fields_.end -= size;
  }

  // Where `size` more bytes can be written.
  char* room_for(std::size_t size) {
    const std::size_t needed = fields_.end + size + Lookahead::padding;
    if (fields_.window.size() < needed) fields_.window.resize(needed);
    return fields_.window.begin() + fields_.end;
  }

  CHESSRULES_DETAIL_COLD void read_chunk() {
    char* const out = room_for(fields_.held.size() + fields_.source.chunk_size());
    const bool is_start = fields_.first_byte + fields_.source.offset() == fields_.held.size();
    const std::size_t held = fields_.held.copy(out, fields_.held.size());
    std::string_view bytes(out, held + fields_.source.read(out + held));
    const bool is_last = fields_.source.state() != State::reading;
    if (is_start) fields_.order = utf16_order(bytes);

    if (is_start && bytes.size() < longest_character && !is_last) {
      fields_.held = bytes;
    } else if (!fields_.order) {
      const std::size_t size = is_last ? bytes.size() : settled_length(bytes);
      fields_.held = bytes.substr(size);
      fields_.end += size;
    } else if (fields_.utf16 == Utf16::refused) {
      fail(Fault::utf16);
    } else {
      add_utf16(bytes, is_last ? 0 : longest_character);
    }
    std::memset(room_for(0), 0, Lookahead::padding);
  }

  // Without a last carriage return, or what may be a part of a character.
  static std::size_t settled_length(std::string_view bytes) noexcept {
    if (bytes.empty() || is_ascii(bytes.back()))
      return bytes.size() - (bytes.ends_with('\r') ? 1 : 0);
    const std::size_t lead = lead_byte_before(bytes, bytes.size() - 1);
    return static_cast<unsigned char>(bytes[lead]) >= 0xc0 ? lead : bytes.size();
  }

  // Each line ends in "\n", as a carriage return may not be last in the window.
  CHESSRULES_DETAIL_COLD void add_utf16(std::string_view bytes, std::size_t most_held) {
    std::string text;
    while (bytes.size() > most_held) {
      const char32_t code = take_utf16(bytes, *fields_.order);
      std::string_view next = bytes;
      if (code == '\r' && !next.empty() && take_utf16(next, *fields_.order) == '\n') continue;
      append_utf8(text, code == '\r' ? '\n' : code);
    }
    fields_.held = bytes;
    fields_.end += text.copy(room_for(text.size()), text.size());
  }

  TextInputFields fields_;
};

}  // namespace chessrules::detail
