// How far a position is from the start, going back along a plan. It only orders the search.
#pragma once

#include "parity.hpp"
#include "plan.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace chessrules::detail::proof_game {

// Fitted on positions from real games, from seeded games and from random placements.
namespace weight {
inline constexpr int move = 4;  // Of a piece, towards its home or its square of promotion.
inline constexpr int push = 3;
inline constexpr int urgent_push = 10;
inline constexpr int event = 16;  // A capture or a promotion.
inline constexpr int waiting_event = 20;
inline constexpr int capture_by_piece = 8;
inline constexpr int move_to_capture = 5;
inline constexpr int move_to_promote = 3;
inline constexpr int obstacle = 8;
inline constexpr int pawn_at_home = 2;
inline constexpr int pawn_near_home = 4;
inline constexpr int right_to_lose = 8;
inline constexpr int castling = 60;
inline constexpr int out_of_order = 6;  // For each square to the gap.
inline constexpr int tempo = 3;
inline constexpr int no_tempo = 20;
// The rest are in moves.
inline constexpr int past_piece = 3;
inline constexpr int past_pawn = 6;
inline constexpr int missing_piece = 6;
}  // namespace weight

// What is left of a plan once some steps are taken back.
struct Stage {
  StepSet done;
  PlainList<std::uint8_t> ready{};        // The steps that wait for no other.
  std::array<Bitboard, 12> promotions{};  // By piece: where one has yet to turn into a pawn,
  std::array<Bitboard, 12> captures{};    // and where a pawn has yet to put one back.
  Bitboard passing{};                     // A pawn there has to move on, and so is no wall.
  int cost = 0;
  bool only_pushes = true;
};

class Estimate {
 public:
  Estimate(const Position& start, const Position& target, const Plan& plan, Bitboard castled)
      : start_(start), plan_(plan), unmoved_(unmoved_pieces(target)), castled_(castled) {
    for (std::size_t at = 0; at < plan.size(); ++at) {
      if (!plan[at].is_push()) urgent_[at] = true;
      if (urgent_[at]) urgent_ |= plan[at].waits_for;
    }
  }

  // Makes `stage` the one after the steps in `done`.
  void enter(Stage& stage, const StepSet& done) const {
    stage.ready.clear();
    stage = {done, std::move(stage.ready)};
    const StepSet left = ~done;
    for (std::size_t at = 0; at < plan_.size(); ++at) {
      if (done[at]) continue;
      const Step& step = plan_[at];
      const bool ready = (step.waits_for & left).none();
      if (ready) stage.ready.push_back(static_cast<std::uint8_t>(at));
      if (step.from && urgent_[at]) stage.passing |= step.to;
      if (step.is_push()) {
        stage.cost += urgent_[at] ? weight::urgent_push : weight::push;
        continue;
      }
      stage.only_pushes = false;
      stage.cost += weight::event + (ready ? 0 : weight::waiting_event);
      if (step.promotion) stage.promotions[to_index(Piece{step.mover, *step.promotion})] |= step.to;
      if (!step.from) {
        stage.cost += weight::capture_by_piece;
      } else if (step.captured) {
        stage.captures[to_index(Piece{opposite(step.mover), *step.captured})] |= step.to;
      }
    }
  }

