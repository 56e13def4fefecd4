#pragma once

// Builds a string from very many short pieces. std::string's own append() costs a call for each.

#include "../core/config.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace chessrules::detail {

class TextAppender {
 public:
  [[nodiscard]] std::size_t size() const noexcept { return size_; }

  // What has been written, to change.
  [[nodiscard]] char* data() noexcept { return text_.data(); }

  // Where up to `most` more bytes may be written. Then resize() takes them in.
  CHESSRULES_DETAIL_INLINE char* room(std::size_t most) {
    if (size_ + most > text_.size()) [[unlikely]]
      grow(most);
    return text_.data() + size_;
  }

  void resize(std::size_t size) noexcept { size_ = size; }

  template <class... Pieces>
  CHESSRULES_DETAIL_INLINE void append(const Pieces&... pieces) {
    const std::size_t size = (std::string_view(pieces).size() + ...);
    char* next = room(size);
    size_ += size;
    ((next = put(next, pieces)), ...);
  }

  [[nodiscard]] std::string take() && {
    text_.resize(size_);
    return std::move(text_);
  }

 private:
  CHESSRULES_DETAIL_INLINE static char* put(char* out, std::string_view piece) noexcept {
    return std::char_traits<char>::copy(out, piece.data(), piece.size()) + piece.size();
  }

  CHESSRULES_DETAIL_NOINLINE void grow(std::size_t more) {
    constexpr std::size_t step = 960;  // The allocator is quickest up to 1 KB.
    text_.resize((2 * size_) + more + step);
  }

  std::string text_;  // With spare bytes at its end.
  std::size_t size_ = 0;
};

}  // namespace chessrules::detail
