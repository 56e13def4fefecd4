// Takes moves back until the start is met. Pieces move freely, while pawn moves and captures keep
// to a plan. The search is best-first, and gives up once it has long come no nearer.
#pragma once

#include "../../core/hash_index.hpp"
#include "../position_before.hpp"
#include "estimate.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chessrules::detail::proof_game {

// A position on the way back. It has the fewest rights that the later moves need.
struct Earlier {
  Position position;
  Bitboard owed;  // The rooks whose right the target lacks, and which no later move has ended.

  [[nodiscard]] Earlier before(Unmove unmove) const noexcept {
    const Move move = unmove.move;
    Bitboard ended(move.from(), move.to());
    if (mover_of(move) == PieceType::king) ended |= home_rank(opposite(position.side_to_move()));
    return {retract(position, move, unmove.captured, unmove.castling_rook), owed - ended};
  }

  [[nodiscard]] bool has_board_of(const Position& start) const noexcept {
    return placement_of(position) == placement_of(start) &&
           position.side_to_move() == start.side_to_move();
  }
};

// The searches spend little time in the generator, so it gets one copy of each loop.
struct CompactUnmoveSink : UnmoveListSink {
  static constexpr bool wants_little_code = true;

  CHESSRULES_DETAIL_NOINLINE void moves(MoveTag tag, Origins origins, Square to,
                                        const UncaptureSquares& squares) noexcept {
    UnmoveListSink::moves(tag, origins, to, squares);
  }
};

// Of the `options`, only `uncaptures` counts.
CHESSRULES_DETAIL_NOINLINE inline PlainList<Unmove> unmoves_of(const Position& position,
                                                               UnmoveOptions options = {}) {
  UnmoveList all;
  CompactUnmoveSink sink{UnmoveListSink(all)};
  UnmoveGenerator(position, {.uncaptures = options.uncaptures}, sink).run();
  sink.finish();
  return {all.begin(), all.end()};
}

template <class Budget>
class Steering {
 public:
  CHESSRULES_DETAIL_COLD Steering(const Start& start, const Earlier& target, const Plan& plan,
                                  Bitboard castled, Budget& effort)
      : start_(start),
        plan_(plan),
        effort_(effort),
        estimate_(start.position, target.position, plan, castled),
        visits_(1, {target}),
        may_castle_early_(effort.roll(4) == 0 || !castled.empty()) {}

