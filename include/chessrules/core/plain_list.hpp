// The part of std::vector that the searches need, for items that are copied as bytes. Each kind of
// std::vector brings in some 80 functions, and can_reach() has twenty kinds of list.
#pragma once

#include "config.hpp"

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>  // Also defines std::allocator, at a fraction of the cost of <memory>.

namespace chessrules::detail {

// If memory runs out, nothing changes. One that has been moved from is empty.
template <class T>
class PlainList {
 public:
  PlainList() = default;

  explicit PlainList(std::size_t size) { resize(size); }

  PlainList(std::size_t size, T item) {
    for (reserve(size); size_ < size; ++size_) ::new (static_cast<void*>(end())) T(item);
  }

  PlainList(const T* first, const T* last) : size_(static_cast<std::size_t>(last - first)) {
    if (size_ != 0) take_room(size_, first);
  }

  PlainList(const PlainList& other) : PlainList(other.begin(), other.end()) {}

  PlainList(PlainList&& other) noexcept { swap(other); }

  PlainList& operator=(PlainList other) noexcept {
    swap(other);
    return *this;
  }

  ~PlainList() {
    if (items_ != nullptr) std::allocator<T>().deallocate(items_, room_);
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }

  [[nodiscard]] T* begin() const noexcept { return items_; }

  [[nodiscard]] T* end() const noexcept { return items_ + size_; }

  [[nodiscard]] T& back() const noexcept { return (*this)[size_ - 1]; }

  T& operator[](std::size_t at) const noexcept {
#ifdef CHESSRULES_FULL_CHECKS
    assert(at < size_);
#endif
    return items_[at];
  }

  void push_back(T item) {
    if (size_ == room_) take_room(size_ < 4 ? 8 : 2 * size_, items_);
    ::new (static_cast<void*>(items_ + size_++)) T(item);
  }

  void pop_back() noexcept { --size_; }

  void clear() noexcept { size_ = 0; }

  void reserve(std::size_t size) {
    if (size > room_) take_room(size < 2 * room_ ? 2 * room_ : size, items_);
  }

  CHESSRULES_DETAIL_NOINLINE void resize(std::size_t size) {
    reserve(size);
    for (T *next = end(), *last = items_ + size; next < last; ++next)
      ::new (static_cast<void*>(next)) T();
    size_ = size;
  }

  // Moves the item at `from` to `to`, and keeps the order of the others.
  void shift(std::size_t from, std::size_t to) noexcept {
    for (; from < to; ++from) std::swap((*this)[from], (*this)[from + 1]);
    for (; from > to; --from) std::swap((*this)[from], (*this)[from - 1]);
  }

  bool operator==(const PlainList& other) const noexcept {
    std::size_t same = 0;
    while (same < size_ && same < other.size_ && items_[same] == other.items_[same]) ++same;
    return same == size_ && same == other.size_;
  }

  void swap(PlainList& other) noexcept {
    T* const items = other.items_;
    other.items_ = items_;
    items_ = items;
    std::swap(size_, other.size_);
    std::swap(room_, other.room_);
  }

 private:
  CHESSRULES_DETAIL_NOINLINE void take_room(std::size_t room, const T* items) {
    static_assert(std::is_trivially_copyable_v<T>);
    T* const moved = std::allocator<T>().allocate(room);
    const std::size_t bytes = size_ * sizeof(T);  // NOLINT(bugprone-sizeof-expression)
    if (bytes != 0) std::memcpy(static_cast<void*>(moved), static_cast<const void*>(items), bytes);
    if (items_ != nullptr) std::allocator<T>().deallocate(items_, room_);
    items_ = moved;
    room_ = room;
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t room_ = 0;
};

}  // namespace chessrules::detail
