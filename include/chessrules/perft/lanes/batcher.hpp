// Walks to the positions four plies from the end, and fills batches for a kernel.
#pragma once

#include "../../rules/internals.hpp"
#include "../../rules/symmetry.hpp"
#include "../move_window.hpp"
#include "../walk.hpp"
#include "batch.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

// The generator's sink for Black's replies to a first move.
struct ReplySink {
  FirstMove* first;
  const State* state;
  Bitboard origins{};  // Of all the replies but en passant,
  Bitboard targets{};  // and where they land.
  Bitboard double_steps{};

  CHESSRULES_DETAIL_INLINE void piece_moves(MoveTag /*tag*/, Square from, Bitboard to) noexcept {
    first->targets[index(from)] |= to;
    if (!to.empty()) origins |= Bitboard(from);
    targets |= to;
  }

  CHESSRULES_DETAIL_INLINE void pawn_moves(MoveTag tag, int step, Bitboard to) noexcept {
    if (tag == MoveTag::double_step) double_steps = to;
    for (const Square each : to) first->targets[index(offset(each, -step))] |= Bitboard(each);
    origins |= stepped(to, -step);
    targets |= to;
  }

  void promotions(int step, Bitboard to) noexcept { pawn_moves(MoveTag::pawn, step, to); }

  void special(Move move) noexcept {
    if (move.kind() != MoveKind::castling) return;
    const CastlingPath path = path_of(move, state->castlers);
    first->castling_rooks |= Bitboard(path.rook);
    origins |= Bitboard(path.king, path.rook);
    targets |= Bitboard(path.king_to, path.rook_to);
  }

  [[nodiscard]] static bool done() noexcept { return false; }
};

// NOLINTBEGIN(misc-no-recursion): no deeper than max_perft_depth.

class Batcher {
 public:
  explicit Batcher(Kernel kernel) noexcept : kernel_(kernel) {}

  // `depth` is 3 or more, and Black makes the last move.
  std::uint64_t count(const Position& root, int depth) noexcept {
    descend(root, depth);
    return leaves_;
  }

 private:
  void descend(const Position& position, int depth) noexcept {
    if (depth <= 4) return add_tree(position, depth);
    for (MoveWindow moves(position); moves.advance();) {
      for (const Move move : moves) descend(child_of(position, move), depth - 1);
    }
  }

  // Out of line, so that its variables do not swell the frame of every ply.
  CHESSRULES_DETAIL_NOINLINE void add_tree(const Position& position, int depth) noexcept {
    batch_.board = placement_of(position);
    batch_.castlers = state_of(position).castlers;
    batch_.first_move_count = 0;
    if (depth == 3) {
      add_first_move(position);  // As if White had passed.
    } else {
      for (const Move move : position.legal_moves()) add_first_move(child_of(position, move));
    }
    flush();
  }

  // `position` is the one after it.
  CHESSRULES_DETAIL_NOINLINE void add_first_move(const Position& position) noexcept {
    if (batch_.first_move_count == most_first_moves) {
      flush();
      batch_.first_move_count = 0;
    }
    first_move_bit_ = bit_of(Fact::first_move, batch_.first_move_count);
    FirstMove& first = batch_.first_moves[batch_.first_move_count++];
    first.board = placement_of(position);
    first.castling_rooks = {};
    for (const Square from : batch_.board.of(Color::black)) first.targets[index(from)] = {};
    const ReplySink replies = generate_for<Color::black>(first.board, state_of(position),
                                                         ReplySink{&first, &state_of(position)});
    first.repliers = replies.origins;
    add_en_passant_lines(position, replies.double_steps);
    if (replies.origins.empty()) return;
    add_pawn_moves(placement_of(position), replies);
    add_piece_moves(placement_of(position), replies);
    add_castlings(position, replies);
  }

  // A second move gets a lane if some reply might leave it legal, which the kernel then decides. A
  // reply empties one square of a move's path at most, and may put a victim on its target.

  void add_pawn_moves(const Placement& board, const ReplySink& replies) noexcept {
    const Bitboard pawns = board.of(Color::white, PieceType::pawn);
    const Bitboard empty = ~board.occupied();
    const Bitboard single = shift<8>(pawns) & (empty | replies.origins);
    const Bitboard twice =
        (shift<8>(single & empty) & replies.origins) | (shift<8>(single) & empty);
    const Bitboard victims = board.of(Color::black) | replies.targets;
    for (const Square to : single) add_pawn_move(Bitboard(offset(to, -8), to), to, 0);
    for (const Square to : twice & Bitboard(Rank::fourth)) {
      add_lane(Bitboard(offset(to, -16), offset(to, -8), to), to, bit_of(Fact::pawn));
    }
    for (const Square to : shift<7>(pawns) & victims) {
      add_pawn_move(Bitboard(offset(to, -7)), to, bit_of(Fact::pawn_capture));
    }
    for (const Square to : shift<9>(pawns) & victims) {
      add_pawn_move(Bitboard(offset(to, -9)), to, bit_of(Fact::pawn_capture));
    }
  }

