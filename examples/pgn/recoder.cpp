#include "recoder.hpp"

#include <cerrno>
#include <cstddef>

namespace pgn_example {

Recoder::Recoder(const std::string& from, const std::string& to)
    : descriptor_(iconv_open(to.c_str(), from.c_str())) {}

Recoder::~Recoder() {
  if (is_open()) iconv_close(descriptor_);
}

bool Recoder::is_open() const { return reinterpret_cast<std::intptr_t>(descriptor_) != -1; }

std::string Recoder::convert(std::string_view bytes) {
  constexpr std::size_t most_growth = 16;  // A byte may stand for several characters.
  pending_ += bytes;
  std::string text(most_growth * (pending_.size() + 1), '\0');
  char* in = bytes.empty() ? nullptr : pending_.data();
  char* out = text.data();
  std::size_t in_left = pending_.size();
  std::size_t out_left = text.size();
  const bool invalid =
      iconv(descriptor_, &in, &in_left, &out, &out_left) == SIZE_MAX && errno != EINVAL;
  failed_ = failed_ || invalid;
  converted_ += pending_.size() - in_left;
  pending_.erase(0, pending_.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

std::optional<std::uint64_t> Recoder::first_unconverted() const {
  return pending_.empty() ? std::nullopt : std::optional(converted_);
}

DecodingBuffer::int_type DecodingBuffer::underflow() {
  for (text_.clear(); text_.empty();) {
    char bytes[16384];
    const std::streamsize size = recoder_.failed() ? 0 : source_.read(bytes, sizeof bytes).gcount();
    text_ = recoder_.convert({bytes, static_cast<std::size_t>(size)});
    if (size == 0 && text_.empty()) {
      fault_ = recoder_.first_unconverted();
      // An exception is how a buffer makes its stream bad.
      if (fault_ || source_.bad()) throw std::ios::failure("unreadable input");
      return traits_type::eof();
    }
  }
  setg(text_.data(), text_.data(), text_.data() + text_.size());
  return traits_type::to_int_type(text_.front());
}

std::streamsize EncodingBuffer::xsputn(const char* text, std::streamsize size) {
  constexpr std::size_t chunk = 16384;
  const std::string_view all(text, static_cast<std::size_t>(size));
  for (std::size_t at = 0; at < all.size(); at += chunk) {
    if (!(target_ << recoder_.convert(all.substr(at, chunk))) || recoder_.failed()) return 0;
  }
  return size;
}

}  // namespace pgn_example
