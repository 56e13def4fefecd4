// Gives each of White's moves in a stem a lane, and hands each full batch to a kernel.
#pragma once

#include "../../rules/position/internals.hpp"
#include "../kernel_name.hpp"
#include "../walk.hpp"
#include "batch.hpp"
#include "legal_replies.hpp"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace chessrules::detail::lanes {

// What Black's replies may do to White's moves, if the safety of Black's king is left aside.
struct ReplySquares {
  Bitboard origins;
  Bitboard targets;  // Of all but the king, which can never be taken there.
  Bitboard double_steps;

  CHESSRULES_DETAIL_INLINE ReplySquares(const Placement& board, Bitboard castlers) noexcept {
    const Kinds black = kinds_of(board, Color::black);
    const Bitboard white = board.of(Color::white);
    const Bitboard occupied = board.occupied();
    const Bitboard steps = shift<-8>(black.pawns) - occupied;
    double_steps = (shift<-8>(steps) & Bitboard(Rank::fifth)) - occupied;
    origins = (board.of(Color::black) - black.pawns) | shift<8>(steps) |
              (black.pawns & attacks_of_pawns(Color::white, white));
    targets = steps | double_steps | (attacks_of_pawns(Color::black, black.pawns) & white);
    for (const Square from : black.knights) targets |= knight_attacks(from);
    for (const Square from : black.diagonal) targets |= bishop_attacks(from, occupied);
    for (const Square from : black.straight) targets |= rook_attacks(from, occupied);
    if (castlers.intersects(black.king)) targets |= Bitboard(Square::d8, Square::f8);
  }
};

template <class Sum>
class Batcher {
 public:
  explicit Batcher(const Kernel<Sum>& kernel) noexcept : kernel_(kernel) {
    std::memset(job_.paths, 0, kernel_.lanes * sizeof job_.paths[0]);
    std::memset(job_.facts, 0, kernel_.lanes * sizeof job_.facts[0]);
  }

  // `sum` has the stem's leaves once flush() has returned. Its source must last until then.
  CHESSRULES_DETAIL_NOINLINE void add(const Stem& stem, Sum& sum) noexcept {
    stem_ = &stem;
    sum_ = &sum;
    const Placement& board = stem.board;
    job_.stems.add(board, stem.castlers, job_.groups);
    const ReplySquares replies(board, stem.castlers);
    add_en_passant_lines(replies.double_steps);
    add_pawn_moves(board, replies);
    add_moves_of<PieceType::knight>(board, replies);
    add_moves_of<PieceType::bishop>(board, replies);
    add_moves_of<PieceType::rook>(board, replies);
    add_moves_of<PieceType::queen>(board, replies);
    add_moves_of<PieceType::king>(board, replies);
    if (stem.castlers.intersects(home_rank(Color::white))) add_castlings(board, replies);
    take_groups_up_to((size_ + group_size - 1) / group_size);
    size_ = job_.groups * group_size;
    if (size_ == kernel_.lanes) flush();
  }

  CHESSRULES_DETAIL_NOINLINE void flush() noexcept {
    if (job_.groups == 0) return;
    kernel_.count(job_, portable::find_replies);
    job_.arrivals = {};
    job_.stems.clear();
    size_ = job_.groups = 0;
  }

 private:
  // A move gets a lane if some reply might leave it legal, which the kernel then decides. A reply
  // empties one square of a move's path at most, and may put a victim on its target.

