// Where each piece could ever stand. The sets start as the position itself and grow until no legal
// move could lead out of them, so they hold for every position that can follow. docs/mate-proofs.md
// gives the argument for each rule.
#pragma once

#include "../../rules/position/internals.hpp"
#include "steps.hpp"

#include <cstddef>
#include <span>

namespace chessrules::detail::helpmate {

struct Range {
  Piece piece;
  Square origin;
  Bitboard squares;   // As the kind of piece that it is now.
  Bitboard strayed;   // Those that a pawn reaches after a capture.
  Bitboard promoted;  // Where a pawn could stand once promoted.
};

// A promoted pawn is taken to move as a queen or a knight at will, which covers all four choices.
constexpr Bitboard promoted_steps(Bitboard from) noexcept {
  return king_steps(from) | knight_steps(from);
}

class Ranges {
 public:
  explicit Ranges(const Position& position) noexcept
      : board_(placement_of(position)), castlers_(position.castling_rooks()) {
    for (const Color color : colors) {
      for (const Square square : board_.of(color)) {
        ranges_[count_] = {{color, board_.type_at(square)}, square, Bitboard(square), {}, {}};
        record(ranges_[count_++]);
      }
    }
    if (const auto passed = position.en_passant_square()) {
      // As if the pawn had stepped one square, which is how later double steps are covered too.
      const Square victim = offset(*passed, -forward(position.side_to_move()));
      sides_[index(opposite(position.side_to_move()))].presence |= Bitboard(*passed);
      mortal_ = Bitboard(victim);
    }
  }

  // Grows the sets to their end. Gives up, and returns false, once a pawn of `winner` could
  // promote: a new queen or knight leaves next to nothing to prove.
  [[nodiscard]] bool complete(Color winner) noexcept {
    while (grow()) {
      if (side(winner).promotes) return false;
    }
    return true;
  }

  [[nodiscard]] std::span<const Range> all() const noexcept { return {ranges_, count_}; }

  // The pieces that never move and are never taken.
  [[nodiscard]] Bitboard fixed() const noexcept { return board_.occupied() - moving_ - mortal_; }

  // The squares that `color` attacks in every position to come.
  [[nodiscard]] Bitboard guarded(Color color) const noexcept { return side(color).guarded; }

  // The squares that the pieces of `color`, but for the king, could ever attack.
  [[nodiscard]] Bitboard attacked(Color color) const noexcept { return side(color).attacked; }

  // The squares on which the pieces of `color`, but for the king, could ever stand.
  [[nodiscard]] Bitboard presence(Color color) const noexcept { return side(color).presence; }

  [[nodiscard]] Bitboard king_squares(Color color) const noexcept { return side(color).king; }

  // Whether a king stands where it could not return, so that its next move shrinks the sets.
  [[nodiscard]] bool is_fleeting() const noexcept {
    return board_.of(Color::white, PieceType::king).intersects(side(Color::white).barred) ||
           board_.of(Color::black, PieceType::king).intersects(side(Color::black).barred);
  }

 private:
  struct Side {
    Bitboard presence;
    Bitboard attacked;
    Bitboard guarded;
    Bitboard guarded_without_king;
    Bitboard king;
    Bitboard barred;            // Where the king may not step, or only to give stalemate.
    Bitboard diagonal_sliders;  // Where the pieces that could uncover a check could stand.
    Bitboard straight_sliders;
    bool promotes = false;
  };

  [[nodiscard]] const Side& side(Color color) const noexcept { return sides_[index(color)]; }

  // One round over all the pieces. Returns whether anything changed.
  bool grow() noexcept {
    const Bitboard fixed_before = fixed();
    const Bitboard mortal_before = mortal_;
    bool grew = false;
    survey();
    for (Range& range : std::span(ranges_, count_)) {
      const Range before = range;
      if (range.piece.type == PieceType::pawn) {
        grow_pawn(range);
      } else {
        grow_piece(range);
      }
      record(range);
      grew = grew || range.squares != before.squares || range.promoted != before.promoted;
    }
    for (const Range& range : all()) {
      const Side& enemy = side(opposite(range.piece.color));
      const Bitboard taken = enemy.attacked | (king_steps(enemy.king) - enemy.barred);
      if (range.piece.type != PieceType::king &&
          (range.squares | range.promoted).intersects(taken)) {
        mortal_ |= Bitboard(range.origin);
      }
    }
    return grew || mortal_ != mortal_before || fixed() != fixed_before;
  }

  // What the pieces that are never taken deny to the others, as far as is known.
  void survey() noexcept {
    for (const Color color : colors) {
      sides_[index(color)].guarded = {};
      sides_[index(color)].guarded_without_king = {};
      file_bound_[index(color)] = {};
    }
    for (const Range& range : all()) {
      if (mortal_.contains(range.origin) || !range.promoted.empty()) continue;
      const unsigned us = index(range.piece.color);
      Bitboard always = Bitboard::all();
      for (const Square square : range.squares) {
        always &= steps(range.piece, Bitboard(square));
        if (always.empty()) break;
      }
      sides_[us].guarded |= always;
      if (range.piece.type != PieceType::king) sides_[us].guarded_without_king |= always;
      if (range.piece.type == PieceType::pawn && range.strayed.empty()) {
        file_bound_[us] |= Bitboard(range.origin);
      }
    }
    for (const Color color : colors) {
      sides_[index(color)].barred = guarded(opposite(color)) | stalemating_steps(color);
    }
  }

