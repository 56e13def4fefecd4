#pragma once

// Judges a refusal against the plain board: is what it says true, and are its squares the ones?

#include <chessrules/rules.hpp>
#include <cstdlib>
#include <vector>

#include "../support/reference.hpp"

namespace reference {

class Attempt {
 public:
  Attempt(const Position& position, int from, int to, char promotion)
      : board_(&position),
        us_(position.turn),
        from_(from),
        to_(to),
        promotion_(promotion),
        type_(type_of(position.at(from))),
        king_(king_square(position, us_)),
        files_(std::abs(file_of(to) - file_of(from))),
        ahead_((rank_of(to) - rank_of(from)) * forward(us_)) {}

  [[nodiscard]] bool has_reason(const chessrules::Error& error) const {
    using enum chessrules::ErrorCode;
    const Set blamed = error.squares();
    const auto code = error.code();
    if (code == empty_square) return board_->at(from_) == vacant && blamed == just(from_);
    if (code == not_your_piece) return holds(from_, other(us_)) && blamed == just(from_);
    if (!holds(from_, us_)) return false;
    return is_movement_fault(code, blamed) || is_pawn_fault(code, blamed) ||
           is_king_fault(code, blamed) || is_promotion_fault(code, blamed) ||
           is_castling_fault(code, blamed);
  }

 private:
  using Set = chessrules::Bitboard;
  using Code = chessrules::ErrorCode;

  static Set just(int square) { return Set(static_cast<chessrules::Square>(square)); }

  [[nodiscard]] bool holds(int square, Side side) const {
    return belongs_to(board_->at(square), side);
  }

  [[nodiscard]] Set enemies_attacking(const Position& position, int square) const {
    Set set;
    for (const int attacker : attackers(position, square, other(us_))) set |= just(attacker);
    return set;
  }

  // The pieces after `start` and up to `end`, which share a line.
  [[nodiscard]] Set pieces_along(int start, int end) const {
    const auto sign = [](int number) { return number == 0 ? 0 : number / std::abs(number); };
    const int step =
        sign(file_of(end) - file_of(start)) + (8 * sign(rank_of(end) - rank_of(start)));
    Set pieces;
    for (int square = start; square != end;) {
      square += step;
      if (board_->at(square) != vacant) pieces |= just(square);
    }
    return pieces;
  }

  // Whether the piece could go that way on some board.
  [[nodiscard]] bool has_the_shape() const {
    if (type_ == 'p') return (ahead_ == 1 && files_ <= 1) || (ahead_ == 2 && files_ == 0);
    Position alone;
    alone.put(from_, board_->at(from_));
    return attacks(alone, from_, to_);
  }

  [[nodiscard]] int alongside() const { return square_at(file_of(to_), rank_of(from_)); }

  [[nodiscard]] bool pawn_aims_at_nothing() const {
    return type_ == 'p' && ahead_ == 1 && files_ == 1 && board_->at(to_) == vacant;
  }

  [[nodiscard]] bool is_en_passant() const {
    return pawn_aims_at_nothing() && board_->skipped == to_;
  }

  [[nodiscard]] bool pawn_has_moved() const {
    return rank_of(from_) != home_rank(us_) + forward(us_);
  }

  // Whether the move would be legal if kings were ordinary pieces.
  [[nodiscard]] bool fits() const {
    if (from_ == to_ || holds(to_, us_) || !has_the_shape()) return false;
    if (type_ != 'p') return attacks(*board_, from_, to_);
    if (files_ == 1) return holds(to_, other(us_)) || is_en_passant();
    return pieces_along(from_, to_).empty() && (ahead_ == 1 || !pawn_has_moved());
  }

  [[nodiscard]] Set checkers_afterwards() const {
    Position next = *board_;
    if (is_en_passant()) next.put(alongside(), vacant);
    next.put(to_, next.at(from_));
    next.put(from_, vacant);
    return enemies_attacking(next, type_ == 'k' ? to_ : king_);
  }

  [[nodiscard]] bool is_movement_fault(Code code, Set blamed) const {
    switch (code) {
      case Code::null_move: return from_ == to_ && blamed == just(from_);
      case Code::own_piece_on_target: return holds(to_, us_) && blamed == just(to_);
      case Code::not_how_piece_moves:
        return !has_the_shape() && blamed == (just(from_) | just(to_));
      case Code::path_blocked:
        return has_the_shape() && (type_ == 'b' || type_ == 'r' || type_ == 'q') &&
               !blamed.empty() && blamed == pieces_along(from_, to_) - just(to_);
      default: return false;
    }
  }

