/// @file
/// From a move to its index in a network's policy, and back.
#pragma once

#include "../rules/position/position.hpp"
#include "scheme.hpp"

#include <cstddef>
#include <initializer_list>
#include <optional>

namespace chessrules {
namespace detail {

// What turns the two squares of a move by `mover` into White's, and back.
constexpr unsigned policy_flip(Color mover) noexcept { return index(mover) * ((64 * 56) + 56); }

CHESSRULES_DETAIL_NOINLINE constexpr std::size_t special_policy_index(
    const Position& position, Move move, PolicyScheme scheme) noexcept {
  const PolicyTables& tables = tables_of(scheme);
  if (const std::optional<PieceType> type = move.promotion())
    return tables.promotions[index(file_of(move.from()))][index(file_of(move.to()))][index(*type)];
  const bool names_rook = scheme == PolicyScheme::leela || position.is_chess960();
  const Square to = names_rook ? path_of(move, castlers_of(position)).rook : move.to();
  return tables
      .plain[((64 * index(move.from())) + index(to)) ^ policy_flip(position.side_to_move())];
}

// `move` must be legal. `flip` is the mover's policy_flip().
CHESSRULES_DETAIL_INLINE constexpr std::size_t policy_index_of(const Position& position, Move move,
                                                               PolicyScheme scheme,
                                                               unsigned flip) noexcept {
  if (tag_of(move) >= MoveTag::castling) [[unlikely]]
    return special_policy_index(position, move, scheme);
  return tables_of(scheme).plain[(move.bits() & 0xfffU) ^ flip];
}

CHESSRULES_DETAIL_COLD constexpr Error bad_policy_index(
    std::size_t place, std::initializer_list<Phrase> reason) noexcept {
  return Refusal(ErrorCode::invalid_policy_index, {"The policy index ", place}).say(reason);
}

}  // namespace detail

/// The index of `move` in `scheme`. Each legal move of a position has its own. Throws
/// BadResultAccess if the move is illegal.
/// @snippet policy.cpp index
[[nodiscard]] constexpr std::size_t policy_index(const Position& position, Move move,
                                                 PolicyScheme scheme) {
  detail::require_legal(position, move);
  return detail::policy_index_of(position, move, scheme,
                                 detail::policy_flip(position.side_to_move()));
}

/// The legal move whose policy_index() is `index`, or why there is none. Any number is safe to
/// pass.
/// @snippet policy.cpp index
[[nodiscard]] constexpr Result<Move> policy_move(const Position& position, std::size_t index,
                                                 PolicyScheme scheme) noexcept {
  if (index >= policy_size(scheme))
    return detail::bad_policy_index(index, {" is not below ", policy_size(scheme), "."});
  const detail::PolicyTables& tables = detail::tables_of(scheme);
  const detail::PolicyTables::Entry entry = tables.entries[index];
  if (entry.squares == 0) return detail::bad_policy_index(index, {" leads off the board."});
  const unsigned flip = detail::policy_flip(position.side_to_move());
  const auto from = static_cast<Square>((entry.squares ^ flip) / 64);
  const auto to = static_cast<Square>((entry.squares ^ flip) % 64);
  std::optional<PieceType> promotion;
  if (entry.promotion != 0) {
    promotion = std::optional(static_cast<PieceType>(entry.promotion));
  } else if (detail::end_ranks.contains(to) &&
             position.board().pieces(PieceType::pawn).contains(from)) {
    promotion = std::optional(tables.implied_promotion);
  }
  const Result<Move> move = detail::find_drag(position, from, to, promotion);
  // A drag can mean castling in two ways, of which a scheme has one.
  if (move && move->kind() == MoveKind::castling) {
    const std::size_t own = detail::special_policy_index(position, *move, scheme);
    if (own != index)
      return detail::bad_policy_index(index, {" is not castling's, which is ", own, "."});
  }
  return move;
}

}  // namespace chessrules
