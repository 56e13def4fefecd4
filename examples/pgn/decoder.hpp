#pragma once

// Converts a file from a named encoding to UTF-8, with the system's iconv.

#include <iconv.h>

#include <cstdint>
#include <istream>
#include <optional>
#include <streambuf>
#include <string>

namespace pgn_example {

/// Gives the text of `source` as UTF-8. Its stream goes bad where that is not in `encoding`.
class Decoder : public std::streambuf {
 public:
  Decoder(std::istream& source, const std::string& encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() override;

  /// Whether the system knows the encoding.
  [[nodiscard]] bool is_open() const;

  /// The offset of the byte at which the text could not be decoded, if there was one.
  [[nodiscard]] std::optional<std::uint64_t> fault() const { return fault_; }

 private:
  int_type underflow() override;

  std::istream& source_;
  iconv_t descriptor_;
  std::string bytes_;  // Read, but not converted yet.
  std::string text_;
  std::uint64_t converted_ = 0;
  std::optional<std::uint64_t> fault_;
};

}  // namespace pgn_example
