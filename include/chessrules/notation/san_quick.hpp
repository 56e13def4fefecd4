// The short way from plain English SAN to a move, which is nearly every move of a PGN file. It
// never gives a reason: whatever it cannot settle goes to the full reader.
#pragma once

#include "../rules/find_move.hpp"
#include "letters.hpp"

#include <cstddef>
#include <string_view>

namespace chessrules::detail {

struct QuickSanTables {
  // The piece that an upper-case letter names; the pawn for any other byte.
  PieceType piece[256]{};
  // The start squares that a byte between the piece and its target leaves possible.
  Bitboard origins[128];
  // What each piece attacks from each square of an empty board.
  Bitboard reach_of[6][64];

  constexpr QuickSanTables() noexcept {
    for (const PieceType type : piece_types) {
      piece[static_cast<unsigned char>(ascii_upper(letter_of(type)))] = type;
    }
    for (unsigned line = 0; line < 8; ++line) {
      origins['a' + line] = Bitboard(static_cast<File>(line));
      origins['1' + line] = Bitboard(static_cast<Rank>(line));
    }
    for (const Square from : ~Bitboard()) {
      reach_of[index(PieceType::knight)][index(from)] = knight_attacks(from);
      reach_of[index(PieceType::bishop)][index(from)] = bishop_reach(from);
      reach_of[index(PieceType::rook)][index(from)] = rook_reach(from);
      reach_of[index(PieceType::queen)][index(from)] = bishop_reach(from) | rook_reach(from);
      reach_of[index(PieceType::king)][index(from)] = king_attacks(from);
    }
  }
};

inline constexpr QuickSanTables quick_san_tables;

// Whether the mover's king, then on `king`, is safe after a move that is not en passant.
CHESSRULES_DETAIL_INLINE constexpr bool is_safe_step(const Placement& board, Color us, Square king,
                                                     Square from, Square to) noexcept {
  const Bitboard blockers = (board.occupied() - Bitboard(from)) | Bitboard(to);
  const Bitboard enemies = board.of(opposite(us)) - Bitboard(to);
  const Bitboard leapers = (pawn_attacks(us, king) & board.of(PieceType::pawn)) |
                           (knight_attacks(king) & board.of(PieceType::knight)) |
                           (king_attacks(king) & board.of(PieceType::king));
  if (leapers.intersects(enemies)) return false;
  for (const Square sniper : board.snipers(king, opposite(us)) & enemies) {
    if (!between(king, sniper).intersects(blockers)) return false;
  }
  return true;
}

// `head` is what comes before the target: nothing, or a file and an "x".
CHESSRULES_DETAIL_INLINE constexpr Move quick_pawn_move(const Placement& board, const State& state,
                                                        std::string_view head, Square to) noexcept {
  const Color us = state.mover;
  const Bitboard pawns = board.of(us, PieceType::pawn);
  if (end_ranks.contains(to)) return {};
  Square from = offset(to, -forward(us));
  MoveTag tag = MoveTag::pawn;
  if (head.empty()) {
    const bool double_step =
        (Bitboard(relative_rank(us, Rank::third)) - board.occupied()).contains(from);
    from = offset(from, double_step ? -forward(us) : 0);
    tag = double_step ? MoveTag::double_step : MoveTag::pawn;
    if (!pawns.contains(from) || board.occupied().contains(to)) return {};
  } else {
    if (head.size() != 2 || head[1] != 'x' || !is_file_letter(head[0])) return {};
    from = make_square(file_named(head[0]), rank_of(from));
    if (!(pawn_attacks(opposite(us), to) & pawns).contains(from)) return {};
    if (!board.of(opposite(us)).contains(to))
      return legal_step(board, state, from, to, std::nullopt);
  }
  return is_safe_step(board, us, board.king(us), from, to) ? make_move(from, to, tag) : Move{};
}

// `head` is what comes before the target: the piece's letter, then perhaps a file or a rank, then
// perhaps an "x".
CHESSRULES_DETAIL_INLINE constexpr Move quick_piece_move(const Placement& board, Color us,
                                                         PieceType type, std::string_view head,
                                                         Square to) noexcept {
  Bitboard movers = board.of(us, type);
  const std::size_t size = head.size() - (head.back() == 'x' ? 1 : 0);
  if (size != 1) {
    const auto hint = static_cast<unsigned char>(head[1]);
    if (size != 2 || hint >= 128) return {};
    movers &= quick_san_tables.origins[hint];
  }
  movers &= quick_san_tables.reach_of[index(type)][index(to)];
  if (movers.empty() || board.of(us).contains(to)) return {};
  // Seldom are more than two in line with the target, so two ways are tried and no attacks found.
  const Square low = movers.first();
  const Square high = movers.last();
  const bool low_is_free = !between(to, low).intersects(board.occupied());
  const bool high_is_free = !between(to, high).intersects(board.occupied());
  const Square from = low_is_free ? low : high;
  const int free_ways = (low_is_free ? 1 : 0) + (high_is_free ? 1 : 0) - (low == high ? 1 : 0);
  if (free_ways != 1 || movers != Bitboard(low, high)) return {};
  const Square king = type == PieceType::king ? to : board.king(us);
  return is_safe_step(board, us, king, from, to) ? make_move(from, to, plain_tag(type)) : Move{};
}

// Plain SAN that does not end in a square: castling, or a promotion.
CHESSRULES_DETAIL_NOINLINE constexpr Move quick_special_move(const Placement& board,
                                                             const State& state,
                                                             std::string_view text) noexcept {
  if (text == "O-O") return legal_castling(board, state, CastlingSide::kingside);
  if (text == "O-O-O") return legal_castling(board, state, CastlingSide::queenside);
  const bool captures = text.size() == 6 && text[1] == 'x';
  if (!is_file_letter(text[0]) || (!captures && text.size() != 4)) return {};
  const std::string_view tail = text.substr(text.size() - 4);
  if (!is_file_letter(tail[0]) || !is_rank_digit(tail[1]) || tail[2] != '=') return {};
  if (captures == (text[0] == tail[0])) return {};
  const Square from = make_square(file_named(text[0]), relative_rank(state.mover, Rank::seventh));
  return legal_step(board, state, from, square_named(tail[0], tail[1]),
                    quick_san_tables.piece[static_cast<unsigned char>(tail[3])]);
}

// What tolerant parse_san() would give for `text`, or Move{} if that takes more thought.
template <class Tracker>
CHESSRULES_DETAIL_INLINE constexpr Move quick_san(const BasicPosition<Tracker>& position,
                                                  std::string_view text) noexcept {
  const Placement& board = Access::placement(position);
  const State& state = Access::state(position);
  if (text.size() < 2) return {};
  // '#' and '+' differ in one bit.
  text.remove_suffix((text.back() | 8) == '+' ? 1 : 0);
  const std::size_t size = text.size();
  if (size < 2) return {};
  const char file = text[size - 2];
  const char rank = text[size - 1];
  if (!is_file_letter(file) || !is_rank_digit(rank)) {
    return quick_special_move(board, state, text);
  }
  const Square to = square_named(file, rank);
  std::string_view head = text;
  head.remove_suffix(2);
  const PieceType type = quick_san_tables.piece[static_cast<unsigned char>(text[0])];
  if (type == PieceType::pawn) return quick_pawn_move(board, state, head, to);
  return quick_piece_move(board, state.mover, type, head, to);
}

}  // namespace chessrules::detail
