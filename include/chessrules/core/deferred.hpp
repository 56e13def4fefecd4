#pragma once

// Keeps the cost of compiling a template from programs that do not use it.

#include "config.hpp"

namespace chessrules::detail {

template <class T, class Parameter>
struct Defer {
  using type = T;
};

// `T`, but dependent on a template's parameter. Containers and optionals of it are then compiled
// only in a program that uses the template.
template <class T, class Parameter>
using Deferred = typename Defer<T, Parameter>::type;

}  // namespace chessrules::detail
