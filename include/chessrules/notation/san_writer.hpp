/// @file
/// Writing moves in algebraic notation.
#pragma once

#include "../rules/position/position.hpp"
#include "letters.hpp"
#include "piece_letters.hpp"
#include "uci.hpp"

#include <cstdint>
#include <optional>

namespace chessrules {

/// A form of algebraic notation. For figurines in any of them, see PieceLetters::figurines().
enum class SanStyle : std::uint8_t {
  standard,        ///< PGN's SAN: `Nf3`, `exd6`, `e8=Q+`, `O-O`, `Qh4#`.
  long_algebraic,  ///< With both squares: `Ng1-f3`, `e5xd6`, `e7-e8=Q+`, `O-O`, `Qd8-h4#`.
  score_sheet,     ///< FIDE's Appendix C: `Nf3`, `exd6 e.p.`, `e8Q+`, `0-0`, `Qh4++`.
};

/// Options of to_san().
struct SanWriteOptions {
  SanStyle style = SanStyle::standard;  ///< The form of notation.
  PieceLetters letters{};               ///< The pieces' letters or figurines.
};

namespace detail {

// As little of `from` as tells it from `rivals`: the file if that will do, else the rank, else
// both.
template <std::size_t N>
constexpr void write_origin(TextBuilder<N>& out, Square from, Bitboard rivals) noexcept {
  if (rivals.empty()) return;
  const bool file_shared = rivals.intersects(Bitboard(file_of(from)));
  const bool rank_shared = rivals.intersects(Bitboard(rank_of(from)));
  if (!file_shared || rank_shared) out << letter_of(file_of(from));
  if (file_shared) out << digit_of(rank_of(from));
}

template <std::size_t N, PositionKind P>
constexpr void write_step(TextBuilder<N>& out, const P& position, Move move,
                          const SanWriteOptions& options) noexcept {
  const PieceType type = mover_of(move);
  const Square from = move.from();
  out << letter_in(options.letters, type);
  if constexpr (PlaysVariants<P>) {
    if (move.dropped()) {
      out << '@' << name(move.to());
      return;
    }
  }
  const bool captures =
      position.board().pieces(opposite(position.side_to_move())).contains(move.to()) ||
      move.kind() == MoveKind::en_passant;
  if (options.style == SanStyle::long_algebraic) {
    out << name(from);
    if (!captures) out << '-';
  } else if (type != PieceType::pawn) {
    write_origin(out, from, Rules<P>::legal_movers(position, type, ~Bitboard(from), move.to()));
  } else if (captures) {
    out << letter_of(file_of(from));
  }
  if (captures) out << 'x';
  out << name(move.to());
  const bool by_hand = options.style == SanStyle::score_sheet;
  if (const std::optional<PieceType> promotion = move.promotion()) {
    if (!by_hand) out << '=';
    out << letter_in(options.letters, *promotion);
  }
  if (by_hand && move.kind() == MoveKind::en_passant) out << " e.p.";
}

// `move` must be legal.
template <PositionKind P>
constexpr MoveString write_san(const P& position, Move move,
                               const SanWriteOptions& options) noexcept {
  MoveString text;
  TextBuilder out(text);
  const bool by_hand = options.style == SanStyle::score_sheet;
  if (move.kind() == MoveKind::castling) {
    const char ring = by_hand ? '0' : 'O';
    out << ring << '-' << ring;
    if (side_of_castling(move) == CastlingSide::queenside) out << '-' << ring;
  } else {
    write_step(out, position, move, options);
  }
  // As on Lichess, any move that leaves a winner is written as mate. In chess only a check can.
  if (position.variant() == ChessVariant::standard && !Rules<P>::gives_check(position, move))
    return text;
  const P next = child_of(position, move);
  if (const std::optional<Outcome> end = next.outcome(); end && end->winner) {
    out << (by_hand ? "++" : "#");
  } else if (next.is_check()) {
    out << '+';
  }
  return text;
}

}  // namespace detail

/// `move` in algebraic notation; by default in PGN's SAN. `position` is the one before the move.
/// Throws BadResultAccess, with the reason, if the move is illegal there.
///
/// The start square is given only as far as is needed to tell the move from other legal ones, and
/// check and mate are marked, after castling too. In chess only a check costs a look at the
/// replies. In a variant, a drop is `N@f3` or `@e4`, and `#` marks every move that ends the game
/// with a winner.
/// @snippet notation.cpp to_san
template <PositionKind P = Position>
[[nodiscard]] constexpr MoveString to_san(const P& position, Move move,
                                          const SanWriteOptions& options = {}) {
  detail::require_legal(position, move);
  return detail::write_san<detail::KindOf<P>>(position, move, options);
}

}  // namespace chessrules
