// Lists or counts the legal moves, by the fastest code that the processor can run.
#pragma once

#include "../moves/move_list.hpp"
#include "avx2/counter.hpp"
#include "avx2/lister.hpp"
#include "avx2/tables.hpp"
#include "generator.hpp"
#include "move_filter.hpp"
#include "sinks.hpp"

#include <optional>
#include <type_traits>

namespace chessrules::detail {

// Takes FilterMasks or none. There must be room from `first` for the moves, and for
// `spare_slots` more. Returns their end.
template <class M, class... Masks>
CHESSRULES_DETAIL_INLINE constexpr M* list_moves(const Placement& board, const State& state,
                                                 M* first, const Masks&... masks) {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && (!masks.only_checks && ...)) {
    if (const auto* const tables = avx2::tables_if_suited<avx2::ListerTables>()) [[likely]] {
      return avx2::list_moves(board, state, *tables, first, masks...);
    }
  }
#endif
  return generate(board, state, EachMoveSink<Lister<M>>{{first}}, masks...).taker.next;
}

// The number of legal moves by the AVX2 counter, if that can run. The side to move must have one
// king and no pawn on an end rank, and the other side at most one king, which does not touch it.
template <class... Masks>
CHESSRULES_DETAIL_INLINE constexpr std::optional<int> count_with_vectors(
    [[maybe_unused]] const Placement& board, [[maybe_unused]] const State& state,
    [[maybe_unused]] const Masks&... masks) noexcept {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && (!masks.only_checks && ...)) {
    if (const auto* const tables = avx2::tables_if_suited<avx2::CounterTables>()) [[likely]] {
      return avx2::count_moves(board, state, *tables, masks...);
    }
  }
#endif
  return std::nullopt;
}

template <class... Masks>
CHESSRULES_DETAIL_INLINE constexpr int count_moves(const Placement& board, const State& state,
                                                   const Masks&... masks) noexcept {
  if (const auto count = count_with_vectors(board, state, masks...)) [[likely]]
    return *count;
  return generate(board, state, CountSink{}, masks...).count;
}

CHESSRULES_DETAIL_INLINE constexpr bool has_any_move(const Placement& board,
                                                     const State& state) noexcept {
  return generate(board, state, AnyMoveSink{}).done();
}

}  // namespace chessrules::detail
