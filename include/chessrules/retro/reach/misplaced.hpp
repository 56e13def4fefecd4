// Words the reason why a census has suspects, from as few men as still give some.
#pragma once

#include "census.hpp"

namespace chessrules::detail::proof_game {

// "pawn on b2", "rooks on a1 and c1", or "pieces on c1, b2 and d2".
inline Refusal& say_pieces(Refusal& refusal, const Placement& board, Bitboard squares) noexcept {
  const PieceType type = board.type_at(squares.first());
  refusal.say({(squares - board.of(type)).empty() ? name(type) : "piece"});
  return say_squares(refusal, squares);
}

CHESSRULES_DETAIL_COLD inline Error misplaced(const Position& position, const Start& start) {
  const Placement& board = placement_of(position);
  const Bitboard pawns = board.of(PieceType::pawn);
  Bitboard men =
      unmoved_pieces(position) | (pawns - Bitboard(Rank::fourth) - Bitboard(Rank::fifth));
  if (take_census(position, start, men).suspects.empty()) men = board.occupied();
  // The pawns go first, since a piece on the first rank makes a shorter fence.
  for (const Bitboard group : {pawns, ~pawns}) {
    men = (men - group) | needed_among(men & group, [&](Bitboard some) {
            return !take_census(position, start, (men - group) | some).suspects.empty();
          });
  }
  const Census census = take_census(position, start, men);
  const auto [color, type] = board.piece_at(census.suspects.first());
  const bool lacks_pawns = spare_pawns(census.of(color), start.position, color) < 0;
  const Bitboard suspects =
      lacks_pawns ? promoted_suspects(board, census.of(color), color) : census.suspects;
  if (lacks_pawns && men.empty()) {
    const Phrase words = " has more pawns and promoted pieces than it had pawns at the start.";
    return refute(ErrorCode::impossible_material, {color, words}).blaming(census.suspects);
  }
  Refusal refusal =
      refute(ErrorCode::impossible_placement, {several(suspects) ? "One of the " : "The "});
  say_pieces(refusal, board, suspects).blaming(census.suspects | men);
  // A side that is kept whole only shows how little it has lost.
  const Bitboard theirs = board.of(opposite(color));
  const bool is_whole = several(theirs) && (theirs - men).empty();
  const Bitboard fence = men - suspects - (is_whole ? theirs : Bitboard());
  if (fence.empty()) return refusal.say({" can never have come to that square."});
  const Bitboard range = Walls().region(type, suspects);
  if (lacks_pawns) {
    refusal.say({" was not promoted, as too few pawns are missing, and cannot have passed the "});
  } else if (census.is_out_of_order) {
    refusal.say({" can never have passed another, shut in as they are by the "});
  } else if (can_promote_to(type) && suspects == (board.of(color, type) & range) &&
             suspects.size() > (start.position.board().pieces(color, type) & range).size()) {
    refusal.say({" must have been a pawn, but no promoted piece can have got there past the "});
  } else {
    refusal.say({" can never have passed the "});
  }
  return say_pieces(refusal, board, fence).say({is_whole ? ", for lack of captures." : "."});
}

}  // namespace chessrules::detail::proof_game
