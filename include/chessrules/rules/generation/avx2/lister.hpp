// Lists a set of moves eight at a time. A loop over the set would end on a branch that the
// processor often guesses wrong. The order is the portable generator's.
//
// The generator is compiled for no particular processor, and so cannot be forced to inline the
// functions here. They are inlined once it has itself been, into list_moves().
#pragma once

#include "../../../core/x86_features.hpp"
#include "../generator.hpp"
#include "../move_filter.hpp"
#include "../sinks.hpp"
#include "rays.hpp"

#include <cstddef>
#include <cstdint>
#include <type_traits>

#ifdef CHESSRULES_DETAIL_AVX2_MOVES

namespace chessrules::detail::avx2 {

using EightMoves = EightWords;

struct ListerTables {
  // For each byte, the shuffle that brings to the front the moves whose bits are set.
  SixteenBytes keep[256]{};
  // What each type of piece reaches from each square of an empty board, and those moves in order.
  std::uint64_t reach[6][64]{};
  alignas(64) EightMoves moves[6][64][4]{};
  by_pext::Table<2560> ranks{by_pext::inner_files, along_rank};
  by_pext::Table<2560> files{by_pext::inner_ranks, along_file};
  by_pext::Table<5248> diagonals{by_pext::inner_files & by_pext::inner_ranks, along_diagonals};

  static bool suit(X86Features features) noexcept { return features.fast_pext; }

  CHESSRULES_DETAIL_COLD ListerTables() noexcept {
    for (unsigned type = index(PieceType::knight); type <= index(PieceType::king); ++type) {
      for (const Square from : every_square) add_moves(static_cast<PieceType>(type), from);
    }
    for (unsigned chosen = 0; chosen < 256; ++chosen) {
      int place = 0;
      for (unsigned rest = chosen; rest != 0; rest &= rest - 1) {
        keep[chosen][place++] = static_cast<char>(2 * lowest_bit(rest));
        keep[chosen][place++] = static_cast<char>((2 * lowest_bit(rest)) + 1);
      }
    }
  }

 private:
  // These are not constexpr, or g++ would fill the tables as it compiles.
  static std::uint64_t along_rank(unsigned square, std::uint64_t occupied) noexcept {
    return kindergarten::along_rank(square, occupied);
  }

  static std::uint64_t along_file(unsigned square, std::uint64_t occupied) noexcept {
    return kindergarten::along_file(square, occupied);
  }

  static std::uint64_t along_diagonals(unsigned square, std::uint64_t occupied) noexcept {
    return kindergarten::bishop(square, occupied);
  }

  CHESSRULES_DETAIL_COLD void add_moves(PieceType type, Square from) noexcept {
    const Bitboard targets = empty_board_attacks(type, from);
    reach[index(type)][index(from)] = targets.bits();
    unsigned place = 0;
    for (const Square to : targets) {
      moves[index(type)][index(from)][place / 8][place % 8] =
          make_move(from, to, plain_tag(type)).bits();
      ++place;
    }
  }
};

// What the generator asks about attacks; see PortableAttacks.
struct FastAttacks {
  const ListerTables* tables;

