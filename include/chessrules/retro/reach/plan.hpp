// A history of the pawns on real squares, as single steps to take back. A step waits only for the
// later ones that use its squares, so there are many orders to choose from.
#pragma once

#include "ranks.hpp"

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>

namespace chessrules::detail::proof_game {

// Six for each pawn, and one for each other piece that a piece takes.
inline constexpr std::size_t most_steps = (6 * all_pawns) + 62;
using StepSet = std::bitset<most_steps>;

// A move by a pawn, or a capture by any other piece.
struct Step {
  Color mover;
  std::optional<Square> from;  // Only for a pawn.
  Bitboard to;                 // One square, for a pawn.
  std::optional<PieceType> captured{};
  std::optional<PieceType> promotion{};
  StepSet waits_for{};

  [[nodiscard]] bool is_push() const noexcept { return !captured && !promotion; }
};

using Plan = PlainList<Step>;

// Which pieces a Sketch is about.
struct Cast {
  std::array<PieceType, all_pawns> promotions{};  // By Pawn::id.
  PlainList<PieceType> victims;                   // By time.
  std::array<PlainList<Resident>, 2> taken_by_pieces;
};

template <class Budget>
class PlanWriter {
 public:
  // `ranks` must be solved.
  CHESSRULES_DETAIL_COLD PlanWriter(const Sketch& sketch, const Ranks<Budget>& ranks,
                                    const Cast& cast, Budget& effort)
      : cast_(cast) {
    for (const Color color : colors) {
      for (const Resident& piece : cast.taken_by_pieces[index(color)]) {
        // One that has a single square is taken before any pawn comes there.
        const Step step{opposite(color), std::nullopt, piece.squares, piece.type};
        several(piece.squares) ? steps_.push_back(step) : add(step);
      }
    }
    for (const Pawn& pawn : sketch.columns[0].pawns()) {
      squares_[pawn.id] = pawn.square;
      occupied_ |= Bitboard(pawn.square);
    }
    for (const Pawn& pawn : sketch.columns[0].pawns()) {
      if (sketch.fates[pawn.id].kind == Fate::Kind::taken_by_piece) give_away(pawn, effort);
    }
    for (std::size_t time = 0; time < sketch.columns.size(); ++time) {
      advance(sketch.columns[time], ranks, time);
      if (time == sketch.captures.size()) break;
      const PawnCapture capture = sketch.captures[time];
      const Pawn& mover = sketch.capturer(time);
      if (capture.takes_pawn) squares_[sketch.columns[time].pawns()[capture.slot].id].reset();
      move(mover, make_square(file_of(capture.to), rank_of(next_square(mover))),
           cast.victims[time]);
    }
  }

  [[nodiscard]] const Plan& plan() const noexcept { return steps_; }

 private:
  [[nodiscard]] Square next_square(const Pawn& pawn) const noexcept {
    return offset(*squares_[pawn.id], forward(pawn.color));
  }

  CHESSRULES_DETAIL_COLD void add(const Step& step) {
    for (const Square square : step.from ? step.to | Bitboard(*step.from) : step.to) {
      std::optional<std::size_t>& last = last_use_[index(square)];
      if (last) steps_[*last].waits_for[steps_.size()] = true;
      last = steps_.size();
    }
    steps_.push_back(step);
  }

  CHESSRULES_DETAIL_COLD void move(const Pawn& pawn, Square to,
                                   std::optional<PieceType> captured = {}) {
    std::optional<Square>& square = squares_[pawn.id];
    Step step{pawn.color, square, Bitboard(to), captured};
    occupied_ = (occupied_ - Bitboard(*square)) | (Bitboard(to) - end_ranks);
    square = to;
    if (end_ranks.contains(to)) {
      step.promotion = cast_.promotions[pawn.id];
      square.reset();
    }
    add(step);
  }

  // A piece finds it easier to take a pawn that has come out to meet it.
  CHESSRULES_DETAIL_COLD void give_away(const Pawn& pawn, Budget& effort) {
    for (std::size_t steps = effort.roll(4) == 0 ? 1 : 2; steps > 0; --steps) {
      if (!(occupied_ | end_ranks).contains(next_square(pawn))) move(pawn, next_square(pawn));
    }
    const Bitboard square(*squares_[pawn.id]);
    add({opposite(pawn.color), std::nullopt, square, PieceType::pawn});
    occupied_ -= square;
    squares_[pawn.id].reset();
  }

  CHESSRULES_DETAIL_COLD void advance(const Columns& columns, const Ranks<Budget>& ranks,
                                      std::size_t time) {
    for (std::size_t before = most_steps; before != steps_.size();) {
      before = steps_.size();
      for (const Pawn& pawn : columns.pawns()) {
        const std::optional<Square> square = squares_[pawn.id];
        if (square && static_cast<int>(rank_of(*square)) != ranks.rank(time, pawn) &&
            !occupied_.contains(next_square(pawn))) {
          move(pawn, next_square(pawn));
        }
      }
    }
  }

  const Cast& cast_;
  std::array<std::optional<Square>, all_pawns> squares_{};  // None once it is gone.
  Bitboard occupied_;
  std::array<std::optional<std::size_t>, 64> last_use_{};
  Plan steps_;
};

}  // namespace chessrules::detail::proof_game
