// What a legal move does to a position, and how to take it back.
#pragma once

#include "../generation/king_safety.hpp"
#include "../position/state.hpp"
#include "../position/zobrist.hpp"
#include "../setup/setup.hpp"
#include "castling.hpp"
#include "move.hpp"

#include <cstdint>

namespace chessrules::detail {

// Changes the pieces, and keeps the hash and the tracker in step with them.
template <class Tracker>
struct BoardUpdater {
  Placement& board;
  std::uint64_t& hash;
  Tracker& tracker;

  CHESSRULES_DETAIL_INLINE constexpr void put(Piece piece, Square square) const noexcept {
    board.toggle(piece, Bitboard(square));
    hash ^= piece_key(piece, square);
    tracker.put(piece, square);
  }

  CHESSRULES_DETAIL_INLINE constexpr void remove(Piece piece, Square square) const noexcept {
    board.toggle(piece, Bitboard(square));
    hash ^= piece_key(piece, square);
    tracker.remove(piece, square);
  }

  CHESSRULES_DETAIL_INLINE constexpr void slide(Piece piece, Square from,
                                                Square to) const noexcept {
    board.toggle(piece, Bitboard(from, to));
    hash ^= piece_key(piece, from) ^ piece_key(piece, to);
    tracker.remove(piece, from);
    tracker.put(piece, to);
  }

