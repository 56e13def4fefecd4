#pragma once

// The bytes of a string or a stream, a chunk at a time.

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>

namespace chessrules::detail {

class ByteSource {
 public:
  enum class State : std::uint8_t { reading, ended, failed };

  // Gives some bytes at `out`, or else says why there are no more.
  using Read = std::size_t (*)(void* from, char* out, std::size_t room, State& state);

  // It has no bytes.
  ByteSource() noexcept = default;

  // `last_state` says whether the end of `text` is that of the input.
  explicit ByteSource(std::string_view text, State last_state = State::ended) noexcept
      : borrowed_(text), state_(State::reading), last_state_(last_state) {}

  explicit ByteSource(std::string&& text) noexcept
      : owned_(std::move(text)), state_(State::reading) {}

  ByteSource(void* from, Read reader) noexcept
      : from_(from), read_(reader), state_(State::reading) {}

  // A template, so that only those who read streams pay for compiling <istream>.
  template <class Traits>
  explicit ByteSource(std::basic_istream<char, Traits>& stream) noexcept
      : from_(&stream), read_(&read_some<Traits>), skip_(&skip<Traits>), state_(State::reading) {}

  [[nodiscard]] State state() const noexcept { return state_; }

  void abandon() noexcept { state_ = State::failed; }

  // Of the next byte.
  [[nodiscard]] std::uint64_t offset() const noexcept { return offset_; }

  // The most that the next read() gives.
  [[nodiscard]] std::size_t chunk_size() const noexcept {
    return read_ == nullptr ? next_text().size() : stream_chunk;
  }

  // Says how many bytes it has put at `out`. With none, the state() says why. So the end of a text,
  // like a stream's, shows only once a reader asks for more than there is.
  std::size_t read(char* out) {
    const std::size_t size = read_ == nullptr ? next_text().copy(out, text_chunk)
                                              : read_(from_, out, stream_chunk, state_);
    if (read_ == nullptr && size == 0) state_ = last_state_;
    offset_ += size;
    return size;
  }

  // If that cannot be done, nothing changes.
  [[nodiscard]] bool seek(std::uint64_t offset) {
    const auto distance = static_cast<std::int64_t>(offset - offset_);
    if (offset > INT64_MAX || (read_ != nullptr && !(skip_ != nullptr && skip_(from_, distance)))) {
      return false;
    }
    offset_ = offset;
    state_ = State::reading;
    return true;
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

 private:
  static constexpr std::size_t text_chunk = std::size_t{16} << 10U;
  static constexpr std::size_t stream_chunk = std::size_t{64} << 10U;  // For fewer system calls.

  [[nodiscard]] std::string_view next_text() const noexcept {
    const std::string_view whole = owned_.empty() ? borrowed_ : std::string_view(owned_);
    return offset_ < whole.size() ? whole.substr(static_cast<std::size_t>(offset_), text_chunk)
                                  : "";
  }

  // From where the stream is, since the input need not have begun at its start.
  template <class Traits>
  static bool skip(void* erased, std::int64_t distance) {
    using Stream = std::basic_istream<char, Traits>;
    auto& stream = *static_cast<Stream*>(erased);
    const auto before = stream.rdstate();
    stream.clear();
    if (stream.seekg(distance, Stream::cur)) return true;
    stream.clear(before);
    return false;
  }

  std::string_view borrowed_;
  std::string owned_;
  void* from_ = nullptr;
  Read read_ = nullptr;
  bool (*skip_)(void*, std::int64_t) = nullptr;
  std::uint64_t offset_ = 0;
  State state_ = State::ended;
  State last_state_ = State::ended;
};

}  // namespace chessrules::detail
