// Walks to the positions two plies from the end, and hands them to a kernel in batches.
#pragma once

#include "../../rules/internals.hpp"
#include "../../rules/symmetry.hpp"
#include "../move_window.hpp"
#include "../walk.hpp"
#include "row.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

inline constexpr std::size_t widest = 8;
inline constexpr std::size_t batch_size = 64;

// By PieceType: all ones in the words that hold a black piece of that type.
struct BlackPieces {
  Row of[6]{};

  constexpr BlackPieces() noexcept {
    constexpr Row::Word kinds[6][2] = {
        {Row::pawns, Row::pawns},       {Row::knights, Row::knights},
        {Row::diagonal, Row::diagonal}, {Row::straight, Row::straight},
        {Row::diagonal, Row::straight}, {Row::kings, Row::kings}};
    for (std::size_t type = 0; type < 6; ++type) {
      for (const Row::Word word : {Row::black, kinds[type][0], kinds[type][1]}) {
        of[type].words[word] = ~std::uint64_t{0};
      }
    }
  }
};

inline constexpr BlackPieces black_pieces;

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
  // The generator's sink three plies from the end. It makes rows straight from Black's moves.
  struct RowMaker {
    Batcher* batcher;
    const Position* position;
    const Row* row;

    CHESSRULES_DETAIL_INLINE void piece_moves(MoveTag tag, Square from, Bitboard targets) const {
      Row before = *row;
      if (tag == MoveTag::king) before.words[Row::castlers] &= home_rank(Color::white).bits();
      for (const Square to : targets) batcher->add(before, static_cast<PieceType>(tag), from, to);
    }

    CHESSRULES_DETAIL_INLINE void pawn_moves(MoveTag tag, int step, Bitboard targets) const {
      if (tag == MoveTag::double_step) {
        const Bitboard pawns = position->board().pieces(Color::white, PieceType::pawn);
        const Bitboard beside_a_pawn = targets & (shift<1>(pawns) | shift<-1>(pawns));
        for (const Square to : beside_a_pawn) special(make_move(offset(to, -step), to, tag));
        targets ^= beside_a_pawn;
      }
      for (const Square to : targets) batcher->add(*row, PieceType::pawn, offset(to, -step), to);
    }

    void promotions(int step, Bitboard targets) const {
      for (const Square to : targets) {
        for (const PieceType type : promotion_choices) {
          batcher->add(*row, type, offset(to, -step), to);
        }
      }
    }

    CHESSRULES_DETAIL_NOINLINE void special(Move move) const {
      batcher->add(child_of(*position, move));
    }

    [[nodiscard]] static bool done() noexcept { return false; }
  };

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
  void descend(const Position& position, int depth) noexcept {
    if (depth == 3) return add_children(position);
    for (MoveWindow moves(position); moves.advance();) {
      for (const Move move : moves) descend(child_of(position, move), depth - 1);
    }
  }

  // Out of line, so that its variables do not swell the frame of every ply.
  CHESSRULES_DETAIL_NOINLINE void add_children(const Position& position) noexcept {
    const Row row = row_of(position);
    generate(placement_of(position), state_of(position), RowMaker{this, &position, &row});
  }

  // Adds the row in which `from` is empty and a black piece of `type` stands on `to`.
  CHESSRULES_DETAIL_INLINE void add(const Row& before, PieceType type, Square from,
                                    Square to) noexcept {
    const std::uint64_t untouched = ~Bitboard(from, to).bits();
    const std::uint64_t arrival = Bitboard(to).bits();
    Row after;
    for (std::size_t word = 0; word < 8; ++word) {
      after.words[word] =
          (before.words[word] & untouched) | (black_pieces.of[index(type)].words[word] & arrival);
    }
    add(after);
  }

  void add(const Position& position) noexcept {
    if (state_of(position).can_take_en_passant) leaves_ += replies_to_en_passant(position);
    add(row_of(position));
  }

  CHESSRULES_DETAIL_INLINE void add(const Row& row) noexcept {
    rows_[size_++] = row;
    if (size_ == batch_size) flush();
  }

  // Too rare to be worth a place in the lanes.
  CHESSRULES_DETAIL_NOINLINE static std::uint64_t replies_to_en_passant(
      Position position) noexcept {
    const Square passed = state_of(position).passed_square;
    std::uint64_t replies = 0;
    for (const Square from : en_passant_capturers(placement_of(position), Color::white, passed)) {
      replies += walk(child_of(position, make_move(from, passed, MoveTag::en_passant)), 1);
    }
    return replies;
  }

  CHESSRULES_DETAIL_NOINLINE void flush() noexcept {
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
