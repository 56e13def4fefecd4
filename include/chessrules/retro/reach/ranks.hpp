// The ranks on which a series of captures can happen. Each pawn has an unknown rank before each
// capture and at the end. Every constraint says that one unknown is at least another plus a
// constant, so raising each as little as it must finds a solution if there is any.
#pragma once

#include "columns.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace chessrules::detail::proof_game {

// What becomes of a pawn once the pawns have made their captures.
struct Fate {
  enum class Kind : std::uint8_t {
    taken_by_pawn,
    taken_by_piece,  // As early as may be, and so before any pawn captures.
    promoted,
    stays,
  };

  Kind kind = Kind::taken_by_pawn;
  Square square{};  // Where it stays or is promoted.
};

// A history of the pawns that works on columns.
struct Sketch {
  PlainList<Columns> columns;  // Before each capture, and at the end.
  PlainList<PawnCapture> captures;
  std::array<Fate, all_pawns> fates{};  // By Pawn::id.

  [[nodiscard]] const Pawn& capturer(std::size_t time) const noexcept {
    return columns[time].pawns()[captures[time].mover];
  }
};

template <class Budget>
class Ranks {
 public:
  // Bit `margin` + r stands for rank r. A promoted pawn walks on into the margin, and so keeps its
  // place in the column while it leaves room on the board.
  using Set = std::uint32_t;
  static constexpr int margin = int{most_pawns};

  Ranks(const Sketch& sketch, const ColumnRules<Budget>& rules, Budget& effort)
      : sketch_(&sketch), effort_(&effort), allowed_(all_pawns * sketch.columns.size(), any_rank) {
    for (std::size_t time = 0; time < sketch.columns.size(); ++time) {
      for (const Pawn& pawn : sketch.columns[time].pawns()) add_pawn(time, pawn);
      add_order(time, sketch.columns[time], nullptr);
      if (time < sketch.captures.size()) add_capture(time, rules);
    }
  }

  [[nodiscard]] static constexpr Set only(Square square) noexcept {
    return Set{1} << (index(rank_of(square)) + margin);
  }

  // Keeps the capture at `time` to `squares`.
  void confine(std::size_t time, Bitboard squares) noexcept {
    const Pawn& mover = sketch_->capturer(time);
    Set origins = 0;
    for (const Square to :
         (squares & Bitboard(file_of(sketch_->captures[time].to))) - home_rank(mover.color)) {
      origins |= only(offset(to, -forward(mover.color)));
    }
    allowed_[unknown(time, mover)] &= origins;
  }

  // A solved copy in which it is kept so, if there is one.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE std::optional<Ranks> confined(std::size_t time,
                                                                         Bitboard squares) const {
    std::optional<Ranks> copy = *this;
    copy->confine(time, squares);
    if (!copy->solve()) copy.reset();
    return copy;
  }

  // Whether there is a solution. It only rules out ranks that no solution has.
  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE bool solve() noexcept {
    for (const Set set : allowed_) {
      if (set == 0) return false;
    }
    for (bool raised = true; raised;) {
      raised = false;
      effort_->spend(1 + (bounds_.size() / 128));
      for (const Bound bound : bounds_) {
        const int least = lowest_bit(allowed_[bound.lower]) + bound.gap;
        Set& set = allowed_[bound.upper];
        if (lowest_bit(set) >= least) continue;
        set &= ~Set{0} << static_cast<unsigned>(least);
        if (set == 0) return false;
        raised = true;
      }
    }
    return true;
  }

  // After solve(): a rank from 0 to 7, or beyond those for a pawn that has been promoted.
  [[nodiscard]] int rank(std::size_t time, const Pawn& pawn) const noexcept {
    return lowest_bit(allowed_[unknown(time, pawn)]) - margin;
  }

 private:
  struct Bound {
    std::uint16_t lower;
    std::uint16_t upper;
    int gap;
  };

  static constexpr Set any_rank = (Set{1} << (8U + (2 * margin))) - 1;

  static std::size_t unknown(std::size_t time, const Pawn& pawn) noexcept {
    return (time * all_pawns) + pawn.id;
  }

  static int step_of(const Pawn& pawn) noexcept { return forward(pawn.color) / 8; }

  // The rank of `square`, and all that lie ahead of it.
  static Set onward(Color color, Square square) noexcept {
    return color == Color::white ? any_rank & ~(only(square) - 1) : (2 * only(square)) - 1;
  }

  CHESSRULES_DETAIL_NOINLINE void require(std::size_t lower, std::size_t upper, int gap) {
    bounds_.push_back({static_cast<std::uint16_t>(lower), static_cast<std::uint16_t>(upper), gap});
  }

  // The second is at least `steps` ahead of the first.
  void require_advance(const Pawn& pawn, std::size_t earlier, std::size_t later, int steps) {
    if (pawn.color == Color::white) return require(earlier, later, steps);
    require(later, earlier, steps);
  }

  void add_pawn(std::size_t time, const Pawn& pawn) {
    const Fate fate = sketch_->fates[pawn.id];
    Set& set = allowed_[unknown(time, pawn)];
    set &= onward(pawn.color, pawn.square);
    if (time == sketch_->captures.size()) {
      if (fate.kind == Fate::Kind::stays) set &= only(fate.square);
      if (fate.kind == Fate::Kind::promoted) set &= onward(pawn.color, fate.square);
    } else {
      const int steps = pawn.id == sketch_->capturer(time).id ? 1 : 0;
      require_advance(pawn, unknown(time, pawn), unknown(time + 1, pawn), steps);
    }
  }

  // `mover` counts as one step on from its rank at `time`.
  void add_order(std::size_t time, const Columns& columns, const Pawn* mover) {
    const auto step = [mover](const Pawn& pawn) {
      return mover != nullptr && mover->id == pawn.id ? step_of(pawn) : 0;
    };
    const Pawn* below = nullptr;
    for (const Pawn& pawn : columns.pawns()) {
      if (pawn.is_promoted() || sketch_->fates[pawn.id].kind == Fate::Kind::taken_by_piece)
        continue;
      if (below != nullptr && file_of(below->square) == file_of(pawn.square)) {
        require(unknown(time, *below), unknown(time, pawn), 1 + step(*below) - step(pawn));
      }
      below = &pawn;
    }
  }

  CHESSRULES_DETAIL_COLD void add_capture(std::size_t time, const ColumnRules<Budget>& rules) {
    const PawnCapture capture = sketch_->captures[time];
    const Pawn& mover = sketch_->capturer(time);
    add_order(time, sketch_->columns[time + 1], &mover);
    confine(time, rules.walls(mover.color).captures(mover.color, Bitboard(file_of(mover.square))) &
                      (end_ranks.contains(capture.to) ? end_ranks : ~end_ranks));
    if (!capture.takes_pawn) return;
    const Pawn& victim = sketch_->columns[time].pawns()[capture.slot];
    require(unknown(time, mover), unknown(time, victim), step_of(mover));
    require(unknown(time, victim), unknown(time, mover), -step_of(mover));
  }

  const Sketch* sketch_;
  Budget* effort_;
  PlainList<Set> allowed_;
  PlainList<Bound> bounds_;
};

}  // namespace chessrules::detail::proof_game
