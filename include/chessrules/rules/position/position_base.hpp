/// @file
/// The members that every kind of position has.
#pragma once

#include "../kind/assertions.hpp"
#include "../kind/derived.hpp"
#include "../kind/listing.hpp"
#include "start.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace chessrules {

/// The members that BasicPosition and VariantPosition share. `P` is that class, and `S` its setup.
template <class P, class S>
class PositionBase {
 public:
  using Kind = typename S::Kind;  ///< This kind of position, without a tracker.

  /// @name Making a position

  /// The position that `setup` describes, or the first reason why it is not playable. It need not
  /// be reachable, and its game may be over.
  [[nodiscard]] static constexpr Result<P> from_setup(const S& setup) {
    const auto checks = [&setup](const auto& note) { detail::check_playable(setup, note); };
    if (const Result<void> playable = detail::first_fault_of(checks); !playable)
      return playable.error();
    return P(Rules::from_playable(setup));
  }

  /// The Chess960 start position with that number, 0 to 959; 518 is the standard one. Its variant
  /// is ChessVariant::standard.
  /// @snippet rules.cpp chess960
  [[nodiscard]] static constexpr Result<P> chess960(int number) { return chess960(number, number); }

  /// The Chess960 start position with a different back rank for each side.
  [[nodiscard]] static constexpr Result<P> chess960(int white_number, int black_number) {
    const Result<Setup> setup = detail::chess960_setup(white_number, black_number);
    if (!setup) return setup.error();
    if constexpr (Rules::plays_variants) {
      return from_setup(S::from_standard(*setup));
    } else {
      return from_setup(*setup);
    }
  }

  /// @name Pieces, turn, rights and counters

  /// Whose turn it is.
  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr Color side_to_move() const noexcept {
    return state().mover;
  }

  /// The rooks of both sides that keep the right to castle, even if it is blocked for now.
  [[nodiscard]] constexpr Bitboard castling_rooks() const noexcept {
    return state().castlers & placement().of(PieceType::rook);
  }

  /// The rook with which `color` keeps the right to castle on `side`, if it does.
  [[nodiscard]] constexpr std::optional<Square> castling_rook(Color color,
                                                              CastlingSide side) const noexcept {
    const Bitboard rook = detail::castling_rook(placement(), state().castlers, color, side);
    if (rook.empty()) return std::nullopt;
    return rook.first();
  }

  /// Where the side to move can capture en passant, only if that capture is legal.
  [[nodiscard]] constexpr std::optional<Square> en_passant_square() const noexcept {
    if (!state().can_take_en_passant) return std::nullopt;
    return state().passed_square;
  }

  /// The square that a pawn has just passed in a double step, whether or not it can be taken.
  [[nodiscard]] constexpr std::optional<Square> double_step_square() const noexcept {
    if (state().passed_square == detail::State::no_double_step) return std::nullopt;
    return state().passed_square;
  }

  /// The plies since the last capture, pawn move or pawn drop, up to max_move_counter.
  [[nodiscard]] constexpr int halfmove_clock() const noexcept { return state().halfmove_clock; }

  /// The number of the move to be played, from 1 up to max_move_counter.
  [[nodiscard]] constexpr int fullmove_number() const noexcept { return state().fullmove_number; }

  /// Whether this is a Chess960 position, which changes how castling is written.
  [[nodiscard]] constexpr bool is_chess960() const noexcept { return state().chess960; }

  /// @name Hashing

