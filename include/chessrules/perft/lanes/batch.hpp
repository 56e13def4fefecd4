// What the lane kernels share: the positions two plies from the end, and the walk that finds them.
#pragma once

#include "../../rules/position.hpp"
#include "../../rules/symmetry.hpp"
#include "../walk.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

inline constexpr std::size_t widest = 8;
inline constexpr std::size_t batch_size = 128;

// A position as the kernels read it: one cache line.
struct alignas(64) Row {
  std::uint64_t white;
  std::uint64_t black;
  std::uint64_t pawns;
  std::uint64_t knights;
  std::uint64_t diagonal;  // Bishops and queens.
  std::uint64_t straight;  // Rooks and queens.
  std::uint64_t kings;
  std::uint64_t castlers;
};

// One way to castle. Rights are only ever lost, so the root's routes serve its whole tree.
struct Route {
  std::uint64_t king = 0;
  std::uint64_t rook = 0;  // None if the root lacks this right.
  std::uint64_t king_to = 0;
  std::uint64_t rook_to = 0;
  std::uint64_t must_be_empty = 0;
  std::uint64_t must_be_safe = 0;
};

struct Routes {
  Route of[2][2];  // By Color and CastlingSide.

  explicit Routes(const Position& root) noexcept {
    for (const Square rook : root.castling_rooks()) {
      const Color color = rank_of(rook) == Rank::first ? Color::white : Color::black;
      const CastlingPath path(root.king_square(color), rook);
      of[index(color)][index(side_of_rook(path.king, rook))] = {
          .king = Bitboard(path.king).bits(),
          .rook = Bitboard(rook).bits(),
          .king_to = Bitboard(path.king_to).bits(),
          .rook_to = Bitboard(path.rook_to).bits(),
          .must_be_empty = path.must_be_empty().bits(),
          .must_be_safe = (path.king_walk() | Bitboard(path.king)).bits()};
    }
  }
};

// Counts two plies below each of `size` rows, White to move, but for White's en passant captures.
// Rows of zeros must follow, up to a multiple of `widest`.
using BatchCounter = std::uint64_t (*)(const Row* rows, std::size_t size, const Routes& routes);

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): rows are written before they are read.
class Batcher {
 public:
  Batcher(const Position& root, BatchCounter counter) noexcept : routes_(root), counter_(counter) {}

  // `depth` is 2 or more, and White is to move two plies from the end.
  std::uint64_t count(const Position& root, int depth) noexcept {
    if (depth == 2) {
      add(root);
    } else {
      descend(root, depth);
    }
    flush();
    return leaves_;
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
  void descend(const Position& position, int depth) noexcept {
    for (const Move move : position.legal_moves()) {
      if (depth == 3) {
        add(child_of(position, move));
      } else {
        descend(child_of(position, move), depth - 1);
      }
    }
  }

  CHESSRULES_DETAIL_INLINE void add(const Position& position) noexcept {
    const Placement& men = Access::men(position);
    const State& state = Access::state(position);
    rows_[size_++] = {men.of(Color::white).bits(),    men.of(Color::black).bits(),
                      men.of(PieceType::pawn).bits(), men.of(PieceType::knight).bits(),
                      men.diagonal_sliders().bits(),  men.straight_sliders().bits(),
                      men.of(PieceType::king).bits(), state.castlers.bits()};
    if (state.can_take_en_passant) leaves_ += replies_to_en_passant(position);
    if (size_ == batch_size) flush();
  }

  // Too rare to be worth a place in the lanes.
  CHESSRULES_DETAIL_NOINLINE static std::uint64_t replies_to_en_passant(
      Position position) noexcept {
    const Square passed = Access::state(position).passed_square;
    std::uint64_t replies = 0;
    for (const Square from : en_passant_capturers(Access::men(position), Color::white, passed)) {
      replies += walk(child_of(position, make_move(from, passed, MoveTag::en_passant)), 1);
    }
    return replies;
  }

  void flush() noexcept {
    for (std::size_t place = size_; place % widest != 0; ++place) rows_[place] = {};
    leaves_ += counter_(rows_, size_, routes_);
    size_ = 0;
  }

  Row rows_[batch_size];
  Routes routes_;
  BatchCounter counter_;
  std::size_t size_ = 0;
  std::uint64_t leaves_ = 0;
};

inline std::uint64_t count_in_batches(const Position& position, int depth,
                                      BatchCounter counter) noexcept {
  if (depth < 2) return walk(position, depth);
  // Exchanging the colours changes no count, and spares the kernels a second version for Black.
  const bool white_moves_last_but_one =
      (position.side_to_move() == Color::white) == (depth % 2 == 0);
  const Position root = white_moves_last_but_one ? position : color_flipped(position);
  return Batcher(root, counter).count(root, depth);
}

}  // namespace chessrules::detail::lanes
