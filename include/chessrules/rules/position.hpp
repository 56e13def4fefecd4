/// @file
/// A playable position and its legal moves.
#pragma once

#include "../core/refusal.hpp"
#include "../core/result.hpp"
#include "access.hpp"
#include "board.hpp"
#include "generator.hpp"
#include "hash_after.hpp"
#include "legality.hpp"
#include "lister.hpp"
#include "move_code.hpp"
#include "move_effects.hpp"
#include "move_filter.hpp"
#include "move_list.hpp"
#include "play.hpp"
#include "playable.hpp"
#include "setup.hpp"
#include "sinks.hpp"
#include "start.hpp"
#include "why_not.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace chessrules {

/// What BasicPosition::undo() needs to take back one move or pass.
class Undo {
 public:
  /// A token for no move, so that arrays of them can be made. No position takes it back.
  constexpr Undo() noexcept = default;

 private:
  template <class>
  friend class BasicPosition;

  constexpr Undo(const detail::State& before, Move move) noexcept : before_(before), move_(move) {}

  detail::State before_;
  Move move_;
  PieceType captured_ = PieceType::king;
  std::uint32_t key_after_ = 0;  // Part of the hash of the position that the move led to.
};

/// A playable position, without history: the pieces, the turn, the rights and the move counters.
///
/// Playable means one king each, no pawn on rank 1 or 8, the waiting side not in check, and rights
/// that fit the board. The position need not be reachable. It is trivially copyable if `Tracker`
/// is (see BasicBoard), and nothing here allocates. As text: parse_fen() and to_fen(); its moves:
/// parse_san(), to_san(), parse_uci() and to_uci(). For a game, see Game; to count, perft().
/// @snippet rules.cpp position
template <class Tracker = NoTracker>
class BasicPosition {
 public:
  /// @name Making a position

  /// The start position (Article 2.3).
  constexpr BasicPosition() noexcept(std::is_same_v<Tracker, NoTracker>)
      : BasicPosition(detail::Access::placement(detail::start_setup.board), detail::start_state) {}

  /// Copies `other`, and calls `tracker.put()` for each piece. Any position converts to a plain
  /// Position, so whatever takes one takes them all.
  template <class Other>
  // NOLINTNEXTLINE(google-explicit-constructor)
  constexpr explicit(!std::is_same_v<Tracker, NoTracker>)
      BasicPosition(const BasicPosition<Other>& other, Tracker tracker = {})
      : board_(other.board_, std::move(tracker)), state_(other.state_) {}

  /// The position that `setup` describes, or the first reason why it is not playable.
  [[nodiscard]] static constexpr Result<BasicPosition> from_setup(const Setup& setup) {
    if (const Result<void> playable = detail::check_playable(setup); !playable) {
      return playable.error();
    }
    return BasicPosition(detail::Access::placement(setup.board), detail::state_of(setup));
  }

  /// The Chess960 start position with that number, 0 to 959; 518 is the standard one.
  /// @snippet rules.cpp chess960
  [[nodiscard]] static constexpr Result<BasicPosition> chess960(int number) {
    return chess960(number, number);
  }

  /// The Chess960 start position with a different back rank for each side.
  [[nodiscard]] static constexpr Result<BasicPosition> chess960(int white_number,
                                                                int black_number) {
    const Result<Setup> setup = detail::chess960_setup(white_number, black_number);
    if (!setup) return setup.error();
    return from_setup(*setup);
  }

  /// The position as plain data, to edit. from_setup() gives the position back.
  [[nodiscard]] constexpr Setup to_setup() const noexcept {
    return {Board(board_),    side_to_move(),    castling_rooks(), double_step_square(),
            halfmove_clock(), fullmove_number(), is_chess960()};
  }

  /// @name Pieces, turn, rights and counters

