// What makes a Setup playable.
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"
#include "../kind/kind.hpp"
#include "../moves/castling.hpp"
#include "../moves/play.hpp"
#include "../position/access.hpp"
#include "setup.hpp"

#include <cstdint>

namespace chessrules::detail {

constexpr Result<void> check_king_count(const Placement& board, Color color) noexcept {
  const Bitboard kings = board.of(color, PieceType::king);
  if (kings.empty()) return Refusal(ErrorCode::missing_king, {color, " has no king."}).under("2.2");
  if (!several(kings)) return {};
  return Refusal(ErrorCode::too_many_kings, {color, " has ", kings.size(), " kings."})
      .under("2.2")
      .blaming(kings);
}

constexpr Result<void> check_pawn_ranks(const Placement& board) noexcept {
  const Bitboard stray = board.of(PieceType::pawn) & end_ranks;
  if (stray.empty()) return {};
  return Refusal(ErrorCode::pawn_on_end_rank,
                 {"There is a pawn on ", stray.first(), ", but no pawn can stand on rank 1 or 8."})
      .under("3.7")
      .blaming(stray);
}

// Each side must have one king.
constexpr Result<void> check_kings_apart(const Placement& board) noexcept {
  if (!king_attacks(board.king(Color::white)).contains(board.king(Color::black))) return {};
  return Refusal(ErrorCode::kings_touch,
                 {"The kings on ", board.king(Color::white), " and ", board.king(Color::black),
                  " touch, which kings never may."})
      .under("3.9")
      .blaming(board.of(PieceType::king));
}

// The side that is waiting must have one king.
constexpr Result<void> check_waiting_king(const Placement& board, Color mover) noexcept {
  const Color waiting = opposite(mover);
  const Bitboard checkers =
      board.attackers(board.king(waiting), mover, board.occupied()) - board.of(PieceType::king);
  if (checkers.empty()) return {};
  return Refusal(ErrorCode::waiting_side_in_check,
                 {waiting, " is in check from the ", board.type_at(checkers.first()), " on ",
                  checkers.first(), ", but it is ", mover, "'s turn."})
      .under("3.9")
      .blaming(checkers);
}

// Calls `note` with the Result of each check that the earlier faults leave a meaning to.
template <class Note>
constexpr void check_pieces(const Placement& board, Color mover, const Note& note) {
  for (const Color color : colors) note(check_king_count(board, color));
  note(check_pawn_ranks(board));
  if (!board.has_one_king(opposite(mover))) return;
  if (board.has_one_king(mover)) note(check_kings_apart(board));
  note(check_waiting_king(board, mover));
}

CHESSRULES_DETAIL_COLD constexpr void keep_first_fault(Result<void>& first,
                                                       const Result<void>& fault) noexcept {
  if (first) first = fault;
}

// The first fault among those that `checks(note)` notes.
template <class Checks>
constexpr Result<void> first_fault_of(const Checks& checks) noexcept {
  Result<void> first;
  checks([&first](const Result<void>& fit) {
    if (!fit) keep_first_fault(first, fit);
  });
  return first;
}

template <SetupKind S>
constexpr Result<void> check_pieces(const S& setup) noexcept {
  return first_fault_of([&](const auto& note) { Rules<S>::check_pieces(setup, note); });
}

template <SetupKind S>
constexpr ChessVariant variant_of([[maybe_unused]] const S& setup) noexcept {
  if constexpr (PlaysVariants<S>) return setup.variant;
  return ChessVariant::standard;
}

// Whether one of the setup's castling rooks has a right that fits.
template <SetupKind S>
constexpr Result<void> check_castling_right(const S& setup, Square rook) noexcept {
  const Placement& board = Access::placement(setup.board);
  const auto refuse = [rook](ErrorCode code, std::initializer_list<Phrase> reason) {
    return Refusal(Refusal(code, {"The castling right on ", rook, " does not fit: "})
                       .say(reason)
                       .under("3.8.2")
                       .blaming(rook));
  };
  constexpr ErrorCode invalid = ErrorCode::invalid_castling_rights;
  const Features features = Rules<S>::features(variant_of(setup));
  if (!features.has_castling) {
    return refuse(invalid, {pgn_variant_name(variant_of(setup)), " has no castling."}).under("");
  }
  if (!end_ranks.contains(rook)) return refuse(invalid, {"it is not on rank 1 or 8."});
  const Color color = rank_of(rook) == Rank::first ? Color::white : Color::black;
  if constexpr (PlaysVariants<S>) {
    if (features.has_royal_king && several(board.of(color, PieceType::king))) {
      return refuse(invalid, {color, " has more than one king."}).under("");
    }
    if (setup.promoted.contains(rook)) {
      return Refusal(ErrorCode::invalid_promoted_piece,
                     {"The piece on ", rook, " is marked as promoted, so it cannot castle."})
          .blaming(rook);
    }
    if (Rules<S>::rights_to_drop(setup).contains(rook)) return {};
  }
  const Bitboard kings = castling_king(board, color);
  if (!board.of(color, PieceType::rook).contains(rook)) {
    return refuse(invalid, {"no ", name(color), " rook stands there."});
  }
  if (board.of(color, PieceType::king).empty()) return refuse(invalid, {color, " has no king."});
  if (kings.empty())
    return refuse(invalid, {"the ", name(color), " king has left its first rank."});
  const Square king = kings.first();
  if (several(setup.castling_rooks & wing(king, side_of_rook(king, rook)))) {
    return refuse(invalid, {"another rook has the right on that side of the king."});
  }
  const bool in_corner = file_of(rook) == File::a || file_of(rook) == File::h;
  if (!setup.chess960 && (file_of(king) != File::e || !in_corner)) {
    return refuse(ErrorCode::castling_needs_chess960,
                  {"that rook castles with a king on ", king,
                   " only in Chess960, so turn the chess960 option on."});
  }
  return {};
}

// Whether the right would fit if it were the only one.
template <SetupKind S>
constexpr bool right_fits_alone(S setup, Square rook) noexcept {
  setup.castling_rooks = Bitboard(rook);
  return check_castling_right(setup, rook).has_value();
}

// First those that cannot stand alone, then those that still compete for one side of a king.
template <SetupKind S>
CHESSRULES_DETAIL_COLD constexpr void drop_unfit_rights(S& setup) noexcept {
  for (const Square rook : Bitboard(setup.castling_rooks)) {
    if (!right_fits_alone(setup, rook)) setup.castling_rooks -= Bitboard(rook);
  }
  Bitboard rivals;
  for (const Square rook : setup.castling_rooks) {
    if (!check_castling_right(setup, rook)) rivals |= Bitboard(rook);
  }
  setup.castling_rooks -= rivals;
}

// Drops the pockets, marks and checks that the game has no use for, or that cannot be.
template <PlaysVariants S>
constexpr void drop_unfit_extras(S& setup) noexcept {
  for (const Color color : colors) {
    for (const PieceType type : piece_types) {
      int& count = setup.pockets[index(color)][type];
      if (!Rules<S>::features(setup.variant).has_pockets || count < 0 || type == PieceType::king)
        count = 0;
    }
    int& left = setup.checks_left[index(color)];
    if (!Rules<S>::features(setup.variant).counts_checks || left > checks_to_win)
      left = checks_to_win;
    if (left < 0) left = 0;
  }
  const Board& board = setup.board;
  const Bitboard can_be_promoted =
      board.occupied() - board.pieces(PieceType::pawn) - board.pieces(PieceType::king);
  setup.promoted &= Rules<S>::features(setup.variant).has_pockets ? can_be_promoted : Bitboard();
}

// Whether the waiting side can just have passed `passed` in a double step.
constexpr Result<void> check_en_passant(const Board& board, Color mover, Square passed) noexcept {
  const Color waiting = opposite(mover);
  const auto refuse = [passed](std::initializer_list<Phrase> reason) {
    return Refusal(Refusal(ErrorCode::invalid_en_passant_square,
                           {"The en passant square ", passed, " does not fit: "})
                       .say(reason)
                       .under("3.7")
                       .blaming(passed));
  };
  if (rank_of(passed) != relative_rank(waiting, Rank::third)) {
    return refuse(
        {"with ", mover, " to move it must be on rank ", mover == Color::white ? "6." : "3."});
  }
  const Square pawn = offset(passed, forward(waiting));
  if (!board.pieces(waiting, PieceType::pawn).contains(pawn)) {
    return refuse({"there is no ", name(waiting), " pawn on ", pawn, "."});
  }
  const Bitboard in_the_way =
      board.occupied() & Bitboard(passed, offset(passed, -forward(waiting)));
  if (!in_the_way.empty()) {
    return refuse({"a double step to ", pawn, " would have left ", in_the_way.first(), " empty."});
  }
  return {};
}

constexpr Result<void> check_counter(const char* counter, int value, int least) noexcept {
  if (value >= least && value <= max_move_counter) return {};
  return Refusal(ErrorCode::counter_out_of_range, {"The ", counter, " is ", value, ", not within ",
                                                   least, " to ", max_move_counter, "."});
}

// Calls `note` with the Result of each check of a setup.
template <SetupKind S, class Note>
constexpr void check_playable(const S& setup, const Note& note) {
  Rules<S>::check_pieces(setup, note);
  for (const Square rook : setup.castling_rooks) note(check_castling_right(setup, rook));
  if (const auto passed = setup.en_passant_square) {
    note(check_en_passant(setup.board, setup.side_to_move, *passed));
  }
  note(check_counter("halfmove clock", setup.halfmove_clock, 0));
  note(check_counter("move number", setup.fullmove_number, 1));
}

// `setup` must be playable.
constexpr State state_of(const Setup& setup) noexcept {
  const Placement& board = Access::placement(setup.board);
  State state;
  for (const Color color : colors) {
    const Bitboard rooks = setup.castling_rooks & board.of(color);
    if (!rooks.empty()) state.castlers |= rooks | castling_king(board, color);
  }
  state.halfmove_clock = static_cast<std::uint16_t>(setup.halfmove_clock);
  state.fullmove_number = static_cast<std::uint16_t>(setup.fullmove_number);
  state.mover = setup.side_to_move;
  state.chess960 = setup.chess960;
  if (setup.en_passant_square) note_double_step(board, state, *setup.en_passant_square);
  state.hash = hash_from_scratch(board, state);
  return state;
}

}  // namespace chessrules::detail
