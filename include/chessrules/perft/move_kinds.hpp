// Sorts the last moves of a perft into captures, checks and the like, one position at a time.
#pragma once

#include "../rules/position/internals.hpp"

#include <cstdint>

namespace chessrules::detail {

// In the order of PerftStatistics, which has their definitions.
struct MoveKinds {
  std::uint64_t moves = 0;
  std::uint64_t captures = 0;
  std::uint64_t en_passant = 0;
  std::uint64_t castles = 0;
  std::uint64_t promotions = 0;
  std::uint64_t checks = 0;
  std::uint64_t discovered_checks = 0;
  std::uint64_t double_checks = 0;
  std::uint64_t checkmates = 0;

  friend constexpr bool operator==(const MoveKinds&, const MoveKinds&) noexcept = default;
};

// Plays a legal move, and counts it under each kind of check that it is.
CHESSRULES_DETAIL_NOINLINE constexpr void add_any_check(MoveKinds& kinds, const Position& position,
                                                        Move move) noexcept {
  const Position child = child_of(position, move);
  const Bitboard checkers = child.checkers();
  if (checkers.empty()) return;
  ++kinds.checks;
  const Square striker = tag_of(move) == MoveTag::castling
                             ? path_of(move, state_of(position).castlers).rook_to
                             : move.to();
  if (!child.has_legal_move()) {
    ++kinds.checkmates;
  } else if (several(checkers)) {
    ++kinds.double_checks;
  } else if (!checkers.contains(striker)) {
    ++kinds.discovered_checks;
  }
}

// A sink for the generator that counts whole sets of moves, and plays only those that may check.
class KindSink {
 public:
  constexpr KindSink(const Position& position, MoveKinds& kinds) noexcept
      : position_(&position),
        kinds_(&kinds),
        prey_(position.board().pieces(opposite(position.side_to_move()))),
        checks_(placement_of(position), position.side_to_move()) {}

  constexpr void piece_moves(MoveTag tag, Square from, Bitboard targets) noexcept {
    count(targets, 1);
    targets &= checks_.for_piece(tag, from);
    for (const Square to : targets) look_for_check(make_move(from, to, tag));
  }

  constexpr void pawn_moves(MoveTag tag, int step, Bitboard targets) noexcept {
    count(targets, 1);
    targets &= checks_.for_pawns(step);
    for (const Square to : targets) look_for_check(make_move(offset(to, -step), to, tag));
  }

  constexpr void promotions(int step, Bitboard targets) noexcept {
    count(targets, 4);
    for (const Square to : targets) {
      for (const PieceType type : promotion_choices) {
        ++kinds_->promotions;
        look_for_check(make_move(offset(to, -step), to, promotion_tag(type)));
      }
    }
  }

  constexpr void special(Move move) noexcept {
    ++kinds_->moves;
    if (tag_of(move) == MoveTag::castling) {
      ++kinds_->castles;
    } else {
      ++kinds_->captures;
      ++kinds_->en_passant;
    }
    look_for_check(move);
  }

  [[nodiscard]] static constexpr bool done() noexcept { return false; }

 private:
  constexpr void count(Bitboard targets, std::uint64_t moves_each) noexcept {
    kinds_->moves += moves_each * static_cast<std::uint64_t>(targets.size());
    kinds_->captures += moves_each * static_cast<std::uint64_t>((targets & prey_).size());
  }

  constexpr void look_for_check(Move move) noexcept { add_any_check(*kinds_, *position_, move); }

  const Position* position_;
  MoveKinds* kinds_;
  Bitboard prey_;
  CheckSquares checks_;
};

// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
constexpr void add_walk(MoveKinds& kinds, const Position& position, int depth) noexcept {
  if (depth == 0) {
    ++kinds.moves;
  } else if (depth == 1) {
    generate(placement_of(position), state_of(position), KindSink(position, kinds));
  } else {
    for (const Move move : position.legal_moves()) {
      add_walk(kinds, child_of(position, move), depth - 1);
    }
  }
}

}  // namespace chessrules::detail
