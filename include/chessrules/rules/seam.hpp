#pragma once

// All that FEN, SAN, UCI, games and PGN ask of the rules. Each is written once, as templates on a
// kind of position `P`, and knows of `P` only what PositionKind lists. To serve another kind, give
// it those members and specialise Rules for it.
//
// A game also asks whether a side can still win. That takes a search, which belongs to a higher
// layer: see game/winning_chances.hpp.

#include "access.hpp"
#include "find_move.hpp"
#include "movers.hpp"
#include "position.hpp"
#include "reachable.hpp"

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace chessrules::detail {

enum class CheckSuffix : std::uint8_t { none, check, mate };

// An end that the position alone brings about, whatever came before it.
struct Ending {
  enum class Cause : std::uint8_t { checkmate, stalemate };

  Cause cause;
  std::optional<Color> winner;
};

template <class P>
struct Rules;

// The answers for standard chess and Chess960, and what each question means.
template <>
struct Rules<Position> {
  // From a written move to a legal one. A plain Move is Move{} where there is no legal one, and a
  // Result says why.

  // The mover's pieces of `type` on `origins` that may go to `to`, castling aside.
  static constexpr Bitboard legal_movers(const Position& position, PieceType type, Bitboard origins,
                                         Square to) noexcept {
    return detail::legal_movers(board(position), state(position), type, origins, to);
  }

  // The move of the only such piece, if it needs no promotion. This is the readers' fast path, so
  // it may give Move{} for whatever takes more thought.
  CHESSRULES_DETAIL_INLINE static constexpr Move sole_move(const Position& position, PieceType type,
                                                           Bitboard origins, Square to) noexcept {
    return detail::sole_move(board(position), state(position), type, origins, to);
  }

  // The move between two squares, never read as castling.
  static constexpr Move legal_step(const Position& position, Square from, Square to,
                                   std::optional<PieceType> promotion) noexcept {
    return detail::legal_step(board(position), state(position), from, to, promotion);
  }

  static constexpr Result<Move> find_step(const Position& position, Square from, Square to,
                                          std::optional<PieceType> promotion) noexcept {
    return detail::find_step(board(position), state(position), from, to, promotion);
  }

  static constexpr Move legal_castling(const Position& position, CastlingSide side) noexcept {
    return detail::legal_castling(board(position), state(position), side);
  }

  static constexpr Result<Move> find_castling(const Position& position,
                                              CastlingSide side) noexcept {
    return detail::find_castling(board(position), state(position), side);
  }

  // The move that a drag between two squares means, which may be castling.
  static constexpr Result<Move> find_move(const Position& position, Square from, Square to,
                                          std::optional<PieceType> promotion) noexcept {
    return chessrules::find_move(position, from, to, promotion);
  }

  // Whether the mover's piece on `from` moves that way and is not blocked, or else why not.
  static constexpr Result<void> check_movement(const Position& position, Square from,
                                               Square to) noexcept {
    const Result<void> fit = detail::check_movement(board(position), state(position), from, to);
    if (!fit) return about_move(fit.error(), board(position), from, to);
    return {};
  }

  // What a legal move does.

  CHESSRULES_DETAIL_INLINE static constexpr void play(Position& position, Move move) noexcept {
    Access::apply(position, move);
  }

  static constexpr CheckSuffix check_suffix(const Position& position, Move move) noexcept {
    if (!gives_check(board(position), state(position), move)) return CheckSuffix::none;
    Position next = position;
    play(next, move);
    return next.has_legal_move() ? CheckSuffix::check : CheckSuffix::mate;
  }

  // True only if no position from before the move can ever recur.
  static constexpr bool is_irreversible(const Position& position, Move move) noexcept {
    return mover_of(move) == PieceType::pawn || is_capture(board(position), state(position), move);
  }

  // How a game ends.

  // There is one exactly when there is no legal move. A kind that has other ways to end gives an
  // Outcome in its place.
  static constexpr std::optional<Ending> ending(const Position& position) noexcept {
    if (position.has_legal_move()) return std::nullopt;
    if (!position.is_check()) return Ending{Ending::Cause::stalemate, std::nullopt};
    return Ending{Ending::Cause::checkmate, opposite(position.side_to_move())};
  }

  // Whether one repeats the other. If so, their hash() is equal.
  static constexpr bool repeats(const Position& one, const Position& other) noexcept {
    return same_position(one, other);
  }

  // From a FEN's fields to a position.

  // Whether the pieces may stand so, or else why not.
  static constexpr Result<void> check_pieces(const Setup& setup) noexcept {
    return detail::check_pieces(Access::placement(setup.board), setup.side_to_move);
  }

  static constexpr Result<void> check_castling_right(const Setup& setup, Square rook) noexcept {
    return detail::check_castling_right(setup, rook);
  }

  static constexpr Result<void> check_en_passant(const Setup& setup, Square passed) noexcept {
    return detail::check_en_passant(setup.board, setup.side_to_move, passed);
  }

  // The pieces, the castling rights and the en passant square must each have passed their check.
  static constexpr Position from_checked_setup(const Setup& setup) noexcept {
    return Access::assemble<Position>(Access::placement(setup.board), state_of(setup));
  }

  // Refuses only what no game can reach.
  static constexpr Result<void> check_reachable(const Position& position) noexcept {
    return detail::check_reachable(position);
  }

 private:
  CHESSRULES_DETAIL_INLINE static constexpr const Placement& board(
      const Position& position) noexcept {
    return Access::placement(position);
  }

  CHESSRULES_DETAIL_INLINE static constexpr const State& state(const Position& position) noexcept {
    return Access::state(position);
  }
};

// Setup, or a struct that adds to it.
template <class P>
using SetupOf = decltype(std::declval<const P&>().to_setup());

template <class P>
concept PositionKind = requires(P changed, const P position, const SetupOf<P> setup, Move move,
                                Square square, PieceType type, CastlingSide side) {
  // These mean what they do in Position, where P{} is the start position.
  P{};
  { position == position } -> std::same_as<bool>;
  { position.board() } -> std::same_as<const Board&>;
  { position.side_to_move() } -> std::same_as<Color>;
  { position.castling_rooks() } -> std::same_as<Bitboard>;
  { position.en_passant_square() } -> std::same_as<std::optional<Square>>;
  { position.double_step_square() } -> std::same_as<std::optional<Square>>;
  { position.halfmove_clock() } -> std::same_as<int>;
  { position.fullmove_number() } -> std::same_as<int>;
  { position.is_chess960() } -> std::same_as<bool>;
  { position.to_setup() } -> std::derived_from<Setup>;
  { position.hash() } -> std::same_as<std::uint64_t>;
  { position.checkers() } -> std::same_as<Bitboard>;
  { position.is_legal(move) } -> std::same_as<bool>;
  { position.is_capture(move) } -> std::same_as<bool>;
  { changed.try_play(move) } -> std::same_as<Result<void>>;
  { changed.pass().error() } -> std::same_as<const Error&>;

  { Rules<P>::legal_movers(position, type, Bitboard(), square) } -> std::same_as<Bitboard>;
  { Rules<P>::sole_move(position, type, Bitboard(), square) } -> std::same_as<Move>;
  { Rules<P>::legal_step(position, square, square, type) } -> std::same_as<Move>;
  { Rules<P>::find_step(position, square, square, type) } -> std::same_as<Result<Move>>;
  { Rules<P>::legal_castling(position, side) } -> std::same_as<Move>;
  { Rules<P>::find_castling(position, side) } -> std::same_as<Result<Move>>;
  { Rules<P>::find_move(position, square, square, type) } -> std::same_as<Result<Move>>;
  { Rules<P>::check_movement(position, square, square) } -> std::same_as<Result<void>>;
  { Rules<P>::play(changed, move) } -> std::same_as<void>;
  { Rules<P>::check_suffix(position, move) } -> std::same_as<CheckSuffix>;
  { Rules<P>::is_irreversible(position, move) } -> std::same_as<bool>;
  { Rules<P>::ending(position).has_value() } -> std::same_as<bool>;
  { Rules<P>::repeats(position, position) } -> std::same_as<bool>;
  { Rules<P>::check_pieces(setup) } -> std::same_as<Result<void>>;
  { Rules<P>::check_castling_right(setup, square) } -> std::same_as<Result<void>>;
  { Rules<P>::check_en_passant(setup, square) } -> std::same_as<Result<void>>;
  { Rules<P>::from_checked_setup(setup) } -> std::same_as<P>;
  { Rules<P>::check_reachable(position) } -> std::same_as<Result<void>>;
};

// A kind in which some move may put a piece from a pocket on the board.
template <class P>
concept PositionWithDrops = requires(const P position, PieceType type, Square square) {
  { Rules<P>::find_drop(position, type, square) } -> std::same_as<Result<Move>>;
};

// Where a pawn of the side to move attacks the square that a double step has just passed, whether
// or not the capture is legal. X-FEN and Polyglot keys go by this.
template <PositionKind P>
constexpr std::optional<Square> pseudo_legal_en_passant(const P& position) noexcept {
  const std::optional<Square> passed = position.double_step_square();
  const Color us = position.side_to_move();
  const Bitboard pawns = position.board().pieces(us, PieceType::pawn);
  return passed && !en_passant_attackers(us, pawns, *passed).empty() ? passed : std::nullopt;
}

}  // namespace chessrules::detail