  // `owed` are the rooks whose right has yet to be lost.
  [[nodiscard]] int total(const Position& position, const Stage& stage, Bitboard owed) {
    board_ = placement_of(position);
    // A king and a rook that have yet to take back their castling are at home where it puts them.
    Placement first = placement_of(start_);
    const Bitboard to_castle = castled_ - position.castling_rooks();
    for (const Square rook : to_castle) {
      const Color color = first.piece_at(rook).color;
      const CastlingPath path(first.king(color), rook);
      const Bitboard used = path.must_be_empty() | Bitboard(path.king, rook);
      for (const Square at : used& first.of(color)) first.toggle(first.piece_at(at), Bitboard(at));
      first.toggle({color, PieceType::king}, Bitboard(path.king_to));
      first.toggle({color, PieceType::rook}, Bitboard(path.rook_to));
    }
    const Bitboard at_home = agreement(board_, first);
    const Bitboard pawns = board_.of(PieceType::pawn);
    soft_walls_ = at_home | (pawns - stage.passing);
    hard_walls_ = unmoved_ | (at_home & pawns) | castlers_of(position);
    int total = stage.cost + (weight::right_to_lose * owed.size());
    total += weight::castling * to_castle.size();
    for (const std::uint8_t step : stage.ready) total += preparation(plan_[step]);

    const Bitboard away =
        (first.occupied() - first.of(PieceType::pawn) - first.of(PieceType::knight) - at_home) |
        owed;
    for (const Color color : colors) {
      for (const PieceType type : officer_types) total += homing({color, type}, first, stage);
      total += in_the_way(color, first, File::a) + in_the_way(color, first, File::h);
      if (stage.only_pushes && !away.intersects(first.of(color))) continue;
      // Pawns that go home too soon shut the pieces out.
      const Bitboard homes = first.of(color, PieceType::pawn) - unmoved_;
      const Bitboard ours = pawns & board_.of(color);
      total += (weight::pawn_at_home * (ours & homes).size()) +
               (weight::pawn_near_home * (ours & (homes | ahead(color, homes))).size());
    }
    const bool odd = position.side_to_move() != start_.side_to_move();
    if (stage.only_pushes && away.empty() && odd != is_odd(board_.occupied() ^ first.occupied())) {
      total += can_lose_tempo() ? weight::tempo : weight::no_tempo;
    }
    return total;
  }

 private:
  static constexpr int too_far = 20;

  struct Known {
    std::uint64_t key = 0;
    int moves = 0;
  };

  // By a double step, or by a piece that can come out.
  [[nodiscard]] bool can_lose_tempo() const noexcept {
    const Bitboard royals = board_.of(PieceType::king) | board_.of(PieceType::queen);
    const Bitboard exits = spread(PieceType::bishop, board_.of(PieceType::bishop) - hard_walls_) |
                           spread(PieceType::king, royals - hard_walls_);
    return !(exits - soft_walls_ - end_ranks).empty() ||
           board_.of(PieceType::pawn).intersects(Bitboard(Rank::fourth) | Bitboard(Rank::fifth));
  }

  // From a corner as far as the first gap in the pawns: once a piece stands before one that belongs
  // behind it, it and the rest must go out by that gap.
  [[nodiscard]] int in_the_way(Color color, const Placement& first, File corner) const noexcept {
    const bool up = corner == File::a;
    const auto nearest = [up](Bitboard set) { return up ? set.first() : set.last(); };
    const CastlingSide onward = up ? CastlingSide::kingside : CastlingSide::queenside;
    Bitboard homes = first.of(color);
    Bitboard unmet = board_.of(color) & (board_.straight_sliders() | board_.of(PieceType::king));
    if (unmet.size() > 4) return 0;  // A promoted piece has no place in the order.
    int cost = 0;
    int blockers = 0;
    for (Bitboard rest = home_rank(color); !rest.empty(); cost += weight::out_of_order * blockers) {
      const Square square = nearest(rest);
      rest -= Bitboard(square);
      if (!board_.of(color, PieceType::pawn).contains(offset(square, forward(color)))) return cost;
      if (!unmet.contains(square)) continue;
      unmet -= Bitboard(square);
      const Bitboard alike = homes & first.of(board_.type_at(square));
      if (!alike.empty()) homes &= wing(nearest(alike), onward);
      const auto is_late = [&](PieceType type) {
        const Bitboard late = unmet & board_.of(type);
        const Bitboard room = homes & first.of(type);
        return several(late) ? !several(room) : room.empty() && !late.empty();
      };
      if (blockers > 0 || std::any_of(officer_types, std::end(officer_types), is_late)) ++blockers;
    }
    return 0;
  }

