#pragma once

#include <algorithm>
#include <cstddef>
#include <istream>
#include <stdexcept>
#include <string>
#include <utility>

namespace support {

// A stream that gives `text` in a first piece of one size and later pieces of another.
class Pieces : public std::streambuf {
 public:
  enum class Then { end, fail };

  Pieces(std::string text, std::size_t first, std::size_t later, Then then = Then::end)
      : text_(std::move(text)), next_(first), later_(later), then_(then) {}

  std::istream stream{this};

 private:
  int_type underflow() override {
    if (given_ == text_.size() && then_ == Then::fail) throw std::runtime_error("cannot read");
    if (given_ == text_.size()) return traits_type::eof();
    char* const start = text_.data() + given_;
    given_ += std::min(std::exchange(next_, later_), text_.size() - given_);
    setg(start, start, text_.data() + given_);
    return traits_type::to_int_type(*start);
  }

  std::string text_;
  std::size_t given_ = 0;
  std::size_t next_;
  std::size_t later_;
  Then then_;
};

}  // namespace support
