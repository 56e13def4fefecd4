// Finds Black's legal replies in all the stems of a batch at once. To the portable kernel a set of
// groups is a set of lanes, and the replies are last moves.
#pragma once

#include "portable.hpp"
#include "stems.hpp"

#include <cstddef>

namespace chessrules::detail::lanes::portable {

// An observer of last moves that counts none.
struct ReplyTaker {
  ReplyTable& replies;

  CHESSRULES_DETAIL_INLINE void move(Square from, Square to, Groups groups) const noexcept {
    if (groups != 0) replies.add(from, to, groups);
  }

  CHESSRULES_DETAIL_INLINE void promotion(Square from, Square to, Groups groups) const noexcept {
    move(from, to, groups);
  }

  CHESSRULES_DETAIL_INLINE void castling(const CastlingPath& path, Groups groups) const noexcept {
    if (!replies.pieces().contains(path.king)) return;
    replies.castlings[index(side_of_rook(path.king, path.rook))] = groups;
  }
};

inline void find_replies(const Batch& batch, ReplyTable& replies) noexcept {
  const Stems& stems = batch.stems;
  const Groups used = ~Groups{0} >> (most_groups - batch.groups);
  Boards boards;
  boards.white = {stems.white_pieces(), stems.white.somewhere(), {}, {}};
  boards.black = stems.black_summary({});
  boards.used = used;
  CHESSRULES_DETAIL_UNROLL(1)
  for (std::size_t at = 0; at < 64; ++at) {
    const auto square = static_cast<Square>(at);
    Cell& cell = boards[square];
    cell.empty = ~(stems.white[square] | stems.black[square]);
    cell.black = stems.black[square];
    cell.check_mask = 0;
    cell.straight = stems.straight[square];
    cell.diagonal = stems.diagonal[square];
  }
  for (const Square square : boards.white.pawns) boards[square].pawn = stems.pawns[square];
  for (const Square square : boards.white.knights) boards[square].knight = stems.knights[square];
  for (const Square square : boards.white.king) boards[square].king = stems.king[square];
  boards[*boards.black.king.begin()].empty = used;

  Checks checks;
  checks.find(boards);
  KingDanger danger;
  danger.find(boards, king_squares(boards.black));
  LeafCounter unused;
  ReplyTaker taker{replies};
  const LastMoves<ReplyTaker> moves(boards, checks, unused, taker);
  moves.add_all_pieces(used);
  moves.add_king_moves(boards.black.castling_rooks, used);
}

}  // namespace chessrules::detail::lanes::portable
