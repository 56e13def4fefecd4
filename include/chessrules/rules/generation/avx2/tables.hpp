// The choice, at run time, between this folder's code and the portable generator.
#pragma once

#include "../../../core/x86_features.hpp"
#include "quad.hpp"

#ifdef CHESSRULES_DETAIL_AVX2_MOVES

namespace chessrules::detail::avx2 {

// Null until the tables are filled. That is so from the program's loading, before any initialiser.
template <class Tables>
inline const Tables* filled_tables = nullptr;

// Filling the tables takes microseconds. As constants, they would take every file a second.
template <class Tables>
CHESSRULES_DETAIL_NOINLINE const Tables* fill_tables() noexcept {
  if (!Tables::suit(x86_features())) return nullptr;
  static const Tables tables;
  __atomic_store_n(&filled_tables<Tables>, &tables, __ATOMIC_RELEASE);
  return &tables;
}

// The tables, or null if the code that reads them does not suit this processor. It does not depend
// on -m flags, so it is the same function in every file.
template <class Tables>
CHESSRULES_DETAIL_INLINE const Tables* tables_if_suited() noexcept {
  const Tables* const tables = __atomic_load_n(&filled_tables<Tables>, __ATOMIC_ACQUIRE);
  if (tables != nullptr) [[likely]] {
    return tables;
  }
  return fill_tables<Tables>();
}

}  // namespace chessrules::detail::avx2

#endif
