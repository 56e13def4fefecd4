/// @file
/// A playable position of any variant, and its legal moves.
#pragma once

#include "rules/finder.hpp"
#include "rules/playable.hpp"
#include "setup.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace chessrules {

namespace detail::variants {
struct PartsOf;
}  // namespace detail::variants

/// A playable position of any ChessVariant, without history. Use it as VariantPosition: it is a
/// template only so that a program with no variants does not compile them.
///
/// It is trivially copyable, works in constant expressions, and allocates nothing. Members that
/// Position has too mean the same, and repeats() stands for same_position(). There is no Undo: to
/// take a move back, keep a copy.
template <class Lazy = void>
class BasicVariantPosition {
 public:
  /// @name Setting up

  /// The start position of standard chess.
  constexpr BasicVariantPosition() noexcept : BasicVariantPosition(Position()) {}

  /// The start position of `game`. That of the sandbox is the usual one.
  constexpr explicit BasicVariantPosition(ChessVariant game) noexcept
      : parts_(Setups::start(game, detail::start_setup)) {}

  /// The same position, as ChessVariant::standard.
  constexpr explicit BasicVariantPosition(const Position& chess) noexcept
      : parts_(Setups::from_chess(chess)) {}

  /// The position that `setup` describes, or the first reason why it is not playable in its
  /// variant. It need not be reachable, and its game may be over.
  [[nodiscard]] static constexpr Result<BasicVariantPosition> from_setup(
      const VariantSetup& setup) noexcept {
    if (const auto playable = Setups::check_playable(setup); !playable) return playable.error();
    return BasicVariantPosition(Setups::assemble(setup));
  }

  /// The start position of `game` with the back ranks of that Chess960 number, 0 to 959. In horde
  /// only Black has such a rank. Racing kings has none, and is refused. Antichess has no castling,
  /// so there is_chess960() stays false.
  [[nodiscard]] static constexpr Result<BasicVariantPosition> chess960(ChessVariant game,
                                                                       int number) noexcept {
    if (game == ChessVariant::racing_kings) {
      return detail::Refusal(ErrorCode::not_in_variant, {"Racing Kings has no Chess960 start."});
    }
    const Result<Setup> setup = detail::chess960_setup(number, number);
    if (!setup) return setup.error();
    return BasicVariantPosition(Setups::start(game, *setup));
  }

  /// The position as plain data, to edit. from_setup() gives the position back.
  [[nodiscard]] constexpr VariantSetup to_setup() const noexcept {
    return {{board(), side_to_move(), castling_rooks(), double_step_square(), halfmove_clock(),
             fullmove_number(), is_chess960()},
            variant(),
            {pocket(Color::white), pocket(Color::black)},
            promoted(),
            {checks_left(Color::white), checks_left(Color::black)}};
  }

  /// The same position as a Position, if its variant is ChessVariant::standard.
  [[nodiscard]] constexpr std::optional<detail::Deferred<Position, Lazy>> to_standard()
      const noexcept {
    if (variant() != ChessVariant::standard) return std::nullopt;
    return detail::variants::Chess<Parts>::as_chess(parts_);
  }

  /// @name The position

  /// Whose rules apply.
  [[nodiscard]] constexpr ChessVariant variant() const noexcept { return parts_.variant; }

  /// The pieces.
  [[nodiscard]] constexpr const Board& board() const noexcept CHESSRULES_DETAIL_LIFETIMEBOUND {
    return parts_.board;
  }

  /// Whose turn it is.
  [[nodiscard]] constexpr Color side_to_move() const noexcept { return parts_.us(); }

  /// Where the king of `color` stands, if it has exactly one.
  [[nodiscard]] constexpr std::optional<Square> king_square(Color color) const noexcept {
    if (!parts_.has_one_king(color)) return std::nullopt;
    return parts_.pieces().king(color);
  }

  /// The rooks of both sides that keep the right to castle, even if it is blocked for now.
  [[nodiscard]] constexpr Bitboard castling_rooks() const noexcept {
    return parts_.state.castlers & parts_.board.pieces(PieceType::rook);
  }

  /// The rook with which `color` keeps the right to castle on `side`, if it does.
  [[nodiscard]] constexpr std::optional<Square> castling_rook(Color color,
                                                              CastlingSide side) const noexcept {
    const auto rook = detail::variants::rook_with_right(parts_, color, side);
    if (rook.empty()) return std::nullopt;
    return rook.first();
  }

  /// Where the side to move can capture en passant, only if that capture is legal.
  [[nodiscard]] constexpr std::optional<Square> en_passant_square() const noexcept {
    if (!parts_.state.can_take_en_passant) return std::nullopt;
    return parts_.state.passed_square;
  }

