// Walks to the positions four plies from the end, and fills batches for a kernel.
#pragma once

#include "../../rules/position/internals.hpp"
#include "../../rules/position/symmetry.hpp"
#include "../move_window.hpp"
#include "../walk.hpp"
#include "batch.hpp"
#include "outline.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

struct TargetFacts {
  std::uint64_t of[64]{};

  constexpr TargetFacts() noexcept {
    for (std::size_t to = 0; to < 64; ++to)
      of[to] = bit_of(Fact::to_file, to % 8) | bit_of(Fact::to_rank, to / 8);
  }
};

inline constexpr TargetFacts target_facts;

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

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): a Batch is written before it is read.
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
    if (depth <= 4) return call_in_own_frame<add_tree_to>(*this, position, depth);
    for (MoveWindow moves(position); moves.advance();) {
      for (const Move move : moves) descend(child_of(position, move), depth - 1);
    }
  }

  static void add_tree_to(Batcher& batcher, const Position& position, int depth) noexcept {
    batcher.add_tree(position, depth);
  }

  void add_tree(const Position& position, int depth) noexcept {
    batch_.board = placement_of(position);
    batch_.castlers = state_of(position).castlers;
    if (depth == 3) {
      add_first_move(position);  // As if White had passed.
    } else {
      for (const Move move : position.legal_moves()) add_first_move(child_of(position, move));
    }
    flush();
  }

  // `position` is the one after it.
  CHESSRULES_DETAIL_NOINLINE void add_first_move(const Position& position) noexcept {
    if (batch_.first_move_count == most_first_moves) flush();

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
    add_pawn_moves<8>(single);
    add_pawn_moves<16>(twice & Bitboard(Rank::fourth));
    add_pawn_moves<7>(shift<7>(pawns) & victims);
    add_pawn_moves<9>(shift<9>(pawns) & victims);
  }

  template <int Step>
  void add_pawn_moves(Bitboard targets) noexcept {
    constexpr bool captures = is_diagonal<Step>;
    constexpr std::uint64_t facts = captures ? bit_of(Fact::pawn_capture) : 0;
    const auto path_to = [](Square to) {
      const Square from = offset(to, -Step);
      return captures ? Bitboard(from) : Bitboard(from, offset(to, -8), to);
    };
    constexpr Bitboard last_rank(Rank::eighth);
    add_lanes(PieceType::pawn, targets - last_rank, path_to, facts);
    if (!targets.intersects(last_rank)) return;
    for (const PieceType type : promotion_choices) {
      add_lanes(type, targets & last_rank, path_to, facts);
    }
  }

  void add_piece_moves(const Placement& board, const ReplySink& replies) noexcept {
    add_moves_of<PieceType::knight>(board, replies);
    add_moves_of<PieceType::bishop>(board, replies);
    add_moves_of<PieceType::rook>(board, replies);
    add_moves_of<PieceType::queen>(board, replies);
    add_moves_of<PieceType::king>(board, replies);
  }

  template <PieceType Type>
  void add_moves_of(const Placement& board, const ReplySink& replies) noexcept {
    constexpr Piece piece{Color::white, Type};
    const Bitboard open = ~board.of(Color::white) | replies.targets;
    for (const Square from : board.of(Color::white, Type)) {
      Bitboard targets = attacks(piece, from, board.occupied());
      if (const Bitboard may_leave = targets & replies.origins) {
        targets = attacks(piece, from, board.occupied() - may_leave);
      }
      add_lanes(Type, targets & open,
                [from](Square to) { return Bitboard(from) | between(from, to); });
    }
  }

  void add_castlings(const Position& position, const ReplySink& replies) noexcept {
    const Placement& board = placement_of(position);
    for (const Square rook :
         state_of(position).castlers & board.of(Color::white, PieceType::rook)) {
      const CastlingPath path(board.king(Color::white), rook);
      const Bitboard obstacles = path.must_be_empty() & board.occupied();
      if (several(obstacles) || !(obstacles - replies.origins).empty()) continue;
      add_lanes(
          PieceType::king, Bitboard(path.king_to),
          [&](Square /*to*/) { return path.must_be_empty() | Bitboard(path.king, rook); },
          bit_of(Fact::castling, index(side_of_rook(path.king, rook))));
    }
  }

  // The lines in which the reply or the second move is en passant are too few to be worth lanes.
  void add_en_passant_lines(const Position& position, Bitboard double_steps) noexcept {
    add_en_passant_captures(position, 3);
    const Bitboard pawns = placement_of(position).of(Color::white, PieceType::pawn);
    const Bitboard beside_a_pawn = shift<1>(pawns) | shift<-1>(pawns);
    for (const Square to : (double_steps & beside_a_pawn)) {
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
  template <class PathTo>
  CHESSRULES_DETAIL_INLINE void add_lanes(PieceType type, Bitboard targets, PathTo path_to,
                                          std::uint64_t facts = 0) noexcept {
    facts |= facts_of(type) | bit_of(Fact::first_move, batch_.first_move_count - 1);
    std::size_t lane = size_;
    for (const Square to : targets) {
      batch_.paths[lane] = path_to(to).bits();
      batch_.facts[lane++] = facts | target_facts.of[index(to)];
    }
    size_ = lane;
    batch_.arrivals[index(type)] |= targets;
    if (size_ < kernel_.lanes) return;
    continue_in_next_batch();
    batch_.arrivals[index(type)] = targets;
  }

  // The spare lanes are the start of the next batch, in which their first move is number 0.
  CHESSRULES_DETAIL_NOINLINE void continue_in_next_batch() noexcept {
    leaves_ += kernel_.count(batch_);
    size_ -= kernel_.lanes;
    constexpr std::uint64_t first_move = bit_of(Fact::first_move);
    for (std::size_t lane = 0; lane < size_; ++lane) {
      batch_.paths[lane] = batch_.paths[kernel_.lanes + lane];
      batch_.facts[lane] = (batch_.facts[kernel_.lanes + lane] % first_move) | first_move;
    }
    batch_.first_moves[0] = batch_.first_moves[batch_.first_move_count - 1];
    batch_.first_move_count = 1;
    for (Bitboard& squares : batch_.arrivals) squares = {};
  }

  void flush() noexcept {
    if (size_ != 0) {
      for (; size_ < kernel_.lanes; ++size_) batch_.paths[size_] = batch_.facts[size_] = 0;
      leaves_ += kernel_.count(batch_);
    }
    size_ = batch_.first_move_count = 0;
    for (Bitboard& squares : batch_.arrivals) squares = {};
  }

  Batch batch_;
  Kernel kernel_;
  std::size_t size_ = 0;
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
