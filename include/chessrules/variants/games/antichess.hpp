// Antichess: a side that can capture must, and wins by having no piece or no move. The king is an
// ordinary piece: there is no check and no castling, and a pawn may become one.
#pragma once

#include "../generator.hpp"
#include "chess.hpp"
#include "locked_pawns.hpp"

namespace chessrules::detail::variants {

struct Antichess : Chess {
  static constexpr Features features{.has_castling = false, .has_royal_king = false};

  static constexpr void check_pieces(const VariantSetup& setup, const auto& note) {
    if (setup.board.occupied().empty()) {
      note(Refusal(ErrorCode::both_sides_won,
                   {"The board is empty, but the first side to lose every piece ends the game."}));
    }
    note(check_pawn_ranks(Access::placement(setup.board)));
  }

  template <class Sink>
  static constexpr Sink generate(const Parts& position, Sink sink) noexcept {
    const Placement& board = position.pieces();
    const bool captures = must_capture(position);
    add_unguarded_moves<Antichess>(position,
                                   captures ? board.of(position.them()) : ~board.occupied(), sink);
    if (!captures) add_castlings<Antichess>(position, sink);
    add_en_passant<Antichess>(position, sink);
    return sink;
  }

  static constexpr Bitboard checkers_on(const Parts& /*position*/, Square /*square*/,
                                        Bitboard /*blockers*/) noexcept {
    return {};
  }

  static constexpr bool allows(const Parts& position, Move step) noexcept {
    return position.is_capture(step) || !must_capture(position);
  }

  static constexpr Error why_not_allowed(const Parts& position, Move /*step*/) noexcept {
    const Placement& board = position.pieces();
    Bitboard takers;
    for (const auto victim : board.of(position.them())) {
      takers |= board.attackers(victim, position.us(), board.occupied());
    }
    if (position.state.can_take_en_passant) {
      takers |= en_passant_takers<Antichess>(position, position.state.passed_square);
    }
    return naming(Refusal(ErrorCode::capture_compulsory,
                          {"A capture is compulsory in ", pgn_variant_name(position.variant),
                           ", and ", position.us(), " can capture with "}),
                  board, takers);
  }

  static constexpr std::optional<Outcome> own_ending(const Parts& position) noexcept {
    for (const Color color : colors) {
      if (position.pieces().of(color).empty()) return Outcome{color, Termination::no_pieces_left};
    }
    return std::nullopt;
  }

  static constexpr Outcome stalemate(const Parts& position) noexcept {
    return {position.us(), Termination::no_move_left};
  }

  // To win, a side must lose its pieces or run out of moves.
  static constexpr bool lacks_material(const Parts& position, Color color) noexcept {
    const Placement& board = position.pieces();
    const auto ours = board.of(color);
    const auto theirs = board.of(opposite(color));
    if (theirs.empty() || keeps_a_free_bishop(position, color)) return true;
    if (board.occupied() == board.of(PieceType::knight) && !several(ours) && !several(theirs)) {
      // A knight changes its square's colour with each move, so only one of the two ever captures.
      const bool mover_captures = (board.occupied() & Bitboard::dark()).size() == 1;
      return mover_captures == (color == position.us());
    }
    const auto pawns = board.of(PieceType::pawn);
    const auto bishops = board.of(PieceType::bishop);
    if ((pawns | bishops) != board.occupied() || !pawns_are_locked(position)) return false;
    for (const Bitboard squares : {Bitboard::dark(), Bitboard::light()}) {
      // A bishop on the colour that the other side never reaches is never taken. If it can move
      // now, it always can, if only back. Pawns stay locked while the sides keep to their own
      // colours.
      const auto stranded = ours & bishops & squares;
      const auto next_door =
          attacks_of_pawns(Color::white, stranded) | attacks_of_pawns(Color::black, stranded);
      if (theirs.intersects(squares) || (next_door - ours).empty()) continue;
      if (pawns.empty() || ((ours - squares).empty() && theirs.intersects(bishops))) return true;
    }
    return false;
  }

 private:
  // Whether `color` has a bishop that can never be taken, since the other side has only bishops of
  // the other colour, and that can never be left without a move. Its own pieces must shut it in,
  // and be shut in themselves. Of up to 16 pieces that takes two pawns, or one next to the bishop's
  // corner.
  static constexpr bool keeps_a_free_bishop(const Parts& position, Color color) noexcept {
    const Placement& board = position.pieces();
    const auto ours = board.of(color);
    const auto theirs = board.of(opposite(color));
    const auto bishops = board.of(PieceType::bishop);
    const auto pawns = board.of(PieceType::pawn);
    const auto safe = theirs.intersects(Bitboard::dark()) ? Bitboard::light() : Bitboard::dark();
    if (!(theirs - (bishops - safe)).empty() || !(ours & bishops).intersects(safe) ||
        several(pawns) || ours.size() > 16) {
      return false;
    }
    // A pawn changes files only by capturing, and to take the last piece would lose.
    auto reach = pawns;
    for (int captures = theirs.size() - 1, rank = 0; rank < 6; ++rank, --captures) {
      reach |= ahead(color, reach) | (captures > 0 ? attacks_of_pawns(color, reach) : Bitboard());
    }
    return !reach.intersects(safe & Bitboard(Square::b2, Square::g2, Square::b7, Square::g7));
  }

  static constexpr bool must_capture(const Parts& position) noexcept {
    const Placement& board = position.pieces();
    const auto ours = board.of(position.us());
    const auto theirs = board.of(position.them());
    auto attacked = attacks_of_pawns(position.us(), ours & board.of(PieceType::pawn));
    for (const auto from : ours& board.of(PieceType::knight)) attacked |= knight_attacks(from);
    for (const auto from : ours& board.of(PieceType::king)) attacked |= king_attacks(from);
    for (const auto from : ours& board.diagonal_sliders()) {
      attacked |= bishop_attacks(from, board.occupied());
    }
    for (const auto from : ours& board.straight_sliders()) {
      attacked |= rook_attacks(from, board.occupied());
    }
    return attacked.intersects(theirs) || position.state.can_take_en_passant;
  }
};

}  // namespace chessrules::detail::variants