  /// The square that a pawn has just passed in a double step, whether or not it can be taken. The
  /// horde's double step from rank 1 leaves none.
  [[nodiscard]] constexpr std::optional<Square> double_step_square() const noexcept {
    if (parts_.state.passed_square == detail::State::no_double_step) return std::nullopt;
    return parts_.state.passed_square;
  }

  /// The plies since the last capture, pawn move or pawn drop, up to max_move_counter.
  [[nodiscard]] constexpr int halfmove_clock() const noexcept {
    return parts_.state.halfmove_clock;
  }

  /// The number of the move to be played, from 1 up to max_move_counter.
  [[nodiscard]] constexpr int fullmove_number() const noexcept {
    return parts_.state.fullmove_number;
  }

  /// Whether this is a Chess960 position, which changes how castling is written.
  [[nodiscard]] constexpr bool is_chess960() const noexcept { return parts_.state.chess960; }

  /// What `color` may drop. Empty outside crazyhouse.
  [[nodiscard]] constexpr PiecePocket pocket(Color color) const noexcept {
    PiecePocket held;
    for (const PieceType type : every_piece_type) held[type] = parts_.in_pocket(color, type);
    return held;
  }

  /// The pieces that go to a pocket as pawns, since they were promoted. None outside crazyhouse.
  [[nodiscard]] constexpr Bitboard promoted() const noexcept { return parts_.promoted; }

  /// The checks that `color` must still give to win in three-check. Always 3 in other variants.
  [[nodiscard]] constexpr int checks_left(Color color) const noexcept {
    return parts_.checks_left[detail::index(color)];
  }

