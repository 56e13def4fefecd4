#pragma once

// The short way from plain English SAN to a move, which is nearly every move of a PGN file. It
// never gives a reason: whatever it cannot settle goes to the full reader.

#include "../rules/position/position.hpp"
#include "letters.hpp"

#include <cstddef>
#include <string_view>

namespace chessrules::detail {

struct QuickSanTables {
  // The piece that an upper-case letter names; the pawn for any other byte.
  PieceType piece[256]{};
  // The start squares that a byte between the piece and its target leaves possible.
  Bitboard origins[128];

  constexpr QuickSanTables() noexcept {
    for (const PieceType type : piece_types) {
      piece[static_cast<unsigned char>(ascii_upper(letter_of(type)))] = type;
    }
    for (unsigned line = 0; line < 8; ++line) {
      origins['a' + line] = Bitboard(static_cast<File>(line));
      origins['1' + line] = Bitboard(static_cast<Rank>(line));
    }
  }
};

inline constexpr QuickSanTables quick_san_tables;

// The start squares that a pawn move leaves possible, or none if it is not plain. `head` is what
// comes before the target: nothing, or another file and an "x".
CHESSRULES_DETAIL_INLINE constexpr Bitboard quick_pawn_origins(std::string_view head,
                                                               Square to) noexcept {
  const Bitboard own_file(file_of(to));
  if (head.empty()) return own_file;
  if (head.size() != 2 || head[1] != 'x' || !is_file_letter(head[0])) return {};
  return Bitboard(file_named(head[0])) - own_file;
}

// The same where `head` is a piece's letter, then perhaps a file or a rank, then perhaps an "x".
CHESSRULES_DETAIL_INLINE constexpr Bitboard quick_piece_origins(std::string_view head) noexcept {
  const std::size_t size = head.size() - (head.back() == 'x' ? 1 : 0);
  if (size == 1) return Bitboard::all();
  const auto hint = static_cast<unsigned char>(head[1]);
  return size == 2 && hint < 128 ? quick_san_tables.origins[hint] : Bitboard();
}

// Plain SAN that does not end in a square: castling, or a promotion.
template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE constexpr Move quick_special_move(const P& position,
                                                             std::string_view text) noexcept {
  if (spells(text, "O-O")) return legal_castling(position, CastlingSide::kingside);
  if (spells(text, "O-O-O")) return legal_castling(position, CastlingSide::queenside);
  const bool captures = text.size() == 6 && text[1] == 'x';
  if (!is_file_letter(text[0]) || (!captures && text.size() != 4)) return {};
  const std::string_view tail = text.substr(text.size() - 4);
  if (!is_file_letter(tail[0]) || !is_rank_digit(tail[1]) || tail[2] != '=') return {};
  if (captures == (text[0] == tail[0])) return {};
  const Rank seventh = relative_rank(position.side_to_move(), Rank::seventh);
  return legal_step(position, make_square(file_named(text[0]), seventh),
                    square_named(tail[0], tail[1]),
                    quick_san_tables.piece[static_cast<unsigned char>(tail[3])]);
}

// What tolerant parse_san() would give for `text`, or Move{} if that takes more thought.
template <PositionKind P>
CHESSRULES_DETAIL_INLINE constexpr Move quick_san(const P& position,
                                                  std::string_view text) noexcept {
  if (text.size() < 2) return {};
  // '#' and '+' differ in one bit.
  text.remove_suffix((text.back() | 8) == '+' ? 1 : 0);
  const std::size_t size = text.size();
  if (size < 2) return {};
  const char file = text[size - 2];
  const char rank = text[size - 1];
  if (!is_file_letter(file) || !is_rank_digit(rank)) return quick_special_move(position, text);
  const Square to = square_named(file, rank);
  std::string_view head = text;
  head.remove_suffix(2);
  const PieceType type = quick_san_tables.piece[static_cast<unsigned char>(text[0])];
  if constexpr (PlaysVariants<P>) {
    if (head == "@" || head == "P@" || (type != PieceType::pawn && head.substr(1) == "@")) {
      return find_drop(position, type, to).value_or(Move{});
    }
  }
  if (type == PieceType::pawn) {
    return Rules<P>::sole_move(position, PieceType::pawn, quick_pawn_origins(head, to), to);
  }
  return Rules<P>::sole_move(position, type, quick_piece_origins(head), to);
}

}  // namespace chessrules::detail
