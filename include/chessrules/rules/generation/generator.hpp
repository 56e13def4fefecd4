// The legal moves of a position, handed to a sink as whole sets of target squares. A sink has:
//
//   piece_moves(MoveTag, Square from, Bitboard targets)
//   pawn_moves(MoveTag, int step, Bitboard targets)   each from the square `step` before it
//   promotions(int step, Bitboard targets)            likewise, four moves a target
//   special(Move)                                     castling or en passant
//   done()                                            true if the rest may be left out
//   movers()                                          optional: the pieces whose moves it wants,
//                                                     pawns and the king aside
//   ignores_king(Square king, Bitboard steps)         optional: true if its moves may be left out
#pragma once

#include "../moves/castling.hpp"
#include "../moves/move.hpp"
#include "../position/state.hpp"
#include "king_safety.hpp"

namespace chessrules::detail {

// How the generator finds attacks, unless it is given a faster way for some processor.
struct PortableAttacks {
  CHESSRULES_DETAIL_INLINE static constexpr Bitboard bishop(Square from,
                                                            Bitboard occupied) noexcept {
    return bishop_attacks(from, occupied);
  }

  CHESSRULES_DETAIL_INLINE static constexpr Bitboard rook(Square from, Bitboard occupied) noexcept {
    return rook_attacks(from, occupied);
  }

  // Where the king of `us` may not step. Attacks from outside `suspects` may be left out.
  CHESSRULES_DETAIL_INLINE static constexpr Bitboard unsafe(const Placement& board, Color us,
                                                            const Approaches& suspects) noexcept {
    return unsafe_for_king(board, us, Bitboard::all(), suspects);
  }
};

// Only the pawns' moves are compiled for each colour, which halves the time to compile the rest.
template <class Sink, class Attacks = PortableAttacks>
class Generator {
 public:
  CHESSRULES_DETAIL_INLINE constexpr Generator(const Placement& board, const State& state,
                                               Sink& sink, Attacks attacks = {}) noexcept
      : board_(board), state_(state), sink_(sink), attacks_(attacks), occupied_(board.occupied()) {}

  CHESSRULES_DETAIL_INLINE constexpr void run() {
    state_.mover == Color::white ? start<Color::white>() : start<Color::black>();
    finish(state_.mover);
  }

  // For a caller that is compiled for each colour, which makes a short list a few percent faster.
  template <Color Us>
  CHESSRULES_DETAIL_INLINE constexpr void run_for() {
    start<Us>();
    finish(Us);
  }

 private:
  CHESSRULES_DETAIL_INLINE constexpr void finish(Color us) {
    if (sink_.done()) return;
    pieces(us, allowed_);
    if (!sink_.done()) king(us);
  }

  template <Color Us>
  CHESSRULES_DETAIL_INLINE constexpr void start() {
    own_ = board_.of(Us);
    king_ = board_.king(Us);
    threats_ = threats_to(board_, Us);
    // Only the king can answer a double check.
    if (several(threats_.checkers)) return;
    allowed_ = threats_.checkers.empty() ? ~own_ : answers_to_check(king_, threats_.checkers);
    pawns<Us>(allowed_);
    if (state_.can_take_en_passant) {
      for (const Square from : en_passant_capturers(board_, Us, state_.passed_square)) {
        sink_.special(make_move(from, state_.passed_square, MoveTag::en_passant));
      }
    }
  }

  template <Color Us>
  CHESSRULES_DETAIL_INLINE constexpr void pawns(Bitboard allowed) {
    constexpr Color them = opposite(Us);
    constexpr int up = forward(Us);
    constexpr Bitboard third_rank{relative_rank(Us, Rank::third)};
    constexpr Bitboard seventh_rank{relative_rank(Us, Rank::seventh)};
    constexpr Bitboard last_rank = home_rank(them);
    const Bitboard all = board_.of(Us, PieceType::pawn);
    Bitboard steppers = all;
    Bitboard west_takers = all;
    Bitboard east_takers = all;
    // A pinned pawn keeps only the move that stays on the line of the pin.
    if (all.intersects(threats_.pinned)) {
      const Bitboard rising(kindergarten::tables.rising[index(king_)]);
      const Bitboard falling(kindergarten::tables.falling[index(king_)]);
      steppers -= threats_.pinned - Bitboard(file_of(king_));
      west_takers -= threats_.pinned - (Us == Color::white ? falling : rising);
      east_takers -= threats_.pinned - (Us == Color::white ? rising : falling);
    }
    const Bitboard open = shift<up>(steppers) - occupied_;
    Bitboard steps = open & allowed;
    Bitboard west = shift<up - 1>(west_takers) & board_.of(them) & allowed;
    Bitboard east = shift<up + 1>(east_takers) & board_.of(them) & allowed;
    if (all.intersects(seventh_rank)) {
      sink_.promotions(up - 1, west & last_rank);
      sink_.promotions(up + 1, east & last_rank);
      sink_.promotions(up, steps & last_rank);
      west -= last_rank;
      east -= last_rank;
      steps -= last_rank;
    }
    sink_.pawn_moves(MoveTag::pawn, up - 1, west);
    sink_.pawn_moves(MoveTag::pawn, up + 1, east);
    sink_.pawn_moves(MoveTag::pawn, up, steps);
    sink_.pawn_moves(MoveTag::double_step, 2 * up,
                     (shift<up>(open & third_rank) - occupied_) & allowed);
  }