  CHESSRULES_DETAIL_INLINE void add_pawn_moves(const Placement& board,
                                               const ReplySquares& replies) noexcept {
    const Bitboard pawns = board.of(Color::white, PieceType::pawn);
    const Bitboard empty = ~board.occupied();
    const Bitboard single = shift<8>(pawns) & (empty | replies.origins);
    const Bitboard twice =
        (shift<8>(single & empty) & replies.origins) | (shift<8>(single) & empty);
    const Bitboard victims = board.of(Color::black) | replies.targets;
    const Bitboard west = shift<7>(pawns) & victims;
    const Bitboard east = shift<9>(pawns) & victims;
    constexpr Bitboard last_rank(Rank::eighth);
    add_pawn_moves(8, single - last_rank);
    add_pawn_moves(16, twice & Bitboard(Rank::fourth));
    add_pawn_moves(7, west - last_rank);
    add_pawn_moves(9, east - last_rank);
    if (!last_rank.intersects(single | west | east)) return;
    add_promotions(8, single & last_rank);
    add_promotions(7, west & last_rank);
    add_promotions(9, east & last_rank);
  }

  // `type` is what stands on a target afterwards.
  CHESSRULES_DETAIL_INLINE void add_pawn_moves(int step, Bitboard targets,
                                               PieceType type = PieceType::pawn) noexcept {
    const bool captures = step % 8 != 0;
    const MoveTag tag = type != PieceType::pawn ? promotion_tag(type)
                        : step == 16            ? MoveTag::double_step
                                                : MoveTag::pawn;
    add_lanes(type, targets, captures ? bit_of(Fact::pawn_capture) : 0, [=](Square to) {
      const Square from = offset(to, -step);
      return Lane{make_move(from, to, tag),
                  captures ? Bitboard(from) : Bitboard(from, offset(to, -8), to)};
    });
  }

  CHESSRULES_DETAIL_NOINLINE void add_promotions(int step, Bitboard targets) noexcept {
    if (targets.empty()) return;
    for (const PieceType type : promotion_choices) add_pawn_moves(step, targets, type);
  }

  template <PieceType Type>
  CHESSRULES_DETAIL_INLINE void add_moves_of(const Placement& board,
                                             const ReplySquares& replies) noexcept {
    constexpr Piece piece{Color::white, Type};
    const Bitboard open = ~board.of(Color::white) | replies.targets;
    for (const Square from : board.of(Color::white, Type)) {
      Bitboard targets = attacks(piece, from, board.occupied());
      if (const Bitboard may_leave = targets & replies.origins) {
        targets = attacks(piece, from, board.occupied() - may_leave);
      }
      // No reply takes Black's king far enough to let White's onto its square.
      if constexpr (Type == PieceType::king) targets -= board.of(PieceType::king);
      add_lanes(Type, targets & open, 0, [from](Square to) {
        constexpr bool leaps = Type == PieceType::knight || Type == PieceType::king;
        return Lane{make_move(from, to, plain_tag(Type)),
                    leaps ? Bitboard(from) : Bitboard(from) | between(from, to)};
      });
    }
  }

  CHESSRULES_DETAIL_NOINLINE void add_castlings(const Placement& board,
                                                const ReplySquares& replies) noexcept {
    for (const Square rook : stem_->castlers & board.of(Color::white, PieceType::rook)) {
      const CastlingPath path(board.king(Color::white), rook);
      const Bitboard obstacles = path.must_be_empty() & board.occupied();
      if (several(obstacles) || !(obstacles - replies.origins).empty()) continue;
      add_lanes(PieceType::king, Bitboard(path.king_to),
                bit_of(Fact::castling, index(side_of_rook(path.king, rook))), [&](Square /*to*/) {
                  return Lane{path.move(), path.must_be_empty() | Bitboard(path.king, rook)};
                });
    }
  }

  // The lines in which the reply or White's move is en passant are too few to be worth lanes.
  CHESSRULES_DETAIL_INLINE void add_en_passant_lines(Bitboard double_steps) noexcept {
    if (stem_->can_take_en_passant) add_en_passant_captures(stem_->source.position(), 3);
    const Bitboard pawns = stem_->board.of(Color::white, PieceType::pawn);
    for (const Square to : double_steps&(shift<1>(pawns) | shift<-1>(pawns))) {
      add_captures_after(make_move(offset(to, 16), to, MoveTag::double_step));
    }
  }

