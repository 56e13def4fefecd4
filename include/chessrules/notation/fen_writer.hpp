/// @file
/// Writing Forsyth-Edwards Notation.
#pragma once

#include "../core/fixed_string.hpp"
#include "../rules/seam.hpp"
#include "fen_dialect.hpp"
#include "letters.hpp"

#include <concepts>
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
  /// Whether the two move counters are written. Without them, the text is EPD's first four fields.
  bool counters = true;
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

// A "~" follows each piece on `promoted`.
template <std::size_t N>
constexpr void write_fen_board(TextBuilder<N>& out, const Board& board,
                               Bitboard promoted = {}) noexcept {
  for (int rank = 7; rank >= 0; --rank) {
    int next = rank * 8;
    const auto skip_to = [&](int square) {
      if (square > next) out << static_cast<char>('0' + square - next);
      next = square + 1;
    };
    for (const Square square : board.occupied() & Bitboard(static_cast<Rank>(rank))) {
      skip_to(static_cast<int>(square));
      out << letter_of(*board.piece_at(square));
      if (promoted.contains(square)) out << '~';
    }
    skip_to((rank + 1) * 8);
    if (rank > 0) out << '/';
  }
}

// The castling right that a letter means; none for a dash. Only in Chess960 do "K" and "Q" go by
// the board.
constexpr Bitboard castling_rook_named(char letter, const Board& board, bool chess960) noexcept {
  const char lower = ascii_lower(letter);
  const Color color = lower == letter ? Color::black : Color::white;
  if (is_file_letter(lower)) return home_rank(color) & Bitboard(file_named(lower));
  if (lower != 'k' && lower != 'q') return {};
  if (!chess960) return home_rank(color) & Bitboard(lower == 'k' ? File::h : File::a);
  const CastlingSide side = lower == 'k' ? CastlingSide::kingside : CastlingSide::queenside;
  return Bitboard(outer_rook(board, color, side));
}

// The rights need not fit the board, but only those on ranks 1 and 8 have letters.
template <std::size_t N>
constexpr void write_fen_castling(TextBuilder<N>& out, const Board& board, Bitboard rooks,
                                  bool chess960, CastlingForm form) noexcept {
  rooks &= end_ranks;
  if (rooks.empty()) out << '-';
  const bool in_corners = (rooks - Bitboard(File::a) - Bitboard(File::h)).empty();
  const bool by_file = chess960 ? form == CastlingForm::shredder : !in_corners;
  for (const Color color : colors) {
    const auto in_case = [color](char lower) {
      return color == Color::white ? ascii_upper(lower) : lower;
    };
    for (Bitboard rest = rooks & home_rank(color); !rest.empty(); rest -= Bitboard(rest.last())) {
      char letter = in_case(letter_of(file_of(rest.last())));
      for (const char side : {in_case('q'), in_case('k')}) {
        if (!by_file && castling_rook_named(side, board, chess960).contains(rest.last()))
          letter = side;
      }
      out << letter;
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
  if constexpr (FenDialect<P>::has_extras) {
    FenDialect<P>::write_board(out, position);
  } else {
    write_fen_board(out, position.board());
  }
  out << (position.side_to_move() == Color::white ? " w " : " b ");
  write_fen_castling(out, position.board(), position.castling_rooks(), position.is_chess960(),
                     options.castling);
  const std::optional<Square> passed = shown_en_passant(position, options.en_passant);
  out << ' ' << (passed ? name(*passed) : "-");
  if constexpr (FenDialect<P>::has_extras) FenDialect<P>::write_field(out, position);
}

template <std::size_t N>
constexpr void write_fen_counters(TextBuilder<N>& out, int halfmove_clock,
                                  int fullmove_number) noexcept {
  for (const std::int64_t counter : {halfmove_clock, fullmove_number}) {
    out << ' ';
    if (counter < 0) out << '-';
    out.number(static_cast<std::uint64_t>(counter < 0 ? -counter : counter));
  }
}

template <PositionKind P>
constexpr FixedString<FenDialect<P>::longest_written> write_fen(const P& position,
                                                                FenWriteOptions options) noexcept {
  FixedString<FenDialect<P>::longest_written> text;
  TextBuilder out(text);
  write_fen_fields(out, position, options);
  if (options.counters)
    write_fen_counters(out, position.halfmove_clock(), position.fullmove_number());
  return text;
}

}  // namespace detail

/// The FEN of `position`. With the default options, parse_fen() gives an equal position back.
/// @snippet notation.cpp to_fen
[[nodiscard]] constexpr FenString to_fen(const Position& position,
                                         FenWriteOptions options = {}) noexcept {
  return detail::write_fen(position, options);
}

/// The FEN of any Setup, which parse_setup() reads back.
///
/// The en passant square is written as it stands, whatever the options say. FEN has no letter for a
/// castling right off ranks 1 and 8, and only Chess960's for one outside the corners.
/// @snippet notation.cpp parse_setup
template <std::same_as<Setup> AnySetup>
[[nodiscard]] constexpr FenString to_fen(const AnySetup& setup,
                                         FenWriteOptions options = {}) noexcept {
  FenString text;
  detail::TextBuilder out(text);
  detail::write_fen_board(out, setup.board);
  out << (setup.side_to_move == Color::white ? " w " : " b ");
  detail::write_fen_castling(out, setup.board, setup.castling_rooks, setup.chess960,
                             options.castling);
  out << ' ' << (setup.en_passant_square ? name(*setup.en_passant_square) : "-");
  if (options.counters)
    detail::write_fen_counters(out, setup.halfmove_clock, setup.fullmove_number);
  return text;
}

}  // namespace chessrules
