/// @file
/// What the last moves of a perft do: captures, checks, mates and the like.
#pragma once

#include "../rules/position/internals.hpp"
#include "count.hpp"
#include "walk.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules {

/// How many of a perft's sequences end with each kind of move. The definitions are those that
/// reproduce the tables of the Chess Programming Wiki.
/// @snippet perft.cpp statistics
struct PerftStatistics {
  PerftCount captures;           ///< Captures, en passant among them.
  PerftCount en_passant;         ///< Captures en passant.
  PerftCount castles;            ///< Castling moves.
  PerftCount promotions;         ///< Promotions; each choice of piece is a move.
  PerftCount checks;             ///< Checks of every kind, mates among them.
  PerftCount discovered_checks;  ///< Checks, but not mates, by one piece alone that did not move.
  PerftCount double_checks;      ///< Checks, but not mates, by two pieces.
  PerftCount checkmates;         ///< Mates.

  /// Whether every field is equal.
  [[nodiscard]] constexpr bool operator==(const PerftStatistics&) const noexcept = default;
};

namespace detail {

inline constexpr std::size_t statistics_columns = 9;
using StatisticsCounts = Counts<statistics_columns>;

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

  [[nodiscard]] constexpr StatisticsCounts counts() const noexcept {
    return {{PerftCount(moves), PerftCount(captures), PerftCount(en_passant), PerftCount(castles),
             PerftCount(promotions), PerftCount(checks), PerftCount(discovered_checks),
             PerftCount(double_checks), PerftCount(checkmates)}};
  }
};

constexpr PerftStatistics statistics_of(const StatisticsCounts& counts) noexcept {
  const auto& column = counts.column;
  return {column[1], column[2], column[3], column[4], column[5], column[6], column[7], column[8]};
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

  CHESSRULES_DETAIL_NOINLINE constexpr void look_for_check(Move move) noexcept {
    const Position child = child_of(*position_, move);
    const Bitboard checkers = child.checkers();
    if (checkers.empty()) return;
    ++kinds_->checks;
    const Square striker = tag_of(move) == MoveTag::castling
                               ? path_of(move, state_of(*position_).castlers).rook_to
                               : move.to();
    if (!child.has_legal_move()) {
      ++kinds_->checkmates;
    } else if (several(checkers)) {
      ++kinds_->double_checks;
    } else if (!checkers.contains(striker)) {
      ++kinds_->discovered_checks;
    }
  }

  const Position* position_;
  MoveKinds* kinds_;
  Bitboard prey_;
  CheckSquares checks_;
};

// NOLINTNEXTLINE(misc-no-recursion): no deeper than max_perft_depth.
constexpr void count_kinds(const Position& position, int depth, MoveKinds& kinds) noexcept {
  if (depth == 0) {
    ++kinds.moves;
  } else if (depth == 1) {
    generate(placement_of(position), state_of(position), KindSink(position, kinds));
  } else {
    for (const Move move : position.legal_moves()) {
      count_kinds(child_of(position, move), depth - 1, kinds);
    }
  }
}

}  // namespace detail
}  // namespace chessrules
