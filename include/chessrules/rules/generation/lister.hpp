// Lists or counts the legal moves, by the fastest code that the processor can run.
#pragma once

#include "../moves/move_list.hpp"
#include "avx2/counter.hpp"
#include "avx2/lister.hpp"
#include "avx2/tables.hpp"
#include "generator.hpp"
#include "move_filter.hpp"
#include "sinks.hpp"

#include <cstddef>
#include <cstdint>
#include <type_traits>

// The builtins spare every user of rules.hpp the time to compile <immintrin.h>.
#if defined(CHESSRULES_DETAIL_X86_VECTORS) && defined(__AVX512VBMI2__) && defined(__AVX512BW__)
#if __has_builtin(__builtin_ia32_compressqi512_mask) && __has_builtin(__builtin_shufflevector)
#define CHESSRULES_DETAIL_VECTOR_LISTER
#endif
#endif

namespace chessrules::detail {

#ifdef CHESSRULES_DETAIL_VECTOR_LISTER
// Lists a whole set at once with AVX-512. A loop over it would end on a branch that the processor
// often guesses wrong.
class VectorListSink : public EachMoveSink<Lister<Move>> {
 public:
  explicit VectorListSink(Move* first) noexcept : EachMoveSink{{first}} {}

  CHESSRULES_DETAIL_INLINE void piece_moves(MoveTag tag, Square from, Bitboard targets) noexcept {
    list<1>(piece_base(tag, from), targets);
  }

  CHESSRULES_DETAIL_INLINE void pawn_moves(MoveTag tag, int step, Bitboard targets) noexcept {
    list<pawn_scale>(pawn_base(tag, step), targets);
  }

 private:
  using Bytes [[gnu::vector_size(64)]] = char;
  using Words [[gnu::vector_size(sizeof(Move) * widest_move_set)]] = std::uint16_t;

  template <std::uint16_t Scale>
  CHESSRULES_DETAIL_INLINE void list(int base, Bitboard targets) noexcept {
    const Bytes squares = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                           16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
                           32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
                           48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63};
    const Bytes packed = __builtin_ia32_compressqi512_mask(squares, Bytes{}, targets.bits());
    // A zero byte after each of the first 32 widens it.
    const auto numbers = reinterpret_cast<Words>(__builtin_shufflevector(
        packed, Bytes{}, 0, 64, 1, 65, 2, 66, 3, 67, 4, 68, 5, 69, 6, 70, 7, 71, 8, 72, 9, 73, 10,
        74, 11, 75, 12, 76, 13, 77, 14, 78, 15, 79, 16, 80, 17, 81, 18, 82, 19, 83, 20, 84, 21, 85,
        22, 86, 23, 87, 24, 88, 25, 89, 26, 90, 27, 91, 28, 92, 29, 93, 30, 94, 31, 95));
    const Words moves = (numbers * Scale) + static_cast<std::uint16_t>(base);
    __builtin_memcpy(static_cast<void*>(taker.next), &moves, sizeof moves);
    taker.next += targets.size();
  }
};
#endif

// Takes FilterMasks or none. There must be room from `first` for the moves, and for
// `widest_move_set` more. Returns their end.
template <class M, class... Masks>
CHESSRULES_DETAIL_INLINE constexpr M* list_moves(const Placement& board, const State& state,
                                                 M* first, const Masks&... masks) {
#ifdef CHESSRULES_DETAIL_VECTOR_LISTER
  if constexpr (std::is_same_v<M, Move> && sizeof...(Masks) == 0) {
    if (!std::is_constant_evaluated())
      return generate(board, state, VectorListSink(first)).taker.next;
  }
#endif
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && (!masks.only_checks && ...)) {
    if (const auto* const tables = avx2::tables_if_suited<avx2::ListerTables>()) [[likely]] {
      return avx2::list_moves(board, state, *tables, first, masks...);
    }
  }
#endif
  return generate(board, state, EachMoveSink<Lister<M>>{{first}}, masks...).taker.next;
}

template <class... Masks>
CHESSRULES_DETAIL_INLINE constexpr int count_moves(const Placement& board, const State& state,
                                                   const Masks&... masks) noexcept {
#ifdef CHESSRULES_DETAIL_AVX2_MOVES
  if (!__builtin_is_constant_evaluated() && (!masks.only_checks && ...)) {
    if (const auto* const tables = avx2::tables_if_suited<avx2::CounterTables>()) [[likely]] {
      return avx2::count_moves(board, state, *tables, masks...);
    }
  }
#endif
  return generate(board, state, CountSink{}, masks...).count;
}

CHESSRULES_DETAIL_INLINE constexpr bool has_any_move(const Placement& board,
                                                     const State& state) noexcept {
  // Nearly always some pawn can step that is on no line with its king, and so is not pinned.
  const Color us = state.mover;
  const Bitboard unpinned = board.of(us, PieceType::pawn) -
                            empty_board_attacks.of[index(PieceType::queen)][index(board.king(us))];
  if (!(ahead(us, unpinned) - board.occupied()).empty() && checkers_of(board, us).empty())
    return true;
  return generate(board, state, AnyMoveSink{}).done();
}

}  // namespace chessrules::detail