  // The moves that the nearest of `pieces` needs to get to `goal`. That one is struck out.
  [[nodiscard]] int fetch(Piece piece, Bitboard goal, Bitboard& pieces) const noexcept {
    if (pieces.empty()) return weight::missing_piece;
    Bitboard soft = soft_walls_;
    Bitboard hard = hard_walls_;
    if (piece.type == PieceType::king) {
      const Bitboard guards = board_.of(opposite(piece.color), PieceType::pawn);
      soft |= pawn_attacks(opposite(piece.color), guards & soft_walls_);
      hard |= pawn_attacks(opposite(piece.color), guards & hard_walls_);
    }
    std::array<Bitboard, too_far> met;
    const auto met_before = [&met](int moves) {
      return moves < 0 ? Bitboard() : met[static_cast<std::size_t>(moves)];
    };
    Bitboard reached = goal;
    for (int moves = 0; moves < too_far; ++moves) {
      if (goal.intersects(pieces)) {
        pieces -= Bitboard((goal & pieces).first());
        return moves;
      }
      goal = spread(piece.type, reached, ~soft);
      met[static_cast<std::size_t>(moves)] = goal - hard;
      reached |= (goal - soft) | (met_before(moves - weight::past_piece) & end_ranks) |
                 met_before(moves - weight::past_pawn);
    }
    return too_far;
  }

  // The moves that `pieces` need to fill all of `goals`, each taking the nearest that is left.
  [[nodiscard]] int fill(Piece piece, Bitboard goals, Bitboard pieces) {
    const Bitboard filled = goals & pieces;
    if (filled == goals) return 0;
    const std::uint64_t walls = scramble(soft_walls_.bits() + to_index(piece));
    const std::uint64_t key = scramble(scramble(walls + pieces.bits()) + goals.bits());
    Known& known = known_[static_cast<std::size_t>(key % known_.size())];
    if (known.key != key) {
      known = {key, 0};
      pieces -= filled;
      for (const Square goal : goals - filled) known.moves += fetch(piece, Bitboard(goal), pieces);
    }
    return known.moves;
  }

  [[nodiscard]] int homing(Piece piece, const Placement& homes, const Stage& stage) {
    const Bitboard to_come = stage.captures[to_index(piece)];
    Bitboard goals = homes.of(piece.color, piece.type) | stage.promotions[to_index(piece)];
    Bitboard pieces = board_.of(piece.color, piece.type);
    int moves = 0;
    // A promotion that can be taken back now is not left to a piece that is yet to be put back.
    if (!to_come.empty()) {
      for (const std::uint8_t at : stage.ready) {
        if (plan_[at].promotion != piece.type || plan_[at].mover != piece.color) continue;
        moves += fetch(piece, plan_[at].to, pieces);
        goals -= plan_[at].to;
      }
    }
    return weight::move * (moves + fill(piece, goals, pieces | to_come));
  }

  // What stands between the board and a step that waits for no other.
  [[nodiscard]] int preparation(const Step& step) {
    if (!step.from) return weight::move_to_capture * moves_to_capture(step);
    const Square king = board_.king(opposite(step.mover));
    const Bitboard occupied = board_.occupied();
    int obstacles = (occupied.contains(*step.from) ? 1 : 0) +
                    (pawn_attacks(step.mover, *step.from).contains(king) ? 1 : 0);
    if (step.is_push()) return obstacles;
    if (!step.promotion) return weight::obstacle * obstacles;
    const Piece piece{step.mover, *step.promotion};
    const Bitboard pieces = board_.of(piece.color, piece.type) - hard_walls_;
    if (!pieces.intersects(step.to)) {
      obstacles += (occupied.intersects(step.to) ? 1 : 0) +
                   (attacks(piece, step.to.first(), occupied).contains(king) ? 1 : 0);
    }
    return (weight::obstacle * obstacles) +
           (weight::move_to_promote * fill(piece, step.to, pieces));
  }

  [[nodiscard]] int moves_to_capture(const Step& step) const noexcept {
    const Bitboard movers = board_.of(step.mover) - board_.of(PieceType::pawn) - hard_walls_;
    int nearest = movers.intersects(step.to) ? 0 : weight::missing_piece;
    for (const PieceType type : officer_types) {
      Bitboard pieces = movers & board_.of(type);
      if (nearest > 1) nearest = (std::min)(nearest, fetch({step.mover, type}, step.to, pieces));
    }
    return nearest;
  }

  const Position& start_;
  const Plan& plan_;
  Bitboard unmoved_;
  Bitboard castled_;  // The homes of the rooks that must have castled.
  StepSet urgent_;    // Captures, promotions, and the pushes that they wait for.
  Placement board_{};
  Bitboard soft_walls_;  // Pawns, and pieces at home: they make way at a price.
  Bitboard hard_walls_;
  PlainList<Known> known_{1024};
};

}  // namespace chessrules::detail::proof_game