  // Both leave before either lands, since in Chess960 they may change places.
  constexpr void castle(Color color, Square king, Square rook, Square king_to,
                        Square rook_to) const noexcept {
    remove({color, PieceType::king}, king);
    remove({color, PieceType::rook}, rook);
    put({color, PieceType::king}, king_to);
    put({color, PieceType::rook}, rook_to);
  }
};

CHESSRULES_DETAIL_INLINE constexpr void count_ply(State& state) noexcept {
  unsigned clock = state.halfmove_clock + 1U;
  unsigned number = state.fullmove_number + index(state.mover);
  if ((clock | number) > max_move_counter) [[unlikely]] {
    clock = clock > max_move_counter ? max_move_counter : clock;
    number = number > max_move_counter ? max_move_counter : number;
  }
  state.halfmove_clock = static_cast<std::uint16_t>(clock);
  state.fullmove_number = static_cast<std::uint16_t>(number);
}

// Returns the new hash and leaves the old one in `state`, so that a move can go on in a register.
[[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr std::uint64_t end_turn(State& state) noexcept {
  std::uint64_t hash = state.hash ^ zobrist.black_to_move;
  if (state.can_take_en_passant) [[unlikely]] {
    hash ^= en_passant_key(state.passed_square);
  }
  state.can_take_en_passant = false;
  state.passed_square = State::no_double_step;
  count_ply(state);
  state.mover = opposite(state.mover);
  return hash;
}

// Notes that the side that is no longer to move has just passed `square` in a double step.
CHESSRULES_DETAIL_INLINE constexpr void note_double_step(const Placement& board, State& state,
                                                         Square square) noexcept {
  state.passed_square = square;
  const Bitboard pawns = board.of(state.mover, PieceType::pawn);
  if (!en_passant_attackers(state.mover, pawns, square).empty() &&
      !en_passant_capturers(board, state.mover, square).empty()) [[unlikely]] {
    state.can_take_en_passant = true;
    state.hash ^= en_passant_key(square);
  }
}

// Moves the pieces for castling, promotion or en passant, once any piece on the target is gone.
// These are rare, and kept out of line so that the rest of play() stays small.
template <class Tracker>
CHESSRULES_DETAIL_NOINLINE constexpr void play_special(Placement& board, State& state,
                                                       Tracker& tracker, Move move,
                                                       Bitboard castlers) noexcept {
  const BoardUpdater<Tracker> updater{board, state.hash, tracker};
  const Color us = opposite(state.mover);
  if (tag_of(move) == MoveTag::castling) {
    const CastlingPath path = path_of(move, castlers);
    updater.castle(us, path.king, path.rook, path.king_to, path.rook_to);
    return;
  }
  state.halfmove_clock = 0;
  updater.remove({us, PieceType::pawn}, move.from());
  updater.put({us, move.promotion().value_or(PieceType::pawn)}, move.to());
  if (tag_of(move) == MoveTag::en_passant) {
    updater.remove({state.mover, PieceType::pawn}, en_passant_victim(move));
  }
}

// Returns the type of the piece that stood on the target. No king is ever taken, so a king means
// that it was empty.
template <class Tracker>
CHESSRULES_DETAIL_INLINE constexpr PieceType play(Placement& board, State& state, Tracker& tracker,
                                                  Move move) noexcept {
  const Color us = state.mover;
  const Color them = opposite(us);
  const Square from = move.from();
  const Square to = move.to();
  const MoveTag tag = tag_of(move);
  const Bitboard castlers = state.castlers;
  std::uint64_t hash = end_turn(state);
  const BoardUpdater<Tracker> updater{board, hash, tracker};

  if (castlers.intersects(Bitboard(from, to))) [[unlikely]] {
    state.castlers = remaining_castlers(castlers, Bitboard(from, to), board.of(PieceType::king));
    hash ^= castling_key(castlers ^ state.castlers);
  }
  PieceType captured = PieceType::king;
  if (board.of(them).contains(to)) {
    captured = board.type_at(to);
    updater.remove({them, captured}, to);
    state.halfmove_clock = 0;
  }
  if (tag <= MoveTag::king) [[likely]] {
    updater.slide({us, static_cast<PieceType>(tag)}, from, to);
    // A mask, as a processor cannot guess whether a pawn moves.
    state.halfmove_clock &= static_cast<std::uint16_t>((0U - index(tag)) >> 16U);
    state.hash = hash;
  } else if (tag == MoveTag::double_step) {
    updater.slide({us, PieceType::pawn}, from, to);
    state.halfmove_clock = 0;
    state.hash = hash;
    note_double_step(board, state, static_cast<Square>((index(from) + index(to)) / 2));
  } else {
    state.hash = hash;
    play_special(board, state, tracker, move, castlers);
  }
  return captured;
}

// take_back() for castling, promotion or en passant, but for any piece taken on the target.
template <class Tracker>
CHESSRULES_DETAIL_NOINLINE constexpr void take_back_special(Placement& board, const State& before,
                                                            Tracker& tracker, Move move) noexcept {
  std::uint64_t unused_hash = 0;
  const BoardUpdater<Tracker> updater{board, unused_hash, tracker};
  const Color us = before.mover;
  if (tag_of(move) == MoveTag::castling) {
    const CastlingPath path = path_of(move, before.castlers);
    updater.castle(us, path.king_to, path.rook_to, path.king, path.rook);
    return;
  }
  updater.remove({us, move.promotion().value_or(PieceType::pawn)}, move.to());
  updater.put({us, PieceType::pawn}, move.from());
  if (tag_of(move) == MoveTag::en_passant) {
    updater.put({opposite(us), PieceType::pawn}, en_passant_victim(move));
  }
}

// Puts the pieces back as they stood when `before` held. `captured` is what play() returned.
template <class Tracker>
CHESSRULES_DETAIL_INLINE constexpr void take_back(Placement& board, const State& before,
                                                  Tracker& tracker, Move move,
                                                  PieceType captured) noexcept {
  std::uint64_t unused_hash = 0;
  const BoardUpdater<Tracker> updater{board, unused_hash, tracker};
  const Color us = before.mover;
  const MoveTag tag = tag_of(move);
  if (tag <= MoveTag::double_step) [[likely]] {
    const auto type = tag == MoveTag::double_step ? PieceType::pawn : static_cast<PieceType>(tag);
    updater.slide({us, type}, move.to(), move.from());
  } else {
    take_back_special(board, before, tracker, move);
  }
  if (captured != PieceType::king) updater.put({opposite(us), captured}, move.to());
}

}  // namespace chessrules::detail
