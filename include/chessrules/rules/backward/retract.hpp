// Takes back a move without an Undo token, by working out the earlier state from the later one.
#pragma once

#include "../moves/play.hpp"
#include "../position/position.hpp"

#include <cstdint>
#include <optional>

namespace chessrules::detail {

// The state before `move`, but for the pieces' share of the hash and the right that the move used.
constexpr State state_before(const State& later, Move move,
                             std::optional<PieceType> captured) noexcept {
  State state = later;
  // The turn changes and en passant lapses just as they do forwards; only the counters differ.
  state.hash = end_turn(state);
  const bool resets_clock = captured || mover_of(move) == PieceType::pawn;
  const int clock = resets_clock ? 0 : later.halfmove_clock - 1;
  const int number = later.fullmove_number - (state.mover == Color::black ? 1 : 0);
  state.halfmove_clock = static_cast<std::uint16_t>(clock < 0 ? 0 : clock);
  state.fullmove_number = static_cast<std::uint16_t>(number < 1 ? 1 : number);
  return state;
}

// The position with the fewest rights in which `move` is legal and leads to `position`. There must
// be one.
constexpr Position retract(const Position& position, Move move, std::optional<PieceType> captured,
                           std::optional<Square> castling_rook) noexcept {
  Placement board = Access::placement(position);
  State state = state_before(Access::state(position), move, captured);
  NoTracker tracker;
  const BoardUpdater<NoTracker> updater{board, state.hash, tracker};
  const Color us = state.mover;
  if (castling_rook) {
    const CastlingPath path(move.from(), *castling_rook);
    updater.castle(us, path.king_to, path.rook_to, path.king, path.rook);
    state.castlers |= Bitboard(path.king, path.rook);
    state.hash ^= castling_key(Bitboard(path.king, path.rook));
    return Access::assemble<Position>(board, state);
  }
  updater.remove({us, move.promotion().value_or(mover_of(move))}, move.to());
  updater.put({us, mover_of(move)}, move.from());
  if (move.kind() == MoveKind::en_passant) {
    updater.put({opposite(us), PieceType::pawn}, en_passant_victim(move));
    note_double_step(board, state, move.to());
  } else if (captured) {
    updater.put({opposite(us), *captured}, move.to());
  }
  return Access::assemble<Position>(board, state);
}

}  // namespace chessrules::detail