  [[nodiscard]] CHESSRULES_DETAIL_AVX2 Bitboard bishop(Square from,
                                                       Bitboard occupied) const noexcept {
    return Bitboard(tables->diagonals.at(index(from), occupied.bits()));
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2 Bitboard rook(Square from,
                                                     Bitboard occupied) const noexcept {
    return Bitboard(tables->ranks.at(index(from), occupied.bits()) |
                    tables->files.at(index(from), occupied.bits()));
  }

  [[nodiscard]] CHESSRULES_DETAIL_AVX2 static Bitboard unsafe(
      const Placement& board, Color us, const Approaches& /*suspects*/) noexcept {
    const Quad theirs = in_each_lane(board, opposite(us));
    const Rays rays(theirs | (in_each_lane(board, us) & ~in_each_lane(board, PieceType::king)));
    const Quad sliders = sliders_by_line(board) & theirs;
    return attacked_by(board, opposite(us), rays.up(sliders) | rays.down(sliders));
  }
};

// For a list that has no other moves than captures and promotions.
struct CaptureAttacks : FastAttacks {
  Bitboard capturers;  // Any knight, bishop, rook or queen that has such a move is among these.
};

// The knights, bishops, rooks and queens of either side that attack any of `targets`.
CHESSRULES_DETAIL_AVX2_INLINE Bitboard officers_attacking(const Placement& board,
                                                          Bitboard targets) noexcept {
  const Quad from = broadcast(targets);
  const Rays rays(in_each_lane(board, Color::white) | in_each_lane(board, Color::black));
  return union_of_lanes(((rays.up(from) | rays.down(from)) & sliders_by_line(board)) |
                        (knight_leaps(from) & in_each_lane(board, PieceType::knight)));
}

// A move whose default note is a constant, and which fills a lane of a vector with that note.
template <class M>
concept FillsLane =
    std::is_trivially_copyable_v<M> && (sizeof(M) == 2 || sizeof(M) == 4 || sizeof(M) == 8) &&
    requires { typename std::bool_constant<(static_cast<void>(M()), true)>; };

// Writes eight moves, each with a default note.
template <FillsLane M>
CHESSRULES_DETAIL_AVX2_INLINE void store(M* out, EightMoves moves) noexcept {
  // Not constexpr, since a note may leave a member unset. Being static, its padding is zero.
  static const M blank{};
  std::uint64_t note = 0;
  __builtin_memcpy(&note, &blank, sizeof blank);
  if constexpr (sizeof(M) == 2) {
    __builtin_memcpy(static_cast<void*>(out), &moves, sizeof moves);
  } else if constexpr (sizeof(M) == 4) {
    const auto noted = widen_to_32(moves) | static_cast<std::uint32_t>(note);
    __builtin_memcpy(static_cast<void*>(out), &noted, sizeof noted);
  } else {
    const Quad low = widen_to_64(moves) | note;
    const Quad high =
        widen_to_64(__builtin_shufflevector(moves, moves, 4, 5, 6, 7, 4, 5, 6, 7)) | note;
    __builtin_memcpy(static_cast<void*>(out), &low, sizeof low);
    __builtin_memcpy(static_cast<void*>(out + 4), &high, sizeof high);
  }
}

// For sets that seldom have more than one move, as with captures. Whether they have that one is
// hard to foresee, so it takes no branch, and may be written just past the last move.
template <class M>
struct SparseListSink : EachMoveSink<Lister<M>> {
  CHESSRULES_DETAIL_INLINE void piece_moves(MoveTag tag, Square from, Bitboard targets) {
    list<1>(piece_base(tag, from), targets.bits());
  }

  CHESSRULES_DETAIL_INLINE void pawn_moves(MoveTag tag, int step, Bitboard targets) {
    if (step % 8 != 0) list<pawn_scale>(pawn_base(tag, step), targets.bits());
  }

  template <int Scale>
  CHESSRULES_DETAIL_INLINE void list(int base, std::uint64_t targets) {
    if constexpr (FillsLane<M>) {
      const int first = lowest_bit(targets | Bitboard(Square::h8).bits());
      *this->taker.next = M::from_bits(static_cast<std::uint16_t>(base + (Scale * first)));
      this->taker.next += targets != 0 ? 1 : 0;
      targets &= targets - 1;
    }
    this->template take_each<Scale>(base, Bitboard(targets));
  }
};

// It may write to eight slots past the last move.
template <class M>
class ListSink : public SparseListSink<M> {
 public:
  ListSink(const ListerTables& tables, M* first) noexcept
      : SparseListSink<M>{{{first}}}, tables_(&tables) {}

  CHESSRULES_DETAIL_AVX2 void piece_moves(MoveTag tag, Square from, Bitboard targets) {
    if constexpr (FillsLane<M>) {
      list_by_eights(tag, from, targets);
    } else {
      OneByOne::piece_moves(tag, from, targets);
    }
  }

  CHESSRULES_DETAIL_AVX2 void pawn_moves(MoveTag tag, int step, Bitboard targets) {
    if constexpr (FillsLane<M>) {
      if (step % 8 == 0) return list_by_ranks(tag, step, targets);
    }
    if (step % 8 == 0) return OneByOne::pawn_moves(tag, step, targets);
    this->template list<pawn_scale>(pawn_base(tag, step), targets.bits());
  }

 private:
  using OneByOne = EachMoveSink<Lister<M>>;

  // PEXT leaves one bit for each move that the piece has on an empty board: at most 8 for a knight
  // or a king, 14 for a bishop or a rook, and 27 for a queen.
  CHESSRULES_DETAIL_AVX2_INLINE void list_by_eights(MoveTag tag, Square from,
                                                    Bitboard targets) noexcept {
    const EightMoves* const moves = tables_->moves[index(tag)][index(from)];
    const std::uint64_t chosen =
        __builtin_ia32_pext_di(targets.bits(), tables_->reach[index(tag)][index(from)]);
    if (tag == MoveTag::knight || tag == MoveTag::king) return keep(moves[0], chosen);
    keep(moves[0], chosen & 0xffU);
    if (tag != MoveTag::queen) return keep(moves[1], chosen >> 8U);
    keep(moves[1], (chosen >> 8U) & 0xffU);
    keep(moves[2], (chosen >> 16U) & 0xffU);
    keep(moves[3], chosen >> 24U);
  }

