/// @file
/// Pieces that can never mate, wherever they stand.
#pragma once

#include "../kind/kind.hpp"

namespace chessrules {
namespace detail {

constexpr bool lacks_mating_material(const Placement& board, Color color) noexcept {
  const Bitboard ours = board.of(color) - board.of(PieceType::king);
  if (ours.empty()) return true;
  if (!board.of(PieceType::pawn).empty() || ours.intersects(board.straight_sliders())) return false;

  const Bitboard knights = board.of(PieceType::knight);
  const Bitboard bishops = board.of(PieceType::bishop);
  if (!knights.empty()) {
    return ours == knights && !several(knights) && bishops.empty() &&
           board.of(PieceType::rook).empty();
  }
  return on_one_color(bishops);
}

}  // namespace detail

/// Whether the kinds of pieces on the board alone prove that `color` can never win. In chess, it
/// has a bare king; or one knight, against nothing but queens; or bishops, where all the bishops on
/// the board share a square colour and the other side has no pawn or knight.
///
/// In three-check, a bare king is too little to win. In horde, a few white pieces are, by Lichess's
/// rule. In atomic, the cases are a bare king; a rook, bishops of one colour or up to two knights
/// against a bare king; bishops against one bishop of the other colour; and locked pawns.
///
/// In antichess and giveaway, a side cannot win if it has a bishop that can never be taken and that
/// its own pawns cannot shut in, or if it has the one of two lone knights that cannot be taken.
/// Suicide has both cases if the other side has no pawn. In the other variants, no material is too
/// little.
///
/// False proves nothing: for standard chess, see can_mate(). In the variants it overlooks two
/// mates, as Lichess does: the horde's knight and bishops of one colour against a bare king, and
/// bishops among locked pawns in atomic. A game's draws do not rest on those two.
/// @snippet can_mate.cpp material
template <PositionKind P>
[[nodiscard]] constexpr bool has_insufficient_material(const P& position, Color color) noexcept {
  if (!detail::Rules<P>::lacks_material(position, color)) return false;
  // A position may be set up as won in a way that no move gives, such as a check by two bishops.
  const std::optional<Outcome> end = position.outcome();
  return !end || end->winner != color;
}

}  // namespace chessrules
