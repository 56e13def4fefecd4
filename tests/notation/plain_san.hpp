#pragma once

// SAN straight from the PGN standard's words, on the plain generator's list of moves.

#include <string>
#include <vector>

#include "../support/reference.hpp"

namespace reference {

// The other legal moves that take the same kind of piece to the same square.
inline std::vector<Move> rivals_of(const Position& position, const std::vector<Move>& legal,
                                   const Move& move) {
  std::vector<Move> rivals;
  for (const Move& rival : legal) {
    if (rival.to == move.to && rival.from != move.from &&
        position.at(rival.from) == position.at(move.from)) {
      rivals.push_back(rival);
    }
  }
  return rivals;
}

inline std::string san_origin(const Move& move, const std::vector<Move>& rivals) {
  bool file_tells = true;
  bool rank_tells = true;
  for (const Move& rival : rivals) {
    if (file_of(rival.from) == file_of(move.from)) file_tells = false;
    if (rank_of(rival.from) == rank_of(move.from)) rank_tells = false;
  }
  if (rivals.empty()) return "";
  if (file_tells) return square_name(move.from).substr(0, 1);
  return square_name(move.from).substr(rank_tells ? 1 : 0);
}

inline std::string to_san(const Position& position, const std::vector<Move>& legal,
                          const Move& move) {
  std::string text;
  const char type = type_of(position.at(move.from));
  if (move.kind == Kind::castling) {
    text = move.rook > move.from ? "O-O" : "O-O-O";
  } else {
    if (type != 'p') {
      text += piece_of(Side::white, type);
      text += san_origin(move, rivals_of(position, legal, move));
    } else if (is_capture(position, move)) {
      text += square_name(move.from)[0];
    }
    if (is_capture(position, move)) text += 'x';
    text += square_name(move.to);
    if (move.kind == Kind::promotion) text += {'=', piece_of(Side::white, move.promotion)};
  }
  const Position next = after(position, move);
  if (in_check(next, next.turn)) text += legal_moves(next).empty() ? '#' : '+';
  return text;
}

}  // namespace reference