  // The squares on which the king of `us` cannot arrive without giving stalemate. There are some
  // only when the other side has nothing to move but its king.
  [[nodiscard]] Bitboard stalemating_steps(Color us) const noexcept {
    const Color them = opposite(us);
    const Bitboard their_pieces = board_.of(them) - board_.of(PieceType::king);
    if (!(their_pieces - fixed()).empty() || !castlers_.empty()) return {};
    Bitboard squares = Bitboard::all();
    for (const Square king : king_squares(them)) {
      const Bitboard zone = king_attacks(king) | Bitboard(king);
      Bitboard smothering = Bitboard::all();
      for (const Square exit : king_attacks(king) - their_pieces - side(us).guarded_without_king) {
        smothering &= king_attacks(exit);
      }
      // A step that uncovers a check would mate instead.
      const Bitboard screens = (bishop_attacks(king, fixed()) & side(us).diagonal_sliders) |
                               (rook_attacks(king, fixed()) & side(us).straight_sliders);
      squares &= zone | (smothering - king_steps((screens & king_squares(us)) - zone));
      if (squares.empty()) break;
    }
    return squares;
  }

  void grow_piece(Range& range) noexcept {
    const Color us = range.piece.color;
    Bitboard open = ~fixed();
    if (range.piece.type == PieceType::king) {
      open -= side(us).barred;
      // A king whose only steps would give stalemate is no wall: leaving may free another piece.
      const Bitboard exits = king_attacks(range.origin) - guarded(opposite(us));
      if (!(exits - (fixed() & board_.of(us))).empty()) moving_ |= Bitboard(range.origin);
    }
    // In Chess960 the king and the rook may hop over each other, which no series of steps does.
    const Bitboard rooks = castlers_ & board_.of(us);
    for (const Square rook : rooks) {
      const CastlingPath path(board_.king(us), rook);
      if (path.must_be_empty().intersects(fixed())) continue;
      if (range.origin == path.king) range.squares |= Bitboard(path.king_to);
      if (range.origin == path.rook) range.squares |= Bitboard(path.rook_to);
    }
    range.squares = flood(range.piece, range.squares, open);
  }

  void grow_pawn(Range& range) noexcept {
    const Color us = range.piece.color;
    const Bitboard origin(range.origin);
    const Bitboard open = ~fixed();
    const Bitboard prey = presence(opposite(us));
    // Until it captures, it cannot overtake a pawn that stays on its file for good.
    Bitboard barriers = file_bound_[index(opposite(us))];
    for (const Square own : file_bound_[index(us)] & behind(opposite(us), origin)) {
      const Bitboard path = range_at(own).squares;
      barriers |= Bitboard(us == Color::white ? path.last() : path.first());
    }
    Bitboard squares = range.squares | march(us, origin, open - barriers);
    range.strayed = flood(range.strayed | (attacks_of_pawns(us, squares) & prey), Bitboard::all(),
                          [&](Bitboard front) {
                            return (ahead(us, front) & open) | (attacks_of_pawns(us, front) & prey);
                          });
    squares |= range.strayed;
    range.squares = squares - end_ranks;
    range.promoted = flood(range.promoted | (squares & end_ranks), open, promoted_steps);
  }

  // The ranges are stored White's first, and each side's in the order of the squares.
  [[nodiscard]] const Range& range_at(Square origin) const noexcept {
    const Bitboard below(Bitboard(origin).bits() - 1);
    const Bitboard white = board_.of(Color::white);
    return ranges_[white.contains(origin) ? (white & below).size()
                                          : (white | (board_.of(Color::black) & below)).size()];
  }

  void record(const Range& range) noexcept {
    Side& ours = sides_[index(range.piece.color)];
    const PieceType type = range.piece.type;
    if (several(range.squares | range.promoted)) moving_ |= Bitboard(range.origin);
    if (type == PieceType::king) {
      ours.king = range.squares;
      return;
    }
    ours.presence |= range.squares | range.promoted;
    ours.attacked |= steps(range.piece, range.squares) | promoted_steps(range.promoted);
    ours.promotes = ours.promotes || !range.promoted.empty();
    ours.diagonal_sliders |=
        board_.diagonal_sliders().contains(range.origin) ? range.squares : range.promoted;
    ours.straight_sliders |=
        board_.straight_sliders().contains(range.origin) ? range.squares : range.promoted;
  }

  Placement board_;
  Bitboard castlers_;
  Range ranges_[64];
  std::size_t count_ = 0;
  Side sides_[2];
  Bitboard moving_;         // This and the next two hold the squares where the pieces stand now.
  Bitboard mortal_;         // The pieces that could be taken.
  Bitboard file_bound_[2];  // The pawns that never capture, promote or are taken.
};

}  // namespace chessrules::detail::helpmate