  /// A Zobrist hash, kept up as moves are played, and equal wherever same_position() holds. Its
  /// values may change between releases: to store a position, see exact_key().
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return Rules::hash(self()); }

  /// The hash() after `move`, which must be legal. No tracker is called.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr std::uint64_t hash_after(
      Move move) const noexcept {
    detail::assert_askable(self(), move);
    return Rules::hash_after(self(), move);
  }

  /// @name Legal moves

  /// Every legal move, drops too, in an order that may change between releases. `M` is a BasicMove.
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

  /// The legal moves of one MoveClass.
  template <class M = Move, std::same_as<MoveClass> Class>
  [[nodiscard]] constexpr BasicMoveList<M> legal_moves(Class only) const {
    return list<M>(MoveFilter{only});
  }

  /// Adds every legal move to the end of `moves`, in place. Throws BadResultAccess, and changes
  /// nothing, if they do not all fit. In an empty list they always do.
  /// @snippet engine.cpp append
  template <class M>
  CHESSRULES_DETAIL_INLINE constexpr void append_legal_moves(BasicMoveList<M>& moves) const {
    detail::append_moves(self(), moves);
  }

  /// Adds the legal moves that `filter` lets through to the end of `moves`.
  template <class M>
  CHESSRULES_DETAIL_INLINE constexpr void append_legal_moves(BasicMoveList<M>& moves,
                                                             const MoveFilter& filter) const {
    detail::append_moves(self(), moves, filter);
  }

  /// Adds the legal moves of one MoveClass to the end of `moves`.
  template <class M, std::same_as<MoveClass> Class>
  CHESSRULES_DETAIL_INLINE constexpr void append_legal_moves(BasicMoveList<M>& moves,
                                                             Class only) const {
    detail::append_moves(self(), moves, MoveFilter{only});
  }

  /// Calls `visitor` with each legal `Move`. The visitor returns nothing or a `Flow`.
  /// @return Flow::stop if the visitor did.
  /// @snippet rules.cpp visitor
  template <class Visitor>
  constexpr Flow for_each_legal_move(Visitor&& visitor) const {  // NOLINT(*-missing-std-forward)
    return detail::visit_each(list<Move>(), visitor);
  }

  /// Calls `visitor` with each legal `Move` that `filter` lets through.
  template <class Visitor>
  // NOLINTNEXTLINE(*-missing-std-forward)
  constexpr Flow for_each_legal_move(const MoveFilter& filter, Visitor&& visitor) const {
    return detail::visit_each(list<Move>(filter), visitor);
  }

  /// Calls `visitor` with each legal `Move` of one MoveClass.
  template <std::same_as<MoveClass> Class, class Visitor>
  // NOLINTNEXTLINE(*-missing-std-forward)
  constexpr Flow for_each_legal_move(Class only, Visitor&& visitor) const {
    return for_each_legal_move(MoveFilter{only}, visitor);
  }

  /// The number of legal moves, found faster than by listing them.
  [[nodiscard]] constexpr int count_legal_moves() const noexcept { return Rules::count(self()); }

  /// The number of legal moves that `filter` lets through.
  [[nodiscard]] constexpr int count_legal_moves(const MoveFilter& filter) const noexcept {
    return Rules::count(self(), filter);
  }

  /// The number of legal moves of one MoveClass.
  template <std::same_as<MoveClass> Class>
  [[nodiscard]] constexpr int count_legal_moves(Class only) const noexcept {
    return Rules::count(self(), MoveFilter{only});
  }

  /// Whether there is any legal move. It stops at the first ones that it finds.
  [[nodiscard]] constexpr bool has_legal_move() const noexcept { return Rules::has_move(self()); }

  /// Whether `move` is among legal_moves(), without listing them. Exact for any 16 bits.
  [[nodiscard]] constexpr bool is_legal(Move move) const noexcept {
    return Rules::is_legal(self(), move);
  }

  /// @name Asking about a move

  /// Whether `move`, which must be legal, takes a piece.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr bool is_capture(Move move) const noexcept {
    detail::assert_askable(self(), move);
    return detail::is_capture(placement(), state(), move);
  }

  /// Whether `move`, which must be legal, puts the other king in check.
  [[nodiscard]] constexpr bool gives_check(Move move) const noexcept {
    detail::assert_askable(self(), move);
    return Rules::gives_check(self(), move);
  }

  /// The piece that makes `move`, which must be legal: a pawn in a promotion, the king in castling,
  /// and in a drop the one from the pocket.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Piece moved_piece(Move move) const noexcept {
    detail::assert_askable(self(), move);
    return {state().mover, detail::mover_of(move)};
  }

  /// The piece that `move`, which must be legal, takes: a pawn in en passant, and never the rook in
  /// castling. What an explosion adds is left out, and a promoted piece counts as what it became. A
  /// MailboxTracker makes it faster.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr std::optional<Piece> captured_piece(
      Move move) const noexcept {
    detail::assert_askable(self(), move);
    return detail::captured_piece(placement(), opposite(state().mover), move);
  }

  /// Where a player lets go of the piece to make `move`: its to(), but the rook's square in
  /// Chess960 castling. With that square, find_move() gives `move` back, or find_drop() if it is a
  /// drop. Throws BadResultAccess if the move is illegal.
  /// @snippet rules.cpp drag_target
  [[nodiscard]] constexpr Square drag_target(Move move) const {
    detail::require_legal(self(), move);
    if (!is_chess960() || move.kind() != MoveKind::castling) return move.to();
    return detail::path_of(move, state().castlers).rook;
  }

  /// Everything that `move` changes on the board. Throws BadResultAccess if it is illegal.
  /// @snippet rules.cpp move_effects
  [[nodiscard]] constexpr MoveEffects move_effects(Move move) const {
    detail::require_legal(self(), move);
    MoveEffects effects = detail::effects_of(placement(), state(), move);
    if constexpr (Rules::plays_variants) effects.exploded = Rules::explosion_of(self(), move);
    return effects;
  }

  /// Where a player who is waiting may drag the piece on `from` as a premove; no square if `from`
  /// is empty. That is wherever it could go on an empty board, with a pawn's captures and with
  /// castling while the right remains. So whatever the opponent plays, it holds the drag_target()
  /// of each of that piece's legal moves.
  /// @snippet rules.cpp premove
  [[nodiscard]] constexpr Bitboard premove_targets(Square from) const noexcept {
    Bitboard targets = detail::premove_targets(placement(), state(), from);
    if constexpr (Rules::plays_variants) targets |= Rules::own_premoves(self(), from);
    return targets;
  }

  /// The legal move whose BasicMove::stable_code() is `code`, or why there is none. Any 16 bits are
  /// safe to pass.
  /// @snippet rules.cpp stable_code
  [[nodiscard]] constexpr Result<Move> decode_move(std::uint16_t code) const noexcept {
    return detail::decode_move<Kind>(self(), code);
  }

  /// @name Check, pins and the end of the game

  /// The pieces that give check to the side to move. There are none for a side that has not exactly
  /// one king, in antichess, or in atomic while the kings touch.
  [[nodiscard]] constexpr Bitboard checkers() const noexcept { return Rules::checkers(self()); }

  /// The pieces of `color` that alone shield their king from a bishop, rook or queen. There are
  /// none for a side that has not exactly one king, or in antichess.
  [[nodiscard]] constexpr Bitboard pinned(Color color) const noexcept {
    if (!placement().has_one_king(color) || !detail::features_of(self()).has_royal_king) return {};
    return detail::threats_to(placement(), color).pinned;
  }

  /// The opponent's bishops, rooks and queens that pin the pinned() pieces of `color`, one each.
  /// @snippet rules.cpp pinners
  [[nodiscard]] constexpr Bitboard pinners(Color color) const noexcept {
    Bitboard ends;
    for (const Square shield : pinned(color)) {
      ends |= queen_attacks(shield, placement().occupied()) &
              line_through(placement().king(color), shield);
    }
    return ends & placement().of(opposite(color));
  }

  /// Whether the side to move is in check (Article 3.9).
  [[nodiscard]] constexpr bool is_check() const noexcept { return !checkers().empty(); }

  /// How the position alone ends the game, which it does exactly when there is no legal move. A
  /// variant's own ending comes before checkmate. For the other draws, see BasicGame.
  [[nodiscard]] constexpr std::optional<Outcome> outcome() const noexcept {
    if (has_legal_move()) return std::nullopt;
    const Outcome mate{opposite(side_to_move()), Termination::checkmate};
    Outcome end = Rules::own_ending(self()).value_or(is_check() ? mate : Rules::stalemate(self()));
    end.variant = self().variant();
    return end;
  }

  /// Whether the side to move is in check and has no legal move (Article 5.1.1), unless a variant's
  /// own ending has come.
  [[nodiscard]] constexpr bool is_checkmate() const noexcept {
    return is_check() && !has_legal_move() && !Rules::own_ending(self());
  }

  /// Whether the game is drawn because the side to move has no legal move and is not in check
  /// (Article 5.2.1).
  [[nodiscard]] constexpr bool is_stalemate() const noexcept {
    const std::optional<Outcome> end = outcome();
    return end && end->termination == Termination::stalemate;
  }

  /// @name Playing and taking back

  /// The position after `move`. Throws BadResultAccess, with the reason, if the move is illegal.
  /// @snippet rules.cpp after
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr P after(Move move) const {
    detail::require_legal(self(), move);
    return detail::child_of(self(), move);
  }

  /// The position after `move`, which must be legal. It spares a search the check of
  /// after().
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr P after_unchecked(Move move) const
      noexcept(std::is_nothrow_copy_constructible_v<P>) {
    detail::assert_playable(self(), move);
    return detail::child_of(self(), move);
  }

  /// Plays `move`, and returns a token for undo() that may be dropped. If the move is illegal, it
  /// throws BadResultAccess with the reason, and changes nothing.
  /// @snippet rules.cpp undo
  constexpr Undo play(Move move) {
    detail::require_legal(self(), move);
    return play_with_token(move);
  }

  /// Plays `move`, which must be legal. It spares a search the check of play().
  /// @snippet rules.cpp unchecked
  CHESSRULES_DETAIL_INLINE constexpr Undo play_unchecked(Move move) noexcept {
    detail::assert_playable(self(), move);
    return play_with_token(move);
  }

  /// Plays any `move` if it is legal; otherwise says why not, and changes nothing.
  constexpr Result<void> try_play(Move move) noexcept {
    if (!is_legal(move)) return detail::why_not<Kind>(self(), move);
    Rules::advance(self(), move);
    return {};
  }

  /// Hands the turn over without a move, as an engine's null move does; the Laws have no
  /// such move. The counters run on and an en passant right lapses. Refused in check, and once a
  /// variant's own ending has come.
  constexpr Result<Undo> pass() noexcept {
    if (const auto goes_on = detail::check_not_over(self()); !goes_on) return goes_on.error();
    if (is_check()) return detail::why_not_pass(side_to_move(), checkers());
    Undo token;
    token.record_.before = state();
    state().hash = detail::end_turn(state());
    token.record_.key_after = undo_key();
    return token;
  }

  /// Takes back the last play() or pass() that still stands, given its token. Throws
  /// BadResultAccess, and changes nothing, if the token's move led to another position.
  CHESSRULES_DETAIL_INLINE constexpr void undo(const Undo& token) {
    if (token.record_.key_after != undo_key()) detail::fail_for_wrong_token();
    state() = token.record_.before;
    if (token.record_.move == Move{}) return;
    Rules::take_back(self(), token.record_);
  }

  /// @name Comparing

  /// Whether the two have the same variant and default FEN: same_position(), the same counters, and
  /// the same Chess960 mode while a castling right remains. Trackers are left out.
  template <class Other>
  [[nodiscard]] constexpr bool operator==(const PositionBase<Other, S>& other) const noexcept {
    return Rules::repeats(self(), other.self()) && halfmove_clock() == other.halfmove_clock() &&
           fullmove_number() == other.fullmove_number() &&
           (state().castlers.empty() || is_chess960() == other.is_chess960());
  }

 private:
  template <class, class>
  friend class PositionBase;
  friend P;

  using Rules = detail::RuleSet<Kind>;

  constexpr PositionBase() noexcept = default;

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr const P& self() const noexcept {
    return static_cast<const P&>(*this);
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr P& self() noexcept {
    return static_cast<P&>(*this);
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr const detail::Placement& placement()
      const noexcept {
    return detail::Access::placement(self());
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr const detail::State& state() const noexcept {
    return detail::Access::state(self());
  }

  [[nodiscard]] CHESSRULES_DETAIL_TINY constexpr detail::State& state() noexcept {
    return detail::Access::state(self());
  }

  // The fields that a Setup has.
  [[nodiscard]] constexpr Setup common_setup() const noexcept {
    return {Board(self().board()), side_to_move(),    castling_rooks(), double_step_square(),
            halfmove_clock(),      fullmove_number(), is_chess960()};
  }

  template <class M, class... Filter>
  [[nodiscard]] constexpr BasicMoveList<M> list(const Filter&... filter) const {
    BasicMoveList<M> moves;
    detail::Access::end_at(moves, Rules::list(self(), moves.data(), filter...));
    return moves;
  }

  CHESSRULES_DETAIL_INLINE constexpr Undo play_with_token(Move move) noexcept {
    Undo token;
    token.record_ = {state(), move};
    Rules::play(self(), move, token.record_);
    token.record_.key_after = undo_key();
    return token;
  }

  // Never zero, which is the key of a token for no move.
  [[nodiscard]] constexpr std::uint32_t undo_key() const noexcept {
    return static_cast<std::uint32_t>(state().hash) | 1U;
  }
};

/// Whether two positions count as the same for repetition (Article 9.2.3): the same side to move,
/// pieces, castling rights and legal en passant capture. In a variant, that and the pockets,
/// promoted pieces and checks left count too. The counters are left out.
template <PositionKind P, std::convertible_to<typename P::Kind> Other = P>
[[nodiscard]] constexpr bool same_position(const P& one, const Other& other) noexcept {
  return detail::Rules<P>::repeats(one, other);
}

}  // namespace chessrules