  /// A hash that is equal wherever repeats() holds. Its values may change between releases.
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return parts_.hash(); }

  /// Whether the two count as the same for repetition: the same variant, side to move, pieces,
  /// castling rights, legal en passant capture, pockets, promoted pieces and checks left.
  [[nodiscard]] constexpr bool repeats(const BasicVariantPosition& other) const noexcept {
    return parts_.repeats(other.parts_);
  }

  /// Whether the two have the same default FEN and variant: repeats(), the same counters, and the
  /// same Chess960 mode while a castling right remains.
  [[nodiscard]] constexpr bool operator==(const BasicVariantPosition& other) const noexcept {
    return repeats(other) && halfmove_clock() == other.halfmove_clock() &&
           fullmove_number() == other.fullmove_number() &&
           (castling_rooks().empty() || is_chess960() == other.is_chess960());
  }

  /// @name Legal moves

  /// Every legal move, drops among them, in an order that may change between releases. There is
  /// none once the game is over. The list has room for those of any position.
  [[nodiscard]] constexpr MoveList legal_moves() const noexcept {
    detail::Deferred<MoveList, Lazy> moves;
    detail::variants::with_rules(
        parts_, [&](auto rules) { detail::variants::list_moves(rules, parts_, moves); });
    return moves;
  }

  /// The legal moves that `filter` lets through. A drop comes from no square, so a filter that
  /// limits `from` lets none through.
  [[nodiscard]] constexpr MoveList legal_moves(const MoveFilter& filter) const noexcept {
    detail::Deferred<MoveList, Lazy> moves;
    for (const Move move : legal_moves()) {
      const bool from_fits =
          move.dropped() ? filter.from == Bitboard::all() : filter.from.contains(move.from());
      if (from_fits && filter.to.contains(move.to()) && is_of_class(move, filter.only)) {
        moves.push_back(move);
      }
    }
    return moves;
  }

  /// The number of legal moves, found faster than by listing them.
  [[nodiscard]] constexpr int count_legal_moves() const noexcept {
    return detail::variants::with_rules(
        parts_, [this](auto rules) { return detail::variants::count_moves(rules, parts_); });
  }

  /// Whether there is any legal move.
  [[nodiscard]] constexpr bool has_legal_move() const noexcept { return count_legal_moves() != 0; }

  /// Whether `move` is among legal_moves(), without listing them. Exact for any 16 bits.
  [[nodiscard]] constexpr bool is_legal(Move move) const noexcept {
    return Finder::is_legal(parts_, move);
  }

  /// The legal move whose BasicMove::stable_code() is `code`, or why there is none. Any 16 bits are
  /// safe to pass.
  [[nodiscard]] constexpr Result<Move> decode_move(std::uint16_t code) const noexcept {
    return Finder::decode_move(parts_, code);
  }

  /// @name What a move does

  /// Whether `move`, which must be legal (asserted), takes a piece.
  [[nodiscard]] constexpr bool is_capture(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return parts_.is_capture(move);
  }

  /// Whether `move`, which must be legal (asserted), puts the other king in check.
  [[nodiscard]] constexpr bool gives_check(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    // To play an illegal move could leave a side with no king to look for.
    return is_legal(move) && child(move).is_check();
  }

  /// The piece that `move`, which must be legal (asserted), moves or drops: a pawn in a promotion,
  /// and the king in castling.
  [[nodiscard]] constexpr Piece moved_piece(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return {side_to_move(), detail::mover_of(move)};
  }

  /// The piece that `move`, which must be legal (asserted), takes. What an explosion adds is left
  /// out.
  [[nodiscard]] constexpr std::optional<Piece> captured_piece(Move move) const noexcept {
    if (!is_capture(move)) return std::nullopt;
    const bool en_passant = move.kind() == MoveKind::en_passant;
    return parts_.board.piece_at(en_passant ? detail::en_passant_victim(move) : move.to());
  }

  /// Where a player lets go of the piece to make `move`: its to(), but the rook's square in
  /// Chess960 castling. Throws BadResultAccess if the move is illegal.
  [[nodiscard]] constexpr Square drag_target(Move move) const {
    require_legal(move);
    if (!is_chess960() || move.kind() != MoveKind::castling) return move.to();
    return detail::path_of(move, parts_.state.castlers).rook;
  }

  /// What `move` changes on the board, but for explosion_of(). A dropped piece comes from the
  /// square that it lands on. Throws BadResultAccess if the move is illegal.
  [[nodiscard]] constexpr MoveEffects move_effects(Move move) const {
    require_legal(move);
    return detail::effects_of(parts_.pieces(), parts_.state, move);
  }

  /// The squares that are emptied once `move` has landed: after a
  /// capture in atomic, its to() and those around it that hold any piece but a pawn. Otherwise
  /// none. Throws BadResultAccess if the move is illegal.
  [[nodiscard]] constexpr Bitboard explosion_of(Move move) const {
    require_legal(move);
    if (!parts_.is_capture(move) || variant() != ChessVariant::atomic) return {};
    return detail::variants::Atomic<Parts>::blast_around(parts_, move.to()) - Bitboard(move.from());
  }

  /// Where a player who is waiting may drag the piece on `from` as a premove, as in a Position.
  [[nodiscard]] constexpr Bitboard premove_targets(Square from) const noexcept {
    const Bitboard usual = detail::premove_targets(parts_.pieces(), parts_.state, from);
    if (variant() != ChessVariant::horde) return usual;
    const Bitboard at_home =
        board().pieces(PieceType::pawn) & Bitboard(Rank::first) & Bitboard(from);
    return usual | detail::ahead(Color::white, detail::ahead(Color::white, at_home));
  }

  /// Whether no earlier position can come again after `move`, which must be legal (asserted): it
  /// loses a castling right, or gives check in three-check, or outside crazyhouse it captures or
  /// moves a pawn.
  [[nodiscard]] constexpr bool is_irreversible(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    if (parts_.state.castlers.intersects(Bitboard(move.from(), move.to()))) return true;
    if (variant() == ChessVariant::crazyhouse) return false;
    return detail::mover_of(move) == PieceType::pawn || parts_.is_capture(move) ||
           (variant() == ChessVariant::three_check && gives_check(move));
  }

  /// @name Playing

  /// The position after `move`. Throws BadResultAccess, with the reason, if the move is illegal.
  [[nodiscard]] constexpr BasicVariantPosition after(Move move) const {
    require_legal(move);
    return child(move);
  }

  /// The position after `move`, which must be legal (asserted). It spares a search the check of
  /// after().
  [[nodiscard]] constexpr BasicVariantPosition after_unchecked(Move move) const noexcept {
    assert(is_legal(move) || explain(move));
    return child(move);
  }

  /// Plays `move`. If it is illegal, it throws BadResultAccess with the reason, and changes
  /// nothing.
  constexpr void play(Move move) {
    require_legal(move);
    apply(move);
  }

  /// Plays `move`, which must be legal (asserted). It spares a search the check of play().
  constexpr void play_unchecked(Move move) noexcept {
    assert(is_legal(move) || explain(move));
    apply(move);
  }

  /// Plays any `move` if it is legal; otherwise says why not, and changes nothing.
  constexpr Result<void> try_play(Move move) noexcept {
    if (!is_legal(move)) return Reasons::why_not(parts_, move);
    apply(move);
    return {};
  }

  /// Hands the turn over without a move, as a null move does, or a lesson in which only one side
  /// has pieces. Refused in check, and once the variant's own ending has come.
  constexpr Result<void> pass() noexcept {
    if (const auto goes_on = Reasons::check_not_over(parts_); !goes_on) return goes_on;
    if (is_check()) {
      return detail::Refusal(ErrorCode::pass_in_check,
                             {side_to_move(), " is in check, and so cannot pass."})
          .under("3.9")
          .blaming(checkers());
    }
    parts_.state.hash = detail::end_turn(parts_.state);
    return {};
  }

  /// @name Check and the end of the game

  /// The pieces that give check to the side to move. There are none in antichess, for a side that
  /// has not exactly one king, or in atomic while the kings touch.
  [[nodiscard]] constexpr Bitboard checkers() const noexcept {
    return detail::variants::with_rules(
        parts_, [this](auto rules) { return detail::variants::checkers(rules, parts_); });
  }

  /// Whether the side to move is in check.
  [[nodiscard]] constexpr bool is_check() const noexcept { return !checkers().empty(); }

  /// How the position alone ends the game, which it does exactly when there is no legal move. The
  /// variant's own ending comes before checkmate.
  [[nodiscard]] constexpr std::optional<Outcome> outcome() const noexcept {
    return detail::variants::with_rules(
        parts_, [this](auto rules) { return detail::variants::outcome(rules, parts_); });
  }

  /// Whether outcome() is checkmate, and so not the variant's own ending.
  [[nodiscard]] constexpr bool is_checkmate() const noexcept {
    return ends_by(Termination::checkmate);
  }

  /// Whether outcome() is the draw by stalemate, which antichess does not have.
  [[nodiscard]] constexpr bool is_stalemate() const noexcept {
    return ends_by(Termination::stalemate);
  }

  /// Whether `color` has too little to win with, by mate or by the variant's own ending. False
  /// proves nothing. True is a proof, but for two cases in which Lichess's rule overlooks a mate:
  /// the horde's knight and bishops of one colour against a bare king, and bishops among locked
  /// pawns in atomic. A game's draws do not rest on those two.
  [[nodiscard]] constexpr bool has_insufficient_material(Color color) const noexcept {
    if (!detail::variants::with_rules(
            parts_, [&](auto rules) { return rules.lacks_material(parts_, color); }))
      return false;
    const auto end = outcome();
    return !end || end->winner != color;
  }

  /// Whether 50 or 75 moves with no capture or pawn move draw the game: everywhere but in
  /// crazyhouse.
  [[nodiscard]] constexpr bool has_move_rules() const noexcept {
    return variant() != ChessVariant::crazyhouse;
  }

 private:
  friend struct detail::Access;
  friend struct detail::variants::PartsOf;

  using Parts = detail::variants::Parts<Lazy>;
  using Setups = detail::variants::Setups<Parts>;
  using Finder = detail::variants::Finder<Parts>;
  using Reasons = detail::variants::Reasons<Parts>;

  constexpr explicit BasicVariantPosition(const Parts& parts) noexcept : parts_(parts) {}

  [[nodiscard]] bool explain(Move illegal) const noexcept {
    return detail::explain(Reasons::why_not(parts_, illegal));
  }

  constexpr void require_legal(Move move) const {
    if (!is_legal(move)) detail::fail(Reasons::why_not(parts_, move));
  }

  constexpr void apply(Move move) noexcept {
    detail::variants::with_rules(parts_,
                                 [&](auto rules) { detail::variants::play(rules, parts_, move); });
  }

  [[nodiscard]] constexpr BasicVariantPosition child(Move move) const noexcept {
    BasicVariantPosition next = *this;
    next.apply(move);
    return next;
  }

  [[nodiscard]] constexpr bool ends_by(Termination termination) const noexcept {
    const auto end = outcome();
    return end && end->termination == termination;
  }

  [[nodiscard]] constexpr bool is_of_class(Move move, MoveClass wanted) const noexcept {
    if (wanted == MoveClass::all) return true;
    if (wanted == MoveClass::checks) return child(move).is_check();
    const bool quiet = !parts_.is_capture(move) && move.kind() != MoveKind::promotion;
    return quiet == (wanted == MoveClass::quiet);
  }

  Parts parts_;
};

/// A playable position of any ChessVariant.
using VariantPosition = BasicVariantPosition<>;

namespace detail::variants {

// The way in for the free functions on a position.
struct PartsOf {
  template <class Lazy>
  static constexpr const Parts<Lazy>& get(const BasicVariantPosition<Lazy>& position) noexcept {
    return position.parts_;
  }

  template <class Lazy>
  static constexpr BasicVariantPosition<Lazy> wrap(const Parts<Lazy>& parts) noexcept {
    return BasicVariantPosition<Lazy>(parts);
  }
};

}  // namespace detail::variants
}  // namespace chessrules

/// Lets positions of variants be keys of unordered containers.
template <class Lazy>
struct std::hash<chessrules::BasicVariantPosition<Lazy>> {
  /// The hash of `position`.
  constexpr std::size_t operator()(
      const chessrules::BasicVariantPosition<Lazy>& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
