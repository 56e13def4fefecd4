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

  CHESSRULES_DETAIL_INLINE Lanes move(Square from, Square to, Groups groups) const noexcept {
    if (groups != 0) replies.add(from, to, groups);
    return 0;
  }

  CHESSRULES_DETAIL_INLINE Lanes promotion(Square from, Square to, Groups groups) const noexcept {
    return move(from, to, groups);
  }

  CHESSRULES_DETAIL_INLINE Lanes castling(const CastlingPath& path, Groups groups) const noexcept {
    if (!replies.pieces().contains(path.king)) return 0;
    replies.castlings[index(side_of_rook(path.king, path.rook))] = groups;
    return 0;
  }
};

inline void find_replies(const Batch& batch, ReplyTable& replies) noexcept {
  const Stems& stems = batch.stems;
  const Groups used = ~Groups{0} >> (most_groups - batch.groups);
  Boards boards;
  boards.white = {stems.white_kinds(), {}, {}};
  boards.black = stems.black_outline({});
  boards.used = used;
  CHESSRULES_DETAIL_UNROLL(1)
  for (std::size_t at = 0; at < 64; ++at) {
    const auto square = static_cast<Square>(at);
    Cell& cell = boards[square];
    cell.empty = ~(stems.white[square] | stems.black[square]);
    cell.black = stems.black[square];
    cell.answers = 0;
    cell.straight = stems.straight[square];
    cell.diagonal = stems.diagonal[square];
  }
  for (const Square square : boards.white.pawns) boards[square].pawn = stems.pawns[square];
  for (const Square square : boards.white.knights) boards[square].knight = stems.knights[square];
  for (const Square square : boards.white.king) boards[square].king = stems.king[square];
  boards[*boards.black.king.begin()].empty = used;

  Checks checks;
  Dangers dangers;
  dangers.find(boards, king_squares(boards.black));
  ReplyTaker taker{replies};
  count_moves(boards, checks.find(boards), used, taker);
}

}  // namespace chessrules::detail::lanes::portable
