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
class ReplySquares {
 public:
  Bitboard origins;
  Bitboard targets;  // Of all but the king, which can never be taken there.
  Bitboard double_steps;

  // One stem differs little from the last, and often not where Black's pieces reach.
  CHESSRULES_DETAIL_INLINE void update(const Placement& board, Bitboard castlers) noexcept {
    if (board.of(Color::black) != black_ || (board.of(Color::white) & depends_on_) != white_) {
      find(board, castlers);
    }
  }

 private:
  CHESSRULES_DETAIL_NOINLINE void find(const Placement& board, Bitboard castlers) noexcept {
    const PieceSets black = piece_sets(board, Color::black);
    const Bitboard white = board.of(Color::white);
    const Bitboard occupied = board.occupied();
    const Bitboard steps = shift<south>(black.pawns) - occupied;
    const Bitboard pawn_targets = attacks_of_pawns(Color::black, black.pawns);
    const Bitboard far_steps = shift<south>(steps) & Bitboard(Rank::fifth);
    Bitboard slides;
    for (const Square from : black.diagonal) slides |= bishop_attacks(from, occupied);
    for (const Square from : black.straight) slides |= rook_attacks(from, occupied);
    double_steps = far_steps - occupied;
    origins = (board.of(Color::black) - black.pawns) | shift<north>(steps) |
              (black.pawns & attacks_of_pawns(Color::white, white));
    targets = steps | double_steps | (pawn_targets & white) | slides;
    for (const Square from : black.knights) targets |= knight_attacks(from);
    if (castlers.intersects(black.king)) targets |= Bitboard(Square::d8, Square::f8);
    depends_on_ = slides | pawn_targets | shift<south>(black.pawns) | far_steps;
    black_ = board.of(Color::black);
    white_ = white & depends_on_;
  }

  Bitboard black_;
  Bitboard white_;
  Bitboard depends_on_;
};

template <class Sum>
class Batcher {
 public:
  Batcher(const Kernel<Sum>& kernel, const Family& family) noexcept : kernel_(kernel) {
    job_.worth_a_difference = family.worth_a_difference;
  }

  // `sum` has the stem's leaves once flush() has returned. Its source must last until then.
  CHESSRULES_DETAIL_NOINLINE void add(const Stem& stem, Sum& sum) noexcept {
    stem_ = &stem;
    sum_ = &sum;
    const Placement& board = stem.board;
    job_.stems.add(board, stem.castlers, job_.groups);
    replies_.update(board, stem.castlers);
    const ReplySquares& replies = replies_;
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
    std::memset(static_cast<void*>(job_.moves), 0, kernel_.lanes * sizeof(Move));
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
    const Bitboard single = shift<north>(pawns) & (empty | replies.origins);
    const Bitboard twice =
        (shift<north>(single & empty) & replies.origins) | (shift<north>(single) & empty);
    const Bitboard victims = board.of(Color::black) | replies.targets;
    const Bitboard westward = shift<north_west>(pawns) & victims;
    const Bitboard eastward = shift<north_east>(pawns) & victims;
    constexpr Bitboard last_rank(Rank::eighth);
    add_pawn_moves(north, single - last_rank);
    add_pawn_moves(2 * north, twice & Bitboard(Rank::fourth));
    add_pawn_moves(north_west, westward - last_rank);
    add_pawn_moves(north_east, eastward - last_rank);
    if (!last_rank.intersects(single | westward | eastward)) return;
    add_promotions(north, single & last_rank);
    add_promotions(north_west, westward & last_rank);
    add_promotions(north_east, eastward & last_rank);
  }

  // `type` is what stands on a target afterwards.
  CHESSRULES_DETAIL_INLINE void add_pawn_moves(int step, Bitboard targets,
                                               PieceType type = PieceType::pawn) noexcept {
    const MoveTag tag = type != PieceType::pawn ? promotion_tag(type)
                        : step == 2 * north     ? MoveTag::double_step
                                                : MoveTag::pawn;
    // Each square further adds one to both ends of the move.
    const int per_square = make_move(Square::b1, Square::b1, MoveTag::pawn).bits();
    const int to_a3 = make_move(offset(Square::a3, -step), Square::a3, tag).bits();
    add_lanes(type, targets, to_a3 - (per_square * static_cast<int>(Square::a3)), per_square);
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
      add_lanes(Type, targets & open, make_move(from, Square::a1, plain_tag(Type)).bits());
    }
  }

  CHESSRULES_DETAIL_NOINLINE void add_castlings(const Placement& board,
                                                const ReplySquares& replies) noexcept {
    for (const Square rook : stem_->castlers & board.of(Color::white, PieceType::rook)) {
      const Square king = board.king(Color::white);
      if (between(king, rook).intersects(board.of(Color::white))) continue;
      add_castling(CastlingPath(king, rook), board.occupied(), replies.origins);
    }
  }

  CHESSRULES_DETAIL_NOINLINE void add_castling(const CastlingPath& path, Bitboard occupied,
                                               Bitboard may_leave) noexcept {
    const Bitboard obstacles = path.must_be_empty() & occupied;
    if (several(obstacles) || !(obstacles - may_leave).empty()) return;
    add_lanes(PieceType::king, Bitboard(path.king_to), path.move().bits(), 0);
  }

  // The lines in which the reply or White's move is en passant are too few to be worth lanes.
  CHESSRULES_DETAIL_INLINE void add_en_passant_lines(Bitboard double_steps) noexcept {
    if (stem_->can_take_en_passant) add_en_passant_captures(stem_->source.position(), 3);
    const Bitboard pawns = stem_->board.of(Color::white, PieceType::pawn);
    for (const Square to : (double_steps & (shift<east>(pawns) | shift<west>(pawns)))) {
      add_captures_after(make_move(offset(to, 2 * north), to, MoveTag::double_step));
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

  // `type` is what stands on a target afterwards. A move's bits are `first`, and `per_square` times
  // the number of its target.
  CHESSRULES_DETAIL_INLINE void add_lanes(PieceType type, Bitboard targets, int first,
                                          int per_square = 1) noexcept {
    const std::uint16_t* const places = kernel_.places;
    std::size_t size = size_;
    for (const Square to : targets) {
      job_.moves[places[size++]] =
          Move::from_bits(static_cast<std::uint16_t>(first + (per_square * static_cast<int>(to))));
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
      job_.moves[kernel_.places[size_]] = job_.moves[kernel_.lanes + size_];
    }
    job_.arrivals.add(type, targets);
  }

  Job<Sum> job_;
  Kernel<Sum> kernel_;
  ReplySquares replies_;
  std::size_t size_ = 0;  // In lanes.
  const Stem* stem_ = nullptr;
  Sum* sum_ = nullptr;
};

template <class Sum>
CHESSRULES_DETAIL_NOINLINE void count_in_batches(const Family& family, Sum* sums,
                                                 const Kernel<Sum>& kernel) noexcept {
  Batcher<Sum> batcher(kernel, family);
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
