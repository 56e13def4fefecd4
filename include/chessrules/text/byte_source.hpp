#pragma once

// The bytes of a string or a stream, a chunk at a time.

#include "../core/config.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

  ByteSource(void* from, Read read) noexcept : from_(from), read_(read), state_(State::reading) {}

  // A template, so that only those who read streams pay for compiling <istream>.
  template <class Traits>
  explicit ByteSource(std::basic_istream<char, Traits>& stream) noexcept
      : from_(&stream), read_(&read_some<Traits>), skip_(&skip<Traits>), state_(State::reading) {}

  [[nodiscard]] State state() const noexcept { return state_; }

  void abandon() noexcept { state_ = State::failed; }

  // Of the first byte that has not been consumed.
  [[nodiscard]] std::uint64_t offset() const noexcept { return offset_; }

  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return offset_ + held_.size(); }

  // The few bytes that were not consumed, and more. They are valid until consume().
  std::string_view fetch() {
    if (read_ == nullptr) {
      const std::string_view whole = owned_.empty() ? borrowed_ : std::string_view(owned_);
      const std::string_view rest =
          whole.substr(offset_ < whole.size() ? static_cast<std::size_t>(offset_) : whole.size());
      // As with a stream, the end shows only once a reader asks for more than there is.
      if (rest.size() <= string_chunk && std::exchange(gave_last_, true)) state_ = last_state_;
      return rest.substr(0, string_chunk);
    }
    buffer_.resize(stream_chunk);
    const std::size_t held = held_.copy(buffer_.data(), held_.size());
    filled_ = held + read_(from_, buffer_.data() + held, buffer_.size() - held, state_);
    return {buffer_.data(), filled_};
  }

  void consume(std::size_t size) {
    offset_ += size;
    if (read_ != nullptr) held_.assign(buffer_.data() + size, filled_ - size);
  }

  // If that cannot be done, nothing changes.
  [[nodiscard]] bool seek(std::uint64_t offset) {
    const auto distance = static_cast<std::int64_t>(offset - bytes_read());
    if (offset > INT64_MAX || (read_ != nullptr && !(skip_ != nullptr && skip_(from_, distance)))) {
      return false;
    }
    offset_ = offset;
    held_.clear();
    gave_last_ = false;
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
  static constexpr std::size_t string_chunk = std::size_t{16} << 10U;
  static constexpr std::size_t stream_chunk = std::size_t{64} << 10U;  // For fewer system calls.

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
  std::vector<char> buffer_;
  std::size_t filled_ = 0;
  std::string held_;  // What may be the start of a character.
  std::uint64_t offset_ = 0;
  bool gave_last_ = false;
  State state_ = State::ended;
  State last_state_ = State::ended;
};

}  // namespace chessrules::detail
