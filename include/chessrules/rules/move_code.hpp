// Reading a move's stable code back.
#pragma once

#include "why_not.hpp"

#include <concepts>
#include <cstdint>

namespace chessrules::detail {

template <std::same_as<std::uint16_t> Code>
constexpr Result<Move> decode_move(const Placement& board, const State& state, Code code) noexcept {
  if (code == 0) return no_move_at_all();
  const auto from = static_cast<Square>((unsigned{code} >> 6U) & 63U);
  const auto to = static_cast<Square>(code & 63U);
  const unsigned special = unsigned{code} >> 12U;
  Move move = step_between(board, from, to);
  if (special == castling_code) {
    move = make_move(from, to, MoveTag::castling);
  } else if (special > index(PieceType::queen)) {
    return Refusal(ErrorCode::invalid_move_code, {code, " is not the code of a move."});
  } else if (special != 0) {
    move = make_move(from, to, promotion_tag(static_cast<PieceType>(special)));
  }
  if (is_legal(board, state, move)) return move;
  return why_not(board, state, move);
}

}  // namespace chessrules::detail
