// From a written move to the piece that makes it. The pieces are found by looking back from the
// target.
#pragma once

#include "../rules/position/position.hpp"
#include "san_syntax.hpp"
#include "san_writer.hpp"

#include <optional>

namespace chessrules::detail {

CHESSRULES_DETAIL_COLD constexpr Error no_such_piece(Color us, PieceType type,
                                                     const WrittenMove& written) noexcept {
  Refusal refusal(ErrorCode::san_no_such_piece, {us, " has no ", type});
  const std::optional<File> file =
      type == PieceType::pawn && !written.from_file && !written.capture_mark ? file_of(written.to)
                                                                             : written.from_file;
  if (const std::optional<Square> from = written.from()) {
    refusal.say({" on ", *from}).blaming(*from);
  } else if (file) {
    refusal.say({" on the ", name(make_square(*file, Rank::first)).substr(0, 1), "-file"});
  } else if (written.from_rank) {
    refusal.say({" on rank ", index(*written.from_rank) + 1});
  }
  return refusal.say({" to move to ", written.to, "."})
      .under("3.10")
      .blaming(written.to)
      .moving(Piece{us, type}, written.from(), written.to);
}

// `movers` are the start squares of several legal moves to `to`.
template <PositionKind P>
CHESSRULES_DETAIL_COLD constexpr Error ambiguous(const P& position, Bitboard movers,
                                                 const WrittenMove& written,
                                                 const PieceLetters& letters) noexcept {
  const Board& board = position.board();
  Refusal refusal(ErrorCode::san_ambiguous, {"The move is ambiguous: it could be "});
  for (const Square from : movers) {
    if (from != movers.first()) refusal.say({from == movers.last() ? " or " : ", "});
    Move move = legal_step(position, from, written.to, written.promotion);
    // The text may name no new piece where one is due, a wrong one, or one where none is.
    if (move == Move{}) move = legal_step(position, from, written.to, std::nullopt);
    if (move == Move{}) move = legal_step(position, from, written.to, PieceType::queen);
    refusal.say({write_san(position, move, {.letters = letters}), " (from ", from, ")"});
  }
  return refusal.say({"."})
      .under("Appendix C")
      .blaming(movers)
      .moving(board.piece_at(movers.first()), std::nullopt, written.to);
}

// Of `pawns`, those that the text most likely means, whether or not they can move. Only a capture
// without a file leaves more than one.
constexpr Bitboard pawns_meant(Color us, Bitboard pawns, const WrittenMove& written) noexcept {
  const Square to = written.to;
  if (written.is_pawn_capture()) {
    const Bitboard attackers = pawns & pawn_attacks(opposite(us), to);
    if (!attackers.empty()) return attackers;
    if (!written.from_file) return {};
  } else {
    pawns &= Bitboard(file_of(to));
  }
  if (pawns.empty()) return {};
  const Bitboard lower_ranks(Bitboard(make_square(File::a, rank_of(to))).bits() - 1);
  const Bitboard behind =
      pawns & (us == Color::white ? lower_ranks : ~lower_ranks - Bitboard(rank_of(to)));
  if (behind.empty()) return Bitboard(us == Color::white ? pawns.first() : pawns.last());
  return Bitboard(us == Color::white ? behind.last() : behind.first());
}

// Of `pieces`, those that come closest to reaching `to`: by attacking it, or else if nothing were
// in the way.
constexpr Bitboard pieces_meant(const Board& board, Piece piece, Bitboard pieces,
                                Square to) noexcept {
  pieces &= empty_board_attacks(piece.type, to);
  const Bitboard attackers = unblocked(pieces, to, board.occupied());
  return attackers.empty() ? pieces : attackers;
}

CHESSRULES_DETAIL_COLD constexpr Error onto_own_piece(const Board& board, Piece piece,
                                                      Bitboard pieces, Square to) noexcept {
  Refusal refusal(own_piece_on(*board.piece_at(to), to));
  if (several(pieces)) return refusal.moving(piece, std::nullopt, to);
  return refusal.moving(piece, pieces.first(), to);
}

template <PositionKind P>
CHESSRULES_DETAIL_COLD constexpr Error none_moves_that_way(const P& position, Piece piece,
                                                           Bitboard pieces, Square to) noexcept {
  const Board& board = position.board();
  if (board.pieces(piece.color).contains(to)) return onto_own_piece(board, piece, pieces, to);
  if (!several(pieces)) return check_reach(position, pieces.first(), to).error();
  const WayOfMoving& way = ways_of_moving[index(piece.type)];
  return Refusal(ErrorCode::not_how_piece_moves,
                 {"No ", name(piece.color), " ", piece.type, " can reach ", to, ": ", way.rule})
      .under(way.article)
      .blaming(pieces | Bitboard(to))
      .moving(piece, std::nullopt, to);
}

// A move whose start square is given in full is a drag, so it may castle.
template <PositionKind P>
constexpr Result<Move> find_long_move(const P& position, Square from,
                                      const WrittenMove& written) noexcept {
  const Board& board = position.board();
  const Color us = position.side_to_move();
  if (written.type && board.pieces(us).contains(from) &&
      board.piece_at(from)->type != *written.type) {
    return no_such_piece(us, *written.type, written);
  }
  return find_coordinates(position, from, written.to, written.promotion);
}

template <PositionKind P>
constexpr Result<Move> find_written_move(const P& position, const WrittenMove& written,
                                         const PieceLetters& letters) noexcept {
  const Board& board = position.board();
  const Color us = position.side_to_move();
  // Otherwise the reason could be the lack of a king that has been blown up.
  if (const Result<void> open = check_not_over(position); !open) return open.error();
  if (written.castling) return find_castling(position, *written.castling);
  if (const auto from = written.from()) return find_long_move(position, *from, written);

  const Piece piece{us, written.type.value_or(PieceType::pawn)};
  const Square to = written.to;
  const Bitboard named = board.pieces(piece.color, piece.type) & written.origins();
  const bool pawn = piece.type == PieceType::pawn;
  const Bitboard meant =
      pawn ? pawns_meant(piece.color, named, written) : pieces_meant(board, piece, named, to);
  if (named.empty() || (pawn && meant.empty())) {
    if constexpr (PlaysVariants<P>) {
      if (find_drop(position, piece.type, to)) {
        return Refusal(no_such_piece(piece.color, piece.type, written))
            .say({" To drop one from the pocket, put @ before the square."});
      }
    }
    return no_such_piece(piece.color, piece.type, written);
  }
  if (meant.empty()) return none_moves_that_way(position, piece, named, to);
  if (meant.contains(to)) return onto_own_piece(board, piece, meant, to);

  const Bitboard movers = legal_movers(position, piece.type, meant, to);
  if (several(movers)) return ambiguous(position, movers, written, letters);
  return find_step(position, (movers.empty() ? meant : movers).first(), to, written.promotion);
}

// For text that reads both ways, as "bc4" does, since its first letter is a file and a piece.
// The piece moves only if no pawn move could be meant, even one that the king's safety forbids.
template <PositionKind P>
CHESSRULES_DETAIL_COLD constexpr Result<Move> find_pawn_or_piece_move(
    const P& position, const WrittenMove& by_pawn, const WrittenMove& by_piece,
    const PieceLetters& letters) noexcept {
  const Result<Move> pawn_move = find_written_move(position, by_pawn, letters);
  if (by_pawn.from() || by_piece.promotion) return pawn_move;
  const Board& board = position.board();
  const Color us = position.side_to_move();
  const Square to = by_pawn.to;
  const Result<Move> piece_move = find_written_move(position, by_piece, letters);

  const Bitboard pawns =
      pawns_meant(us, board.pieces(us, PieceType::pawn) & by_pawn.origins(), by_pawn);
  const bool in_place = pawns.intersects(pawn_attacks(opposite(us), to));
  if ((in_place && by_pawn.capture_mark) ||
      (!pawns.empty() && check_reach(position, pawns.first(), to))) {
    // "bc4" is how a pawn's capture is written, but "bb5" is an odd way to write its step.
    if (by_pawn.is_pawn_capture() || !piece_move || !pawn_move) return pawn_move;
    return ambiguous(position, Bitboard(pawn_move->from(), piece_move->from()), by_pawn, letters);
  }
  if (piece_move) return piece_move;
  // Neither can move, so the reason is that of the likelier piece.
  const ErrorCode cause = piece_move.error().code();
  const bool piece_is_far =
      cause == ErrorCode::not_how_piece_moves || cause == ErrorCode::san_no_such_piece;
  const bool files_touch =
      king_attacks(to).intersects(by_pawn.origins()) && by_pawn.is_pawn_capture();
  return piece_is_far && files_touch ? pawn_move : piece_move;
}

}  // namespace chessrules::detail