  /// The pieces, and the tracker.
  [[nodiscard]] constexpr const BasicBoard<Tracker>& board() const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_;
  }

  /// The tracker.
  [[nodiscard]] constexpr const Tracker& tracker() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_.tracker_;
  }

  /// The tracker, to change: for one that brings itself up to date only when it is asked.
  [[nodiscard]] constexpr Tracker& tracker() noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return board_.tracker_;
  }

  /// Whose turn it is.
  [[nodiscard]] constexpr Color side_to_move() const noexcept { return state_.mover; }

  /// Where the king of `color` stands.
  [[nodiscard]] constexpr Square king_square(Color color) const noexcept {
    return placement().king(color);
  }

  /// The rooks of both sides that keep the right to castle, even if it is blocked for now.
  [[nodiscard]] constexpr Bitboard castling_rooks() const noexcept {
    return state_.castlers & placement().of(PieceType::rook);
  }

  /// The rook with which `color` keeps the right to castle on `side`, if it does.
  [[nodiscard]] constexpr std::optional<Square> castling_rook(Color color,
                                                              CastlingSide side) const noexcept {
    const Bitboard rook =
        state_.castlers & placement().of(color) & detail::wing(king_square(color), side);
    if (rook.empty()) return std::nullopt;
    return rook.first();
  }

  /// Where the side to move can capture en passant, only if that capture is legal.
  [[nodiscard]] constexpr std::optional<Square> en_passant_square() const noexcept {
    if (!state_.can_take_en_passant) return std::nullopt;
    return state_.passed_square;
  }

  /// The square that a pawn has just passed in a double step, whether or not it can be taken.
  [[nodiscard]] constexpr std::optional<Square> double_step_square() const noexcept {
    if (state_.passed_square == detail::State::no_double_step) return std::nullopt;
    return state_.passed_square;
  }

  /// The plies since the last capture or pawn move, up to max_move_counter.
  [[nodiscard]] constexpr int halfmove_clock() const noexcept { return state_.halfmove_clock; }

  /// The number of the move to be played, from 1 up to max_move_counter.
  [[nodiscard]] constexpr int fullmove_number() const noexcept { return state_.fullmove_number; }

  /// Whether this is a Chess960 position, which changes how castling is written.
  [[nodiscard]] constexpr bool is_chess960() const noexcept { return state_.chess960; }

  /// @name Hashing

  /// A Zobrist hash, kept up as moves are played, and equal wherever same_position() holds. Its
  /// values may change between releases: to store a position, see polyglot_key().
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return state_.hash; }

  /// The hash() after `move`, which must be legal (asserted). The tracker is left out of it.
  [[nodiscard]] constexpr std::uint64_t hash_after(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return detail::hash_after(placement(), state_, move);
  }

  /// @name Legal moves

  /// Every legal move, in an order that may change between releases. `M` is a BasicMove.
  /// @snippet rules.cpp legal_moves
  template <class M = Move>
  [[nodiscard]] constexpr BasicMoveList<M> legal_moves() const {
    return list<M>();
  }

  /// The legal moves that `filter` lets through.
  template <class M = Move>
  [[nodiscard]] constexpr BasicMoveList<M> legal_moves(const MoveFilter& filter) const {
    return list<M>(filter);
  }

  /// Calls `visitor` with each legal Move, and needs no list. The visitor returns nothing or a
  /// Flow, and must leave this position as it found it.
  /// @return Flow::stop if the visitor did.
  /// @snippet rules.cpp visitor
  template <class Visitor>
  constexpr Flow for_each_legal_move(Visitor&& visitor) const {  // NOLINT(*-missing-std-forward)
    return visit(visitor);
  }

  /// Calls `visitor` with each legal Move that `filter` lets through.
  template <class Visitor>
  // NOLINTNEXTLINE(*-missing-std-forward)
  constexpr Flow for_each_legal_move(const MoveFilter& filter, Visitor&& visitor) const {
    return visit(visitor, filter);
  }

  /// The number of legal moves, found faster than by listing them.
  [[nodiscard]] constexpr int count_legal_moves() const noexcept {
    return detail::count_moves(placement(), state_);
  }

  /// The number of legal moves that `filter` lets through.
  [[nodiscard]] constexpr int count_legal_moves(const MoveFilter& filter) const noexcept {
    return detail::generate(placement(), state_, detail::CountSink{}, filter).count;
  }

  /// Whether there is any legal move. It stops at the first ones that it finds.
  [[nodiscard]] constexpr bool has_legal_move() const noexcept {
    return detail::generate(placement(), state_, detail::AnyMoveSink{}).done();
  }

  /// Whether `move` is among legal_moves(), without listing them. Exact for any 16 bits.
  [[nodiscard]] constexpr bool is_legal(Move move) const noexcept {
    return detail::is_legal(placement(), state_, move);
  }

  /// @name Asking about a move

  /// Whether `move`, which must be legal (asserted), takes a piece.
  [[nodiscard]] constexpr bool is_capture(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return detail::is_capture(placement(), state_, move);
  }

  /// Whether `move`, which must be legal (asserted), puts the other king in check.
  [[nodiscard]] constexpr bool gives_check(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return detail::gives_check(placement(), state_, move);
  }

  /// The piece that makes `move`, which must be legal (asserted): a pawn in a promotion, and the
  /// king in castling.
  [[nodiscard]] constexpr Piece moved_piece(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return {state_.mover, detail::mover_of(move)};
  }

  /// The piece that `move`, which must be legal (asserted), takes: a pawn in en passant, and never
  /// the rook in castling.
  [[nodiscard]] constexpr std::optional<Piece> captured_piece(Move move) const noexcept {
    if (!is_capture(move)) return std::nullopt;
    const bool en_passant = move.kind() == MoveKind::en_passant;
    return Piece{opposite(state_.mover),
                 en_passant ? PieceType::pawn : placement().type_at(move.to())};
  }

  /// Where a player drops the piece to make `move`: its to(), but the rook's square in Chess960
  /// castling. With that square, find_move() gives `move` back. Throws BadResultAccess if the move
  /// is illegal.
  /// @snippet rules.cpp drag_target
  [[nodiscard]] constexpr Square drag_target(Move move) const {
    require_legal(move);
    if (!is_chess960() || move.kind() != MoveKind::castling) return move.to();
    return detail::path_of(move, state_.castlers).rook;
  }

  /// Everything that `move` changes on the board. Throws BadResultAccess if it is illegal.
  /// @snippet rules.cpp move_effects
  [[nodiscard]] constexpr MoveEffects move_effects(Move move) const {
    require_legal(move);
    return detail::effects_of(placement(), state_, move);
  }

  /// Where a player who is waiting may drag the piece on `from` as a premove; no square if `from`
  /// is empty. That is wherever it could go on an empty board, with a pawn's captures and with
  /// castling while the right remains. So whatever the opponent plays, it holds each legal
  /// drag_target().
  /// @snippet rules.cpp premove
  [[nodiscard]] constexpr Bitboard premove_targets(Square from) const noexcept {
    return detail::premove_targets(placement(), state_, from);
  }

  /// The legal move whose BasicMove::stable_code() is `code`, or why there is none. Any 16 bits are
  /// safe to pass.
  /// @snippet rules.cpp stable_code
  [[nodiscard]] constexpr Result<Move> decode_move(std::uint16_t code) const noexcept {
    return detail::decode_move(placement(), state_, code);
  }

  /// @name Check, mate and pins

  /// The pieces that give check to the side to move.
  [[nodiscard]] constexpr Bitboard checkers() const noexcept {
    return detail::checkers_of(placement(), state_.mover);
  }

  /// The pieces of `color` that alone shield their king from a bishop, rook or queen.
  [[nodiscard]] constexpr Bitboard pinned(Color color) const noexcept {
    return detail::threats_to(placement(), color).pinned;
  }

  /// Whether the side to move is in check (Article 3.9).
  [[nodiscard]] constexpr bool is_check() const noexcept { return !checkers().empty(); }

  /// Whether the side to move is in check and has no legal move (Article 5.1.1).
  [[nodiscard]] constexpr bool is_checkmate() const noexcept {
    return is_check() && !has_legal_move();
  }

  /// Whether the side to move has no legal move and is not in check (Article 5.2.1).
  [[nodiscard]] constexpr bool is_stalemate() const noexcept {
    return !has_legal_move() && !is_check();
  }

  /// @name Playing and taking back

  /// The position after `move`. Throws BadResultAccess, with the reason, if the move is illegal.
  /// @snippet rules.cpp after
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr BasicPosition after(Move move) const {
    require_legal(move);
    BasicPosition next = *this;
    next.apply(move);
    return next;
  }

  /// The position after `move`, which must be legal (asserted). It spares a search the check of
  /// after().
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr BasicPosition after_unchecked(Move move) const
      noexcept(std::is_nothrow_copy_constructible_v<Tracker>) {
    assert(is_legal(move) || explain(move));
    BasicPosition next = *this;
    next.apply(move);
    return next;
  }

  /// Plays `move`, and returns a token for undo() that may be dropped. If the move is illegal, it
  /// throws BadResultAccess with the reason, and changes nothing.
  /// @snippet rules.cpp undo
  constexpr Undo play(Move move) {
    require_legal(move);
    return apply_with_token(move);
  }

  /// Plays `move`, which must be legal (asserted). It spares a search the check of play().
  /// @snippet engine.cpp search
  constexpr Undo play_unchecked(Move move) noexcept {
    assert(is_legal(move) || explain(move));
    return apply_with_token(move);
  }

  /// Plays any `move` if it is legal; otherwise says why not, and changes nothing.
  constexpr Result<void> try_play(Move move) noexcept {
    if (!is_legal(move)) return detail::why_not(placement(), state_, move);
    apply(move);
    return {};
  }

  /// Hands the turn over without a move, as an engine's null move does; the Laws have no
  /// such move. The counters run on and an en passant right lapses. Refused in check.
  constexpr Result<Undo> pass() noexcept {
    if (is_check()) {
      return detail::Refusal(ErrorCode::pass_in_check,
                             {state_.mover, " is in check, and so cannot pass."})
          .under("3.9")
          .blaming(checkers());
    }
    Undo token(state_, Move{});
    state_.hash = detail::end_turn(state_);
    token.key_after_ = undo_key();
    return token;
  }

  /// Takes back the last play() or pass() that still stands, given its token. Throws
  /// BadResultAccess, and changes nothing, if the token's move led to another position.
  constexpr void undo(const Undo& token) {
    if (token.key_after_ != undo_key()) detail::fail_for_wrong_undo();
    state_ = token.before_;
    if (token.move_ == Move{}) return;
    if constexpr (std::is_base_of_v<MoveAwareTracker, Tracker>) {
      NoTracker none;
      detail::take_back(board_.placement_, state_, none, token.move_, token.captured_);
      board_.tracker_.undo_move(Board(board_), token.move_);
    } else {
      detail::take_back(board_.placement_, state_, board_.tracker_, token.move_, token.captured_);
    }
  }

  /// @name Comparing

  /// Whether the two have the same default FEN: same_position(), the same counters, and the same
  /// Chess960 mode while a castling right remains.
  template <class Other>
  [[nodiscard]] constexpr bool operator==(const BasicPosition<Other>& other) const noexcept {
    return detail::same_position(placement(), state_, other.placement(), other.state_) &&
           halfmove_clock() == other.halfmove_clock() &&
           fullmove_number() == other.fullmove_number() &&
           (state_.castlers.empty() || is_chess960() == other.is_chess960());
  }

 private:
  template <class>
  friend class BasicPosition;
  friend struct detail::Access;

  constexpr BasicPosition(const detail::Placement& placement, const detail::State& state)
      : board_(placement, Tracker{}), state_(state) {}

  [[nodiscard]] constexpr const detail::Placement& placement() const noexcept {
    return board_.placement_;
  }

  [[nodiscard]] bool explain(Move illegal) const noexcept {
    return detail::explain(detail::why_not(placement(), state_, illegal));
  }

  CHESSRULES_DETAIL_INLINE constexpr void require_legal(Move move) const {
    if (!detail::is_legal_inline(placement(), state_, move)) {
      detail::fail_for_move(placement(), state_, move);
    }
  }

  // Never zero, which is the key of a token for no move.
  [[nodiscard]] constexpr std::uint32_t undo_key() const noexcept {
    return static_cast<std::uint32_t>(state_.hash) | 1U;
  }

  CHESSRULES_DETAIL_INLINE constexpr Undo apply_with_token(Move move) noexcept {
    Undo token(state_, move);
    token.captured_ = apply(move);
    token.key_after_ = undo_key();
    return token;
  }

  CHESSRULES_DETAIL_INLINE constexpr PieceType apply(Move move) noexcept {
    if constexpr (std::is_base_of_v<MoveAwareTracker, Tracker>) {
      board_.tracker_.begin_move(Board(board_), move);
      const PieceType captured = detail::play(board_.placement_, state_, board_.tracker_, move);
      board_.tracker_.end_move(Board(board_), move);
      return captured;
    } else {
      return detail::play(board_.placement_, state_, board_.tracker_, move);
    }
  }

  template <class M, class... Filter>
  [[nodiscard]] constexpr BasicMoveList<M> list(const Filter&... filter) const {
    BasicMoveList<M> moves;
    const M* const end = detail::list_moves(placement(), state_, moves.data(), filter...);
    detail::Access::resize(moves, static_cast<std::size_t>(end - moves.data()));
    return moves;
  }

  template <class Visitor, class... Filter>
  constexpr Flow visit(Visitor& visitor, const Filter&... filter) const {  // NOLINT(*-nodiscard)
    const detail::EachMoveSink<detail::Caller<Visitor>> sink{{&visitor}};
    return detail::generate(placement(), state_, sink, filter...).taker.flow;
  }

  BasicBoard<Tracker> board_;
  detail::State state_;
};

/// A position without a tracker.
using Position = BasicPosition<>;

/// Whether two positions count as the same for repetition (Article 9.2.3): the same side to move,
/// pieces, castling rights and legal en passant capture. The counters are left out.
[[nodiscard]] constexpr bool same_position(const Position& one, const Position& other) noexcept {
  using detail::Access;
  return detail::same_position(Access::placement(one), Access::state(one), Access::placement(other),
                               Access::state(other));
}

}  // namespace chessrules

/// Lets positions be keys of unordered containers.
template <class Tracker>
struct std::hash<chessrules::BasicPosition<Tracker>> {
  /// The hash of `position`.
  constexpr std::size_t operator()(
      const chessrules::BasicPosition<Tracker>& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