  // A game from the start to the target. `patience` is in nodes since the last gain.
  [[nodiscard]] CHESSRULES_DETAIL_COLD std::optional<std::vector<Move>> run(
      std::uint64_t patience) {
    effort_.allow(patience);
    expand(0, Pace::thorough);
    int least = INT32_MAX;
    while (!queue_.empty() && !effort_.must_stop() && pushes_ < most_pushes) {
      std::pop_heap(queue_.begin(), queue_.end());
      const Lead lead = queue_.back();
      queue_.pop_back();
      if (lead.unmove.move == Move{}) {
        expand(lead.parent, Pace::thorough);
        continue;
      }
      const Visit visit = follow(lead);
      if (visit.done != visits_[lead.parent].done && is_dead_end(visit.earlier.position)) continue;
      if (lead.estimate < least) {
        least = lead.estimate;
        effort_.allow(patience);
      }
      visits_.push_back(visit);
      if (visit.earlier.owed.empty() && visit.earlier.has_board_of(start_.position)) return game();
      expand(static_cast<std::uint32_t>(visits_.size() - 1), Pace::hasty);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t most_pushes = 250'000;  // It bounds the memory.
  static constexpr int per_doubling = 5;

  // A hasty expansion stops at the first clear gain, and leaves the rest for later.
  enum class Pace : std::uint8_t { hasty, thorough };

  struct Visit {
    Earlier earlier;
    StepSet done{};
    std::uint32_t parent = 0;
    Move move{};
    int estimate = 0;
  };

  // An un-move to try; with none, the rest of the parent's.
  struct Lead {
    std::uint32_t parent;
    Unmove unmove{};
    std::array<std::optional<std::uint8_t>, 2> steps{};  // A double step takes back two.
    int estimate = 0;
    int cost = 0;
    std::uint32_t age = 0;

    // The cheapest comes first, and among equals the newest.
    bool operator<(const Lead& other) const noexcept {
      return cost != other.cost ? cost > other.cost : age < other.age;
    }
  };

  [[nodiscard]] bool is_dead_end(const Position& position) {
    effort_.spend(4);
    const Census census = take_census(position, start_);
    return !census.suspects.empty() || !check_parity(position, start_, census);
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD std::vector<Move> game() const {
    std::vector<Move> line;
    for (std::size_t at = visits_.size() - 1; at != 0; at = visits_[at].parent) {
      line.push_back(visits_[at].move);
    }
    return line;
  }

  [[nodiscard]] Visit follow(const Lead& lead) const noexcept {
    const Visit& parent = visits_[lead.parent];
    Visit visit{parent.earlier.before(lead.unmove), parent.done, lead.parent, lead.unmove.move,
                lead.estimate};
    for (const std::optional<std::uint8_t> step : lead.steps) {
      if (step) visit.done[*step] = true;
    }
    return visit;
  }

  // Notes the steps that the lead's un-move takes back. False if it strays from the plan.
  [[nodiscard]] bool find_steps(Lead& lead, Color mover) const noexcept {
    const Move move = lead.unmove.move;
    // Castling pins the king to its home, where it may be in the way of what is left.
    if (move.kind() == MoveKind::castling) return stage_.only_pushes || may_castle_early_;
    if (move.kind() == MoveKind::en_passant) return false;
    std::optional<Square> from;
    if (mover_of(move) == PieceType::pawn) from = move.from();
    if (!from && !lead.unmove.captured) return true;
    const bool is_double = tag_of(move) == MoveTag::double_step;
    if (is_double) from = offset(*from, forward(mover));
    for (const std::uint8_t at : stage_.ready) {
      const Step& step = plan_[at];
      if (step.to.contains(move.to()) && step.from == from && step.mover == mover &&
          step.captured == lead.unmove.captured && step.promotion == move.promotion()) {
        lead.steps = {at, is_double ? push_before(at) : std::nullopt};
        return !is_double || lead.steps[1];
      }
    }
    return false;
  }

  // The push that brought the pawn to where `step` begins, if it waits for nothing else.
  [[nodiscard]] std::optional<std::uint8_t> push_before(std::uint8_t step) const noexcept {
    for (std::uint8_t at = step; at-- > 0;) {
      if (!plan_[at].to.contains(*plan_[step].from)) continue;
      if (plan_[at].is_push() && (plan_[at].waits_for & ~stage_.done).count() == 1) return at;
      break;
    }
    return std::nullopt;
  }

  void push(Lead lead, int cost) {
    lead.cost = cost;
    lead.age = pushes_++;
    queue_.push_back(lead);
    std::push_heap(queue_.begin(), queue_.end());
  }

  // Each doubling of the leads that move one piece for the same estimate puts the next ones off, so
  // that idle pieces do not crowd out the one that matters.
  int crowding(const Lead& lead, Color mover) noexcept {
    const unsigned origin = index(lead.unmove.move.from()) + (64 * index(mover));
    const std::uint64_t group = scramble((static_cast<std::uint64_t>(lead.estimate) << 16U) +
                                         (origin * 8) + index(mover_of(lead.unmove.move)));
    std::uint16_t& size = group_sizes_[static_cast<std::size_t>(group % group_sizes_.size())];
    if (size < UINT16_MAX) ++size;
    return per_doubling * highest_bit(size);
  }

  void expand(std::uint32_t place, Pace pace) {
    const Visit& visit = visits_[place];
    const Color mover = opposite(visit.earlier.position.side_to_move());
    effort_.spend(3);
    estimate_.enter(stage_, visit.done);
    leads_.clear();
    for (const Unmove unmove :
         unmoves_of(visit.earlier.position, {.uncaptures = !stage_.only_pushes})) {
      Lead lead{place, unmove};
      if (find_steps(lead, mover)) leads_.push_back(lead);
    }
    effort_.shuffle(leads_.begin(), leads_.end());
    for (Lead& lead : leads_) {
      const Visit next = follow(lead);
      const auto& [position, owed] = next.earlier;
      // A collision can only hide a game, so the hash is trusted.
      const std::uint64_t hash = position.hash() + scramble(owed.bits() + next.done.count());
      if (seen_.find_or_add(hash, [](std::size_t) { return true; })) continue;
      effort_.spend();
      if (lead.steps[0]) estimate_.enter(next_stage_, next.done);
      lead.estimate = estimate_.total(position, lead.steps[0] ? next_stage_ : stage_, owed);
      push(lead, lead.estimate + crowding(lead, mover));
      if (pace == Pace::hasty && lead.estimate + weight::move <= visit.estimate) {
        return push({place}, visit.estimate - 1);
      }
    }
  }

  const Start& start_;
  const Plan& plan_;
  Budget& effort_;
  Estimate estimate_;
  PlainList<Visit> visits_;
  bool may_castle_early_;
  Stage stage_;
  Stage next_stage_;
  PlainList<Lead> leads_;
  PlainList<Lead> queue_;  // A heap.
  std::uint32_t pushes_ = 0;
  HashIndex<4096> seen_;
  PlainList<std::uint16_t> group_sizes_{16384};
};

}  // namespace chessrules::detail::proof_game
