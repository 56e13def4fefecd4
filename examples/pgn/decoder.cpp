#include "decoder.hpp"

#include <cstddef>
#include <ios>

namespace pgn_example {

Decoder::Decoder(std::istream& source, const std::string& encoding)
    : source_(source), descriptor_(iconv_open("UTF-8", encoding.c_str())) {}

Decoder::~Decoder() {
  if (is_open()) iconv_close(descriptor_);
}

bool Decoder::is_open() const { return reinterpret_cast<std::intptr_t>(descriptor_) != -1; }

Decoder::int_type Decoder::underflow() {
  constexpr std::size_t chunk = 16384;
  text_.resize(chunk);
  char* out = text_.data();
  while (out == text_.data()) {
    const std::size_t held = bytes_.size();
    bytes_.resize(chunk);
    source_.read(bytes_.data() + held, static_cast<std::streamsize>(chunk - held));
    bytes_.resize(held + static_cast<std::size_t>(source_.gcount()));
    // With no bytes, iconv gives any letter that it has held back for an accent.
    char* in = bytes_.empty() ? nullptr : bytes_.data();
    std::size_t in_left = bytes_.size();
    std::size_t out_left = chunk;
    iconv(descriptor_, &in, &in_left, &out, &out_left);
    const std::size_t used = bytes_.size() - in_left;
    bytes_.erase(0, used);
    converted_ += used;
    if (used > 0 || out != text_.data()) continue;
    if (!bytes_.empty()) fault_ = converted_;
    // An exception is how a buffer makes its stream bad.
    if (fault_ || source_.bad()) throw std::ios::failure("unreadable input");
    return traits_type::eof();
  }
  setg(text_.data(), text_.data(), out);
  return traits_type::to_int_type(text_.front());
}

}  // namespace pgn_example
