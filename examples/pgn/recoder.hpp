#pragma once

// Stream buffers that convert between a named encoding and UTF-8, with the system's iconv.

#include <iconv.h>

#include <cstdint>
#include <ios>
#include <istream>
#include <optional>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>

namespace pgn_example {

class Recoder {
 public:
  Recoder(const std::string& from, const std::string& to);
  Recoder(const Recoder&) = delete;
  Recoder& operator=(const Recoder&) = delete;
  ~Recoder();

  /// Whether the system knows both encodings.
  [[nodiscard]] bool is_open() const;

  /// Converts up to the first invalid byte. A character may be split between calls. With no bytes,
  /// it gives any letter that it has held back for an accent.
  std::string convert(std::string_view bytes);

  /// Whether an invalid byte has been met.
  [[nodiscard]] bool failed() const { return failed_; }

  /// The offset of the first byte that has not been converted, if there is one.
  [[nodiscard]] std::optional<std::uint64_t> first_unconverted() const;

 private:
  iconv_t descriptor_;
  std::string pending_;
  std::uint64_t converted_ = 0;
  bool failed_ = false;
};

/// Gives the text of `source` as UTF-8. Its stream goes bad where that is not in `encoding`.
class DecodingBuffer : public std::streambuf {
 public:
  DecodingBuffer(std::istream& source, const std::string& encoding)
      : source_(source), recoder_(encoding, "UTF-8") {}

  /// The offset of the byte at which the text could not be decoded, if there was one.
  [[nodiscard]] std::optional<std::uint64_t> fault() const { return fault_; }

 private:
  int_type underflow() override;

  std::istream& source_;
  Recoder recoder_;
  std::string text_;
  std::optional<std::uint64_t> fault_;
};

/// Writes the UTF-8 that is given to std::ostream::write() to `target` in `encoding`.
class EncodingBuffer : public std::streambuf {
 public:
  EncodingBuffer(std::ostream& target, const std::string& encoding)
      : target_(target), recoder_("UTF-8", encoding) {}

  ~EncodingBuffer() override { target_ << recoder_.convert({}); }

 private:
  std::streamsize xsputn(const char* text, std::streamsize size) override;

  std::ostream& target_;
  Recoder recoder_;
};

}  // namespace pgn_example