  [[nodiscard]] bool is_pawn_fault(Code code, Set blamed) const {
    if (type_ != 'p') return false;
    switch (code) {
      case Code::pawn_moves_backward: return ahead_ < 0 && blamed == (just(from_) | just(to_));
      case Code::pawn_blocked:
        return files_ == 0 && has_the_shape() && blamed.size() == 1 &&
               blamed.intersects(pieces_along(from_, to_));
      case Code::pawn_past_first_move:
        return files_ == 0 && ahead_ == 2 && pawn_has_moved() && blamed == just(from_);
      case Code::pawn_nothing_to_capture:
        return pawn_aims_at_nothing() && !is_en_passant() && blamed == just(to_);
      case Code::en_passant_expired:
        return pawn_aims_at_nothing() && !is_en_passant() && blamed == just(alongside()) &&
               rank_of(from_) == home_rank(us_) + (4 * forward(us_)) &&
               board_->at(alongside()) == piece_of(other(us_), 'p');
      default: return false;
    }
  }

  [[nodiscard]] bool is_king_fault(Code code, Set blamed) const {
    if (!fits() || blamed.empty()) return false;
    const Set now = enemies_attacking(*board_, king_);
    const Set then = checkers_afterwards();
    if (type_ == 'k') return code == Code::king_into_attack && blamed == then;
    Position lifted = *board_;
    lifted.put(from_, vacant);
    switch (code) {
      case Code::check_unanswered: return now.size() == 1 && blamed == now && then.intersects(now);
      case Code::double_check_unanswered:
        return now.size() > 1 && blamed == now && then.intersects(now);
      case Code::pinned:
        return blamed == enemies_attacking(lifted, king_) - now && then.intersects(blamed);
      case Code::en_passant_uncovers_king:
        return is_en_passant() && blamed == then && !then.intersects(now);
      default: return false;
    }
  }

  [[nodiscard]] bool is_promotion_fault(Code code, Set blamed) const {
    const bool named = promotion_ != vacant;
    if (code == Code::promotion_without_pawn) return named && type_ != 'p' && blamed == just(from_);
    if (type_ != 'p' || !fits() || !checkers_afterwards().empty() || blamed != just(to_))
      return false;
    if (rank_of(to_) != home_rank(other(us_))) return code == Code::promotion_too_early && named;
    if (!named) return code == Code::promotion_missing;
    return code == Code::promotion_wrong_piece && (promotion_ == 'k' || promotion_ == 'p');
  }

  // The rook with the right that the drag asks for, or -1.
  [[nodiscard]] int castling_rook() const {
    if (board_->chess960 || file_of(to_) == 0 || file_of(to_) == 7)
      return board_->has_right(to_) ? to_ : -1;
    const int corner = square_at(to_ > from_ ? 7 : 0, rank_of(to_));
    return board_->has_right(corner) ? corner : -1;
  }

  [[nodiscard]] bool is_castling_fault(Code code, Set blamed) const {
    const int home = home_rank(us_);
    const bool asked = board_->at(to_) == piece_of(us_, 'r') || (!board_->chess960 && files_ == 2);
    if (type_ != 'k' || rank_of(from_) != home || rank_of(to_) != home || !asked) return false;
    const int rook = castling_rook();
    if (rook < 0) return code == Code::castling_without_right && blamed.intersects(just(from_));
    const int king_to = square_at(rook > from_ ? 6 : 2, home);
    const int rook_to = square_at(rook > from_ ? 5 : 3, home);
    if (blamed.empty()) return false;
    if (code == Code::castling_blocked) {
      return blamed == (pieces_along(from_, king_to) | pieces_along(rook, rook_to)) - just(from_) -
                           just(rook);
    }
    if (code == Code::castling_out_of_check) return blamed == enemies_attacking(*board_, from_);
    if (code == Code::castling_into_check) {
      const Move castling{.from = from_, .to = king_to, .kind = Kind::castling, .rook = rook};
      return blamed == enemies_attacking(after(*board_, castling), king_to);
    }
    bool crosses = false;
    for (int square = square_at(0, home); square <= square_at(7, home); ++square) {
      const bool crossed = (square - from_) * (king_to - square) > 0;
      crosses = crosses || (crossed && blamed == enemies_attacking(*board_, square));
    }
    return code == Code::castling_through_check && crosses;
  }

  const Position* board_;
  Side us_;
  int from_;
  int to_;
  char promotion_;
  char type_;
  int king_;
  int files_;
  int ahead_;
};

}  // namespace reference
