#pragma once

// An operand of an == that a released type has gained. It is reached by a conversion, so that an
// operator which a program has written for itself is still the one that is called.

#include "config.hpp"

#include <concepts>

namespace chessrules::detail {

template <class T>
class Compared {
 public:
  template <std::same_as<T> Same>
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr Compared(const Same& value) noexcept : value_(&value) {}

  constexpr const T& operator*() const noexcept { return *value_; }

  constexpr const T* operator->() const noexcept { return value_; }

 private:
  const T* value_;
};

}  // namespace chessrules::detail
