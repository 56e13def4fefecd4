#pragma once

// The definition of an un-move, applied by brute force: set up each earlier board, and ask the
// plain generator whether it is playable and has a move to the position.

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <vector>

#include "../support/reference.hpp"

namespace reference {

struct Predecessor {
  Position position;  // with the fewest rights that allow the move, and the later counters
  Move move;
  char captured = vacant;  // in lower case
};

// Article 9.2.3.
inline bool is_same_position(const Position& one, const Position& other) {
  const auto en_passant = [](const Position& position) {
    return can_take_en_passant(position) ? position.skipped : std::nullopt;
  };
  return one.board == other.board && one.turn == other.turn && one.rights == other.rights &&
         en_passant(one) == en_passant(other);
}

// Whether the right of the rook on `rook` fits the board.
inline bool right_fits(const Position& position, int rook) {
  const Side side = rank_of(rook) == 0 ? Side::white : Side::black;
  const int king = king_square(position, side);
  const bool standard = file_of(king) == 4 && (file_of(rook) == 0 || file_of(rook) == 7);
  return position.at(rook) == piece_of(side, 'r') && rank_of(king) == rank_of(rook) &&
         (standard || position.chess960);
}

// For a board that has both kings.
inline bool is_playable(const Position& position) {
  for (int square = 0; square < 64; ++square) {
    const bool on_end_rank = rank_of(square) == 0 || rank_of(square) == 7;
    if (on_end_rank && type_of(position.at(square)) == 'p') return false;
    if (position.has_right(square) && !right_fits(position, square)) return false;
  }
  if (const auto skipped = position.skipped) {
    const Side waiting = other(position.turn);
    const int step = 8 * forward(waiting);
    if (rank_of(*skipped) != home_rank(waiting) + (2 * forward(waiting)) ||
        position.at(*skipped + step) != piece_of(waiting, 'p') || position.at(*skipped) != vacant ||
        position.at(*skipped - step) != vacant) {
      return false;
    }
  }
  return !in_check(position, other(position.turn));
}

class EarlierBoards {
 public:
  explicit EarlierBoards(const Position& later) : later_(later), us_(other(later.turn)) {
    for (int to = 0; to < 64; ++to) {
      for (int from = 0; belongs_to(later.at(to), us_) && from < 64; ++from) {
        if (later.at(from) != vacant) continue;
        try_move(from, to, later.at(to));
        if (type_of(later.at(to)) != 'p' && type_of(later.at(to)) != 'k') {
          try_move(from, to, piece_of(us_, 'p'));
        }
      }
    }
    for (int king = 0; king < 8; ++king) {
      for (int rook = 0; rook < 8; ++rook) {
        try_castling(square_at(king, home_rank(us_)), square_at(rook, home_rank(us_)));
      }
    }
  }

  [[nodiscard]] const std::vector<Predecessor>& found() const { return found_; }

 private:
  [[nodiscard]] Position with_turn_back() const {
    Position earlier = later_;
    earlier.turn = us_;
    earlier.skipped.reset();
    return earlier;
  }

  void try_move(int from, int to, char piece) {
    Position earlier = with_turn_back();
    earlier.put(to, vacant);
    earlier.put(from, piece);
    // Only to save time: a pawn goes at most two squares, and any other piece where it attacks.
    const bool is_near =
        std::abs(file_of(to) - file_of(from)) <= 1 && std::abs(rank_of(to) - rank_of(from)) <= 2;
    if (type_of(piece) == 'p' ? !is_near : !attacks(earlier, from, to)) return;
    try_board(earlier, vacant);
    for (const char type : std::string_view("pnbrq")) {
      Position with_victim = earlier;
      with_victim.put(to, piece_of(other(us_), type));
      try_board(with_victim, type);
    }
    if (const int beside = square_at(file_of(to), rank_of(from)); earlier.at(beside) == vacant) {
      earlier.put(beside, piece_of(other(us_), 'p'));
      earlier.skipped = to;
      try_board(earlier, 'p');
    }
  }

  void try_castling(int king, int rook) {
    const int king_to = square_at(rook > king ? 6 : 2, home_rank(us_));
    const int rook_to = square_at(rook > king ? 5 : 3, home_rank(us_));
    Position earlier = with_turn_back();
    if (earlier.at(king_to) != piece_of(us_, 'k') || earlier.at(rook_to) != piece_of(us_, 'r')) {
      return;
    }
    earlier.put(king_to, vacant);
    earlier.put(rook_to, vacant);
    if (king == rook || earlier.at(king) != vacant || earlier.at(rook) != vacant) return;
    earlier.put(king, piece_of(us_, 'k'));
    earlier.put(rook, piece_of(us_, 'r'));
    earlier.grant_right(rook);
    try_board(earlier, vacant);
  }

  void try_board(const Position& earlier, char captured) {
    if (!is_playable(earlier)) return;
    for (const Move& move : legal_moves(earlier)) {
      if (is_same_position(after(earlier, move), later_)) {
        found_.push_back({earlier, move, captured});
      }
    }
  }

  Position later_;
  Side us_;
  std::vector<Predecessor> found_;
};

// At most eight pawns and pieces beyond the starting set, for each side.
inline bool has_reachable_material(const Position& position) {
  return std::ranges::all_of(std::array{Side::white, Side::black}, [&](Side side) {
    const auto beyond = [&](char type, int at_start, std::optional<int> shade = {}) {
      int count = 0;
      for (int square = 0; square < 64; ++square) {
        const bool on_shade = !shade || (file_of(square) + rank_of(square)) % 2 == *shade;
        if (position.at(square) == piece_of(side, type) && on_shade) ++count;
      }
      return (std::max)(count - at_start, 0);
    };
    return beyond('p', 0) + beyond('n', 2) + beyond('b', 1, 0) + beyond('b', 1, 1) +
               beyond('r', 2) + beyond('q', 1) <=
           8;
  });
}

}  // namespace reference