  // A double step lands on one rank, and a single step that does not promote on one of five.
  CHESSRULES_DETAIL_AVX2_INLINE void list_by_ranks(MoveTag tag, int step,
                                                   Bitboard targets) noexcept {
    if (tag == MoveTag::double_step)
      return list_rank(step > 0 ? Rank::fourth : Rank::fifth, tag, step, targets);
    if (step < 0) list_rank(Rank::second, tag, step, targets);
    list_rank(Rank::third, tag, step, targets);
    list_rank(Rank::fourth, tag, step, targets);
    list_rank(Rank::fifth, tag, step, targets);
    list_rank(Rank::sixth, tag, step, targets);
    if (step > 0) list_rank(Rank::seventh, tag, step, targets);
  }

  CHESSRULES_DETAIL_AVX2_INLINE void list_rank(Rank rank, MoveTag tag, int step,
                                               Bitboard targets) noexcept {
    const auto first = static_cast<std::uint16_t>(8 * index(rank));
    const EightMoves squares = EightMoves{0, 1, 2, 3, 4, 5, 6, 7} + first;
    keep((squares * pawn_scale) + static_cast<std::uint16_t>(pawn_base(tag, step)),
         (targets.bits() >> first) & 0xffU);
  }

  CHESSRULES_DETAIL_AVX2_INLINE void keep(EightMoves moves, std::uint64_t chosen) noexcept {
    const SixteenBytes kept =
        __builtin_ia32_pshufb128(reinterpret_cast<SixteenBytes>(moves), tables_->keep[chosen]);
    store(this->taker.next, reinterpret_cast<EightMoves>(kept));
    this->taker.next += __builtin_popcountll(chosen);
  }

  const ListerTables* tables_;
};

template <class M>
CHESSRULES_DETAIL_AVX2 CHESSRULES_DETAIL_NOINLINE CHESSRULES_DETAIL_FLATTEN M* list_moves(
    const Placement& board, const State& state, const ListerTables& tables, M* first) {
  ListSink<M> sink(tables, first);
  Generator<ListSink<M>, FastAttacks>(board, state, sink, {&tables}).run();
  return sink.taker.next;
}

template <Color Us, class M>
CHESSRULES_DETAIL_AVX2 CHESSRULES_DETAIL_NOINLINE CHESSRULES_DETAIL_FLATTEN M* list_captures_of(
    const Placement& board, const State& state, const ListerTables& tables, M* first,
    const FilterMasks& masks) {
  using Sink = FilterSink<SparseListSink<M>, false>;
  Sink sink(board, state, masks, nullptr, {{{first}}});
  const CaptureAttacks attacks{{&tables},
                               officers_attacking(board, masks.plain & board.of(opposite(Us)))};
  Generator<Sink, CaptureAttacks>(board, state, sink, attacks).template run_for<Us>();
  return sink.inner().taker.next;
}

template <Color Us, class M>
CHESSRULES_DETAIL_AVX2 CHESSRULES_DETAIL_NOINLINE CHESSRULES_DETAIL_FLATTEN M* list_filtered_of(
    const Placement& board, const State& state, const ListerTables& tables, M* first,
    const FilterMasks& masks) {
  using Sink = FilterSink<ListSink<M>, false>;
  Sink sink(board, state, masks, nullptr, ListSink<M>(tables, first));
  Generator<Sink, FastAttacks>(board, state, sink, {&tables}).template run_for<Us>();
  return sink.inner().taker.next;
}

// `masks` must not ask for checks.
template <Color Us, class M>
CHESSRULES_DETAIL_INLINE M* list_moves_of(const Placement& board, const State& state,
                                          const ListerTables& tables, M* first,
                                          const FilterMasks& masks) {
  return masks.only_captures() ? list_captures_of<Us>(board, state, tables, first, masks)
                               : list_filtered_of<Us>(board, state, tables, first, masks);
}

template <class M>
CHESSRULES_DETAIL_INLINE M* list_moves(const Placement& board, const State& state,
                                       const ListerTables& tables, M* first,
                                       const FilterMasks& masks) {
  return state.mover == Color::white
             ? list_moves_of<Color::white>(board, state, tables, first, masks)
             : list_moves_of<Color::black>(board, state, tables, first, masks);
}

}  // namespace chessrules::detail::avx2

#endif
