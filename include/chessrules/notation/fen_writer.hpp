/// @file
/// Writing Forsyth-Edwards Notation.
#pragma once

#include "../core/fixed_string.hpp"
#include "../rules/seam.hpp"
#include "letters.hpp"

#include <cstdint>
#include <optional>

namespace chessrules {

/// The text of a FEN.
using FenString = FixedString<125>;

/// When a FEN shows the en passant square.
enum class EnPassantForm : std::uint8_t {
  legal,   ///< Only if the capture is legal, so that equal positions have equal FENs.
  always,  ///< After every double step, as the PGN standard of 1994 asks.
  x_fen,   ///< If an enemy pawn stands next to the one that stepped, even a pinned one.
};

/// How a FEN shows a Chess960 position's castling rights. Standard chess always has "KQkq".
enum class CastlingForm : std::uint8_t {
  shredder,  ///< The rooks' files, such as "HAha". A reader can tell that it is Chess960.
  x_fen,     ///< "KQkq", and a file only for an inner rook. Read it with FenOptions::chess960.
};

/// Options of to_fen().
struct FenWriteOptions {
  EnPassantForm en_passant = EnPassantForm::legal;  ///< When the en passant square is shown.
  CastlingForm castling = CastlingForm::shredder;   ///< How Chess960's rights are shown.
};

namespace detail {

// The rook that "K" or "Q" means: the outermost on that side of the king, or else the corner.
constexpr Square outer_rook(const Board& board, Color color, CastlingSide side) noexcept {
  const Bitboard home = home_rank(color);
  Bitboard rooks;
  for (const Square king : board.pieces(color, PieceType::king)) {
    rooks = board.pieces(color, PieceType::rook) & home & wing(king, side);
  }
  const Bitboard choice = rooks.empty() ? home : rooks;
  return side == CastlingSide::kingside ? choice.last() : choice.first();
}

template <std::size_t N>
constexpr void write_fen_board(TextBuilder<N>& out, const Board& board) noexcept {
  for (int rank = 7; rank >= 0; --rank) {
    int next = rank * 8;
    const auto skip_to = [&](int square) {
      if (square > next) out << static_cast<char>('0' + square - next);
      next = square + 1;
    };
    for (const Square square : board.occupied() & Bitboard(static_cast<Rank>(rank))) {
      skip_to(static_cast<int>(square));
      out << letter_of(*board.piece_at(square));
    }
    skip_to((rank + 1) * 8);
    if (rank > 0) out << '/';
  }
}

template <std::size_t N, PositionKind P>
constexpr void write_fen_castling(TextBuilder<N>& out, const P& position,
                                  CastlingForm form) noexcept {
  if (position.castling_rooks().empty()) out << '-';
  const bool by_file = position.is_chess960() && form == CastlingForm::shredder;
  for (const Color color : colors) {
    const Bitboard rooks = position.castling_rooks() & home_rank(color);
    if (rooks.empty()) continue;
    const Square king = position.board().pieces(color, PieceType::king).first();
    for (const CastlingSide side : {CastlingSide::kingside, CastlingSide::queenside}) {
      const Bitboard rook = rooks & wing(king, side);
      if (rook.empty()) continue;
      char letter = side == CastlingSide::kingside ? 'k' : 'q';
      if (by_file || rook.first() != outer_rook(position.board(), color, side)) {
        letter = letter_of(file_of(rook.first()));
      }
      out << (color == Color::white ? ascii_upper(letter) : letter);
    }
  }
}

template <PositionKind P>
constexpr std::optional<Square> shown_en_passant(const P& position, EnPassantForm form) noexcept {
  if (form == EnPassantForm::legal) return position.en_passant_square();
  if (form == EnPassantForm::always) return position.double_step_square();
  return pseudo_legal_en_passant(position);
}

// The four fields that FEN shares with EPD.
template <std::size_t N, PositionKind P>
constexpr void write_fen_fields(TextBuilder<N>& out, const P& position,
                                FenWriteOptions options) noexcept {
  write_fen_board(out, position.board());
  out << (position.side_to_move() == Color::white ? " w " : " b ");
  write_fen_castling(out, position, options.castling);
  const std::optional<Square> passed = shown_en_passant(position, options.en_passant);
  out << ' ' << (passed ? name(*passed) : "-");
}

template <PositionKind P>
constexpr FenString write_fen(const P& position, FenWriteOptions options) noexcept {
  FenString text;
  TextBuilder out(text);
  write_fen_fields(out, position, options);
  (out << ' ').number(static_cast<std::uint64_t>(position.halfmove_clock()));
  (out << ' ').number(static_cast<std::uint64_t>(position.fullmove_number()));
  return text;
}

}  // namespace detail

/// The FEN of `position`. With the default options, parse_fen() gives an equal position back.
/// @snippet notation.cpp to_fen
[[nodiscard]] constexpr FenString to_fen(const Position& position,
                                         FenWriteOptions options = {}) noexcept {
  return detail::write_fen(position, options);
}

}  // namespace chessrules