  CHESSRULES_DETAIL_NOINLINE void add_captures_after(Move reply) noexcept {
    const Position stem = stem_->source.position();
    if (!stem.is_legal(reply)) return;
    const Position next = played(stem, reply);
    if (state_of(next).can_take_en_passant) add_en_passant_captures(next, 2);
  }

  CHESSRULES_DETAIL_NOINLINE void add_en_passant_captures(const Position& position,
                                                          int depth) noexcept {
    const State& state = state_of(position);
    const Square passed = state.passed_square;
    for (const Square from : en_passant_capturers(placement_of(position), state.mover, passed)) {
      add_walk(*sum_, played(position, make_move(from, passed, MoveTag::en_passant)), depth - 1);
    }
  }

  struct Lane {
    Move move;
    Bitboard path;
  };

  static constexpr std::uint64_t facts_of(PieceType type) noexcept {
    constexpr std::uint64_t by_type[] = {bit_of(Fact::pawn),
                                         bit_of(Fact::knight),
                                         bit_of(Fact::diagonal),
                                         bit_of(Fact::straight),
                                         bit_of(Fact::diagonal) | bit_of(Fact::straight),
                                         bit_of(Fact::king)};
    return by_type[index(type)];
  }

  // `type` is what stands on a target afterwards.
  template <class LaneTo>
  CHESSRULES_DETAIL_INLINE void add_lanes(PieceType type, Bitboard targets, std::uint64_t facts,
                                          LaneTo lane_to) noexcept {
    facts |= facts_of(type);
    const std::uint16_t* const places = kernel_.places;
    std::size_t size = size_;
    for (const Square to : targets) {
      const Lane lane = lane_to(to);
      job_.note_move(size, lane.move);
      const std::size_t place = places[size++];
      job_.paths[place] = lane.path.bits();
      job_.facts[place] = facts | index(to);
    }
    size_ = size;
    job_.arrivals.add(type, targets);
    if (size > kernel_.lanes) [[unlikely]] {
      continue_in_next_batch(type, targets);
    }
  }

  CHESSRULES_DETAIL_INLINE void take_groups_up_to(std::size_t end) noexcept {
    for (std::size_t group = job_.groups; group < end; ++group) {
      job_.sums[group] = sum_;
      job_.note_stem(group, *stem_);
    }
    job_.groups = end;
  }

  // The spare lanes, in which a piece of `type` goes to some of `targets`, start the next batch.
  CHESSRULES_DETAIL_NOINLINE void continue_in_next_batch(PieceType type,
                                                         Bitboard targets) noexcept {
    const std::size_t spilled = size_ - kernel_.lanes;
    take_groups_up_to(kernel_.lanes / group_size);
    flush();
    job_.stems.add(stem_->board, stem_->castlers, 0);
    for (; size_ < spilled; ++size_) {
      job_.paths[kernel_.places[size_]] = job_.paths[kernel_.lanes + size_];
      job_.facts[kernel_.places[size_]] = job_.facts[kernel_.lanes + size_];
      job_.carry_move(kernel_.lanes + size_, size_);
    }
    job_.arrivals.add(type, targets);
  }

  Job<Sum> job_;
  Kernel<Sum> kernel_;
  std::size_t size_ = 0;  // In lanes.
  const Stem* stem_ = nullptr;
  Sum* sum_ = nullptr;
};

template <class Sum>
CHESSRULES_DETAIL_NOINLINE void count_in_batches(const Family& family, Sum* sums,
                                                 const Kernel<Sum>& kernel) noexcept {
  Batcher<Sum> batcher(kernel);
  for (std::size_t at = 0; at < family.size; ++at) {
    const Position& member = family.members[at];
    if (family.depth == stem_depth) {
      batcher.add(Stem(member), sums[at]);
    } else {
      for (const Move move : moves_of(member)) batcher.add(Stem(member, move), sums[at]);
    }
  }
  batcher.flush();
}

}  // namespace chessrules::detail::lanes
