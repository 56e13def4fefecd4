// Signs that no game can reach a playable position. A position without them may still be
// unreachable, but none that a game can reach is ever refused.
#pragma once

#include "position.hpp"

namespace chessrules::detail {

// Each queen, rook, bishop or knight beyond the starting set was once a pawn.
constexpr Result<void> check_material(const Placement& board, Color color) noexcept {
  const auto beyond = [](Bitboard pieces, int at_start) {
    return pieces.size() > at_start ? pieces.size() - at_start : 0;
  };
  const Bitboard pawns = board.of(color, PieceType::pawn);
  const Bitboard bishops = board.of(color, PieceType::bishop);
  const int promoted =
      beyond(board.of(color, PieceType::queen), 1) + beyond(board.of(color, PieceType::rook), 2) +
      beyond(board.of(color, PieceType::knight), 2) + beyond(bishops & Bitboard::dark(), 1) +
      beyond(bishops & Bitboard::light(), 1);
  if (pawns.size() + promoted <= 8) return {};
  Refusal refusal(ErrorCode::impossible_material, {color, " has ", pawns.size() + promoted});
  return refusal
      .say({promoted == 0 ? " pawns" : " pawns and promoted pieces together",
            ", but a side starts with only 8 pawns."})
      .under("2.2")
      .blaming(promoted == 0 ? pawns : board.of(color));
}

// Takes back moves of the waiting side. Before its move, the mover's king was not in check.
class LastMove {
 public:
  constexpr LastMove(const Placement& board, Color mover) noexcept
      : board_(board), us_(mover), them_(opposite(mover)) {}

  [[nodiscard]] constexpr bool can_be_double_step(Square passed) const noexcept {
    return was_safe(PieceType::pawn, offset(passed, -forward(them_)),
                    offset(passed, forward(them_)), Bitboard());
  }

  [[nodiscard]] constexpr bool can_be_any() const noexcept {
    for (const Square to : board_.of(them_)) {
      const PieceType type = board_.type_at(to);
      if (type != PieceType::pawn && can_be_piece_move(type, to)) return true;
      const bool promoted = can_promote_to(type) && home_rank(us_).contains(to);
      if ((type == PieceType::pawn || promoted) && can_be_pawn_move(to)) return true;
    }
    return can_be_castling(File::g, File::f) || can_be_castling(File::c, File::d);
  }

 private:
  // Whether the king was safe with the piece on `to` back on `from` as a `type`, and a piece that
  // it took back on `taken`.
  [[nodiscard]] constexpr bool was_safe(PieceType type, Square from, Square to,
                                        Bitboard taken) const noexcept {
    Placement before = board_;
    before.toggle(board_.piece_at(to), Bitboard(to));
    before.toggle({them_, type}, Bitboard(from));
    return before.attackers(board_.king(us_), them_, before.occupied() | taken).empty();
  }

  // A capture explains whatever the quiet move does, since the piece taken could only be a shield.
  [[nodiscard]] constexpr bool can_be_piece_move(PieceType type, Square to) const noexcept {
    bool found = false;
    for (const Square from : attacks({them_, type}, to, board_.occupied()) - board_.occupied()) {
      found = found || was_safe(type, from, to, Bitboard(to));
    }
    return found;
  }

  [[nodiscard]] constexpr bool can_be_pawn_move(Square to) const noexcept {
    const Bitboard vacant = ~board_.occupied() - end_ranks;
    const Square behind = offset(to, -forward(them_));
    const Rank rank = relative_rank(them_, rank_of(to));
    if (vacant.contains(behind)) {
      if (was_safe(PieceType::pawn, behind, to, Bitboard())) return true;
      if (rank == Rank::fourth && vacant.contains(offset(behind, -forward(them_))) &&
          can_be_double_step(behind)) {
        return true;
      }
    }
    const bool en_passant = rank == Rank::sixth && vacant.contains(behind) &&
                            vacant.contains(offset(to, forward(them_)));
    bool found = false;
    for (const Square from : pawn_attacks(us_, to) & vacant) {
      found = found || was_safe(PieceType::pawn, from, to, Bitboard(to)) ||
              (en_passant && was_safe(PieceType::pawn, from, to, Bitboard(behind)));
    }
    return found;
  }

  // Castling checks with the rook alone, in Chess960 too.
  [[nodiscard]] constexpr bool can_be_castling(File king_file, File rook_file) const noexcept {
    const Rank home = relative_rank(them_, Rank::first);
    const Bitboard rook = board_.of(PieceType::rook) & Bitboard(make_square(rook_file, home));
    return board_.king(them_) == make_square(king_file, home) && !rook.empty() &&
           board_.attackers(board_.king(us_), them_, board_.occupied()) == rook;
  }

  Placement board_;
  Color us_;
  Color them_;
};

constexpr Result<void> check_last_move(const Position& position) noexcept {
  const Placement& board = Access::placement(position);
  const Color us = position.side_to_move();
  const LastMove last(board, us);
  if (const std::optional<Square> passed = position.double_step_square()) {
    if (last.can_be_double_step(*passed)) return {};
    return Refusal(ErrorCode::impossible_check,
                   {"The check is impossible: ", us, " would have been in check already, before ",
                    opposite(us), "'s double step past ", *passed, "."})
        .under("3.9")
        .blaming(position.is_check() ? position.checkers() : Bitboard(*passed));
  }
  if (!position.is_check() || last.can_be_any()) return {};
  return naming(Refusal(ErrorCode::impossible_check, {"The check is impossible: no move by ",
                                                      opposite(us), " can have given check with "})
                    .under("3.9"),
                board, position.checkers());
}

constexpr Result<void> check_reachable(const Position& position) noexcept {
  for (const Color color : colors) {
    if (const auto fit = check_material(Access::placement(position), color); !fit) return fit;
  }
  return check_last_move(position);
}

}  // namespace chessrules::detail
