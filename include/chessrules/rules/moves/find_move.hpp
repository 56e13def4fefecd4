/// @file
/// From the squares that a player or a text names to a legal move, for any kind of position.
#pragma once

#include "../generation/legality.hpp"
#include "../reasons/why_not.hpp"
#include "../setup/setup.hpp"

#include <cstdint>
#include <optional>

namespace chessrules {

/// Options of find_move().
struct FindMoveOptions {
  /// Whether a promotion piece is ignored where no pawn reaches the last rank. It suits a client
  /// that always promotes to a queen, and so names one with every move.
  bool ignore_needless_promotion = false;
};

// In these, a plain Move is Move{} where there is no legal one, and a Result says why.
namespace detail {

// One copy of is_legal() for all the rarer ways to a move.
template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Move if_legal(const P& position, Move move) noexcept {
  return Rules<P>::is_legal(position, move) ? move : Move{};
}

// The move between two squares, never read as castling.
template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Move legal_step(const P& position, Square from, Square to,
                                                     Promotion promotion) noexcept {
  if (from == to || promotion == PieceType::pawn) return {};
  const Move move = promotion ? make_move(from, to, promotion_tag(*promotion))
                              : step_between(Access::placement(position), from, to);
  return if_legal(position, move);
}

// The mover's pieces of `type` on `origins` that may go to `to`, castling aside.
template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Bitboard legal_movers(const P& position, PieceType type,
                                                           Bitboard origins, Square to) noexcept {
  const bool is_pawn = type == PieceType::pawn;
  const Bitboard in_range = is_pawn ? Bitboard::all() : empty_board_attacks(type, to);
  const Promotion promotion = is_pawn && end_ranks.contains(to) ? PieceType::queen : Promotion();
  Bitboard movers;
  for (const Square from :
       position.board().pieces(position.side_to_move(), type) & origins & in_range) {
    if (legal_step(position, from, to, promotion) != Move{}) movers |= Bitboard(from);
  }
  return movers;
}

template <class P>
constexpr Result<Move> find_step(const P& position, Square from, Square to,
                                 Promotion promotion) noexcept {
  if (const Move move = legal_step(position, from, to, promotion); move != Move{}) return move;
  return about_move(check_step(position, from, to, promotion).error(), Access::placement(position),
                    from, to);
}

template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Move legal_castling(const P& position,
                                                         CastlingSide side) noexcept {
  const std::optional<Square> rook = position.castling_rook(position.side_to_move(), side);
  if (!rook) return {};
  const Bitboard kings = position.board().pieces(position.side_to_move(), PieceType::king);
  const Move move = CastlingPath((kings & Access::state(position).castlers).first(), *rook).move();
  return if_legal(position, move);
}

template <class P>
constexpr Result<Move> find_castling(const P& position, CastlingSide side) noexcept {
  if (const Move move = legal_castling(position, side); move != Move{}) return move;
  const Error error = why_not_castle(position, side);
  const Placement& board = Access::placement(position);
  const Color us = position.side_to_move();
  if (!board.has_one_king(us)) return error;
  const Square to = side == CastlingSide::kingside ? Square::g1 : Square::c1;
  return about_move(error, board, board.king(us), relative_square(us, to));
}

// Whether a drag is one of the ways to ask for castling.
constexpr bool asks_to_castle(const Placement& board, const State& state, Square from,
                              Square to) noexcept {
  const Bitboard home = home_rank(state.mover);
  const Bitboard kings = board.of(state.mover, PieceType::king);
  const Bitboard with_right = kings & state.castlers;
  if (!((with_right.empty() ? kings : with_right) & home).contains(from) || !home.contains(to))
    return false;
  const bool onto_rook = board.of(state.mover, PieceType::rook).contains(to);
  if (state.chess960) return onto_rook;
  const File file = file_of(to);
  return file_of(from) == File::e && (file == File::c || file == File::g ||
                                      (onto_rook && (file == File::a || file == File::h)));
}

template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Result<Move> find_dragged_castling(
    const P& position, Square from, Square to, Promotion promotion) noexcept {
  const Placement& board = Access::placement(position);
  const State& state = Access::state(position);
  const auto refuse = [&](const Error& error) { return about_move(error, board, from, to); };
  const CastlingSide side = side_of_rook(from, to);
  const Result<Move> move = find_castling(position, side);
  if (!move && (move.error().code() == ErrorCode::game_over ||
                move.error().code() == ErrorCode::castling_not_allowed)) {
    return refuse(move.error());
  }
  const bool names_a_rook = state.chess960 || file_of(to) == File::a || file_of(to) == File::h;
  if (names_a_rook && !state.castlers.contains(to)) {
    return refuse(no_castling_right(board, state, side).blaming(to));
  }
  if (!move) return refuse(move.error());
  if (!promotion) return move;
  return refuse(check_promotion(PieceType::king, from, to, promotion).error());
}

// The move that a drag between two squares means, which may be castling.
template <class P>
CHESSRULES_DETAIL_NOINLINE constexpr Result<Move> find_any_drag(const P& position, Square from,
                                                                Square to,
                                                                Promotion promotion) noexcept {
  if (asks_to_castle(Access::placement(position), Access::state(position), from, to)) {
    return find_dragged_castling(position, from, to, promotion);
  }
  return find_step(position, from, to, promotion);
}

// The same. No drag that asks to castle is a plain move too.
template <class P>
CHESSRULES_DETAIL_INLINE constexpr Result<Move> find_drag(const P& position, Square from, Square to,
                                                          Promotion promotion) noexcept {
  const PieceType type = Access::placement(position).type_at(from);
  if (!promotion && !Rules<P>::plain_movers(position, type, Bitboard(from), to).empty())
    return plain_move(type, from, to);
  return find_any_drag(position, from, to, promotion);
}

// Whether the mover's piece on `from` moves that way and is not blocked, or else why not.
template <class P>
constexpr Result<void> check_reach(const P& position, Square from, Square to) noexcept {
  const Result<void> fit = Rules<P>::check_movement(position, from, to);
  if (!fit) return about_move(fit.error(), Access::placement(position), from, to);
  return {};
}

}  // namespace detail

/// The legal move that a drag from one square to another means, or why there is none.
///
/// Dragging the king onto its own rook castles; outside Chess960, so does dragging it two squares.
/// Name a `promotion` only for a pawn that reaches the last rank. ErrorCode::promotion_missing
/// means that nothing else is wrong, so it is a board's cue to ask for the piece. No moves are
/// listed, and the reason is worked out only for a move that is refused. For a drag from a pocket,
/// see find_drop().
/// @snippet notation.cpp find_move
template <PositionKind P = BasicPosition<NoTracker>>
[[nodiscard]] constexpr Result<Move> find_move(const P& position, Square from, Square to,
                                               std::optional<PieceType> promotion = {},
                                               FindMoveOptions options = {}) noexcept {
  const bool promotes =
      position.board().pieces(PieceType::pawn).contains(from) && detail::end_ranks.contains(to);
  const bool ignored = options.ignore_needless_promotion && !promotes;
  return detail::find_drag<detail::KindOf<P>>(position, from, to,
                                              ignored ? std::nullopt : promotion);
}

/// The legal move that drops a piece of `type` on `to`, or why there is none. Only crazyhouse has
/// one.
/// @snippet variants.cpp drop
template <PositionKind P>
[[nodiscard]] constexpr Result<Move> find_drop(const P& position, PieceType type,
                                               Square to) noexcept {
  if constexpr (PlaysVariants<P>) {
    const Move move = detail::make_move(to, to, detail::plain_tag(type));
    if (position.is_legal(move)) return move;
    return detail::why_not_drop<detail::KindOf<P>>(position, type, to);
  } else {
    return detail::no_drops_in(ChessVariant::standard, to)
        .moving(Piece{position.side_to_move(), type}, std::nullopt, to);
  }
}

namespace detail {

template <class P>
constexpr Result<Move> decode_move(const P& position, std::uint16_t code) noexcept {
  if (code == 0) return no_move_at_all();
  const Square from = Move::from_bits(code).from();
  const Square to = Move::from_bits(code).to();
  const unsigned special = unsigned{code} >> 12U;
  if (special == 0) return find_step(position, from, to, std::nullopt);
  if (special <= index(PlaysVariants<P> ? PieceType::king : PieceType::queen)) {
    return find_step(position, from, to, static_cast<PieceType>(special));
  }
  if (PlaysVariants<P> && from == to && special >= drop_code &&
      special <= drop_code + index(PieceType::queen)) {
    return find_drop(position, static_cast<PieceType>(special - drop_code), to);
  }
  if (special != castling_code) {
    return Refusal(ErrorCode::invalid_move_code, {code, " is not the code of a move."});
  }
  const Move move = make_move(from, to, MoveTag::castling);
  if (position.is_legal(move)) return move;
  return why_not(position, move);
}

}  // namespace detail
}  // namespace chessrules