  CHESSRULES_DETAIL_INLINE constexpr void pieces(Color us, Bitboard allowed) {
    Bitboard movers = own_;
    if constexpr (requires { sink_.movers(); }) movers &= sink_.movers();
    if constexpr (requires { attacks_.capturers; }) movers &= attacks_.capturers;
    const Bitboard free = movers - threats_.pinned;
    for (const Square from : board_.of(PieceType::knight) & free) {
      sink_.piece_moves(MoveTag::knight, from, knight_attacks(from) & allowed);
    }
    for (const Square from : board_.of(PieceType::bishop) & free) {
      sink_.piece_moves(MoveTag::bishop, from, attacks_.bishop(from, occupied_) & allowed);
    }
    for (const Square from : board_.of(PieceType::rook) & free) {
      sink_.piece_moves(MoveTag::rook, from, attacks_.rook(from, occupied_) & allowed);
    }
    for (const Square from : board_.of(PieceType::queen) & free) {
      sink_.piece_moves(MoveTag::queen, from, queen_targets(from) & allowed);
    }
    if (threats_.pinned.empty()) return;
    // A pinned piece moves only if it slides along the line of the pin.
    for (const Square from : threats_.pinned & movers & board_.snipers(king_, us)) {
      sink_.piece_moves(plain_tag(board_.type_at(from)), from,
                        queen_targets(from) & line_through(king_, from) & allowed);
    }
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard queen_targets(Square from) const {
    return attacks_.bishop(from, occupied_) | attacks_.rook(from, occupied_);
  }

  CHESSRULES_DETAIL_INLINE constexpr void king(Color us) {
    const Bitboard steps = king_attacks(king_) - own_;
    // In Chess960, even a king that is walled in may castle.
    if (steps.empty() && !state_.chess960) return;
    if constexpr (requires { sink_.ignores_king(king_, steps); }) {
      if (sink_.ignores_king(king_, steps)) return;
    }
    const Bitboard rooks = rooks_free_to_castle();
    // Castling may take the king further than a step.
    const Approaches& suspects = rooks.empty() ? approaches.to[index(king_)] : from_anywhere;
    const Bitboard unsafe = attacks_.unsafe(board_, us, suspects);
    sink_.piece_moves(MoveTag::king, king_, steps - unsafe);
    for (const Square rook : rooks) {
      const CastlingPath path(king_, rook);
      if (!path.king_walk().intersects(unsafe)) sink_.special(path.move());
    }
  }

  // The rooks that may castle unless the king's walk is attacked. A pinned rook, which only
  // Chess960 has, would uncover the king's last square.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE constexpr Bitboard rooks_free_to_castle() const {
    Bitboard rooks;
    if (!state_.castlers.intersects(own_) || !threats_.checkers.empty()) return rooks;
    for (const Square rook :
         (state_.castlers & own_ & board_.of(PieceType::rook)) - threats_.pinned) {
      if (!CastlingPath(king_, rook).must_be_empty().intersects(occupied_)) rooks |= Bitboard(rook);
    }
    return rooks;
  }

  const Placement& board_;
  const State& state_;
  Sink& sink_;
  Attacks attacks_;
  Bitboard own_;
  Bitboard allowed_;  // Where a piece other than the king may land.
  Bitboard occupied_;
  Square king_{};
  KingThreats threats_;
};

// Returns the sink. It is passed by value so that it can live in registers.
template <class Sink>
CHESSRULES_DETAIL_NOINLINE constexpr Sink generate(const Placement& board, const State& state,
                                                   Sink sink) {
  Generator<Sink>(board, state, sink).run();
  return sink;
}

}  // namespace chessrules::detail