  CHESSRULES_DETAIL_INLINE void add_pawn_move(Bitboard path, Square to,
                                              std::uint64_t facts) noexcept {
    if (rank_of(to) != Rank::eighth) return add_lane(path, to, facts | bit_of(Fact::pawn));
    for (const PieceType type : promotion_choices) add_lane(path, to, facts | facts_of(type));
  }

  void add_piece_moves(const Placement& board, const ReplySink& replies) noexcept {
    const Bitboard white = board.of(Color::white);
    const Bitboard open = ~white | replies.targets;
    for (const Square from : white - board.of(PieceType::pawn)) {
      const Piece piece{Color::white, board.type_at(from)};
      const Bitboard may_leave = attacks(piece, from, board.occupied()) & replies.origins;
      for (const Square to : attacks(piece, from, board.occupied() - may_leave) & open) {
        add_lane(Bitboard(from) | between(from, to), to, facts_of(piece.type));
      }
    }
  }

  void add_castlings(const Position& position, const ReplySink& replies) noexcept {
    const Placement& board = placement_of(position);
    for (const Square rook : state_of(position).castlers & board.of(Color::white, PieceType::rook)) {
      const CastlingPath path(board.king(Color::white), rook);
      const Bitboard obstacles = path.must_be_empty() & board.occupied();
      if (several(obstacles) || !(obstacles - replies.origins).empty()) continue;
      add_lane(path.must_be_empty() | Bitboard(path.king, rook), path.king_to,
               bit_of(Fact::king) | bit_of(Fact::castling, index(side_of_rook(path.king, rook))));
    }
  }

  // The lines in which the reply or the second move is en passant are too few to be worth lanes.
  void add_en_passant_lines(const Position& position, Bitboard double_steps) noexcept {
    add_en_passant_captures(position, 3);
    const Bitboard pawns = placement_of(position).of(Color::white, PieceType::pawn);
    for (const Square to : double_steps & (shift<1>(pawns) | shift<-1>(pawns))) {
      const Move reply = make_move(offset(to, 16), to, MoveTag::double_step);
      add_en_passant_captures(child_of(position, reply), 2);
    }
  }

  void add_en_passant_captures(const Position& position, int depth) noexcept {
    const State& state = state_of(position);
    if (!state.can_take_en_passant) return;
    const Square passed = state.passed_square;
    for (const Square from : en_passant_capturers(placement_of(position), state.mover, passed)) {
      leaves_ += walk(child_of(position, make_move(from, passed, MoveTag::en_passant)), depth - 1);
    }
  }

  static std::uint64_t facts_of(PieceType type) noexcept {
    static constexpr std::uint64_t by_type[] = {
        bit_of(Fact::pawn),
        bit_of(Fact::knight),
        bit_of(Fact::diagonal),
        bit_of(Fact::straight),
        bit_of(Fact::diagonal) | bit_of(Fact::straight),
        bit_of(Fact::king)};
    return by_type[index(type)];
  }

  CHESSRULES_DETAIL_INLINE void add_lane(Bitboard path, Square to, std::uint64_t facts) noexcept {
    if (size_ == kernel_.lanes) continue_in_next_batch();
    batch_.paths[size_] = path.bits();
    batch_.facts[size_++] = facts | first_move_bit_ | bit_of(Fact::to_file, index(to) % 8) |
                            bit_of(Fact::to_rank, index(to) / 8);
  }

  CHESSRULES_DETAIL_NOINLINE void continue_in_next_batch() noexcept {
    flush();
    batch_.first_moves[0] = batch_.first_moves[batch_.first_move_count - 1];
    batch_.first_move_count = 1;
    first_move_bit_ = bit_of(Fact::first_move);
  }

  void flush() noexcept {
    if (size_ == 0) return;
    for (; size_ < kernel_.lanes; ++size_) batch_.paths[size_] = batch_.facts[size_] = 0;
    leaves_ += kernel_.count(batch_);
    size_ = 0;
  }

  Batch batch_;
  Kernel kernel_;
  std::size_t size_ = 0;
  std::uint64_t first_move_bit_ = 0;
  std::uint64_t leaves_ = 0;
};

// NOLINTEND(misc-no-recursion)

inline std::uint64_t count_in_batches(const Position& position, int depth, Kernel kernel) noexcept {
  if (depth < 3) return walk(position, depth);
  // Exchanging the colours changes no count, and spares the kernels a second version for Black.
  const bool black_moves_last = (position.side_to_move() == Color::white) == (depth % 2 == 0);
  return Batcher(kernel).count(black_moves_last ? position : color_flipped(position), depth);
}

}  // namespace chessrules::detail::lanes
