// The fewest captures that bring one side's pawns to their goals. A goal is the square of a pawn in
// the position, or any square on which a piece that must have been promoted can have appeared.
#pragma once

#include "census.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace chessrules::detail::proof_game {

// A start with more is left to the other arguments.
inline constexpr std::size_t most_pawns = 8;

inline bool has_few_pawns(const Position& start) noexcept {
  const auto few = [&](Color color) {
    return start.board().pieces(color, PieceType::pawn).size() <= int{most_pawns};
  };
  return few(Color::white) && few(Color::black);
}

class Routes {
 public:
  static constexpr int no_route = 100;

  // The census must show no more pawns and promoted pieces than most_pawns.
  Routes(const SideCensus& side, Color color, Bitboard left_out = {})
      : color_(color), pawn_stops_(side.walls.pawn_stops()) {
    for (const Square pawn : side.pawns - left_out) add_goal(Bitboard(pawn));
    for (const Resident& piece : side.promoted) add_goal(piece.squares);
  }

  // With one of `pawns` for each goal: the cheapest assignment, found subset by subset.
  [[nodiscard]] int fewest_captures(std::span<const Square> pawns) const noexcept {
    std::array<std::uint8_t, std::size_t{1} << most_pawns> fewest{};
    std::fill(fewest.begin() + 1, fewest.end(), std::uint8_t{no_route});
    int best = no_route;
    for (std::size_t used = 0; used < (std::size_t{1} << pawns.size()); ++used) {
      if (fewest[used] >= best) continue;
      const auto goal = static_cast<std::size_t>(count_bits(used));
      if (goal == goals_) {
        best = fewest[used];
        continue;
      }
      for (std::size_t pawn = 0; pawn < pawns.size(); ++pawn) {
        const auto total =
            static_cast<std::uint8_t>(fewest[used] + cost_[goal][index(pawns[pawn])]);
        std::uint8_t& known = fewest[used | (std::size_t{1} << pawn)];
        known = (std::min)(known, total);
      }
    }
    return best;
  }

 private:
  void add_goal(Bitboard goal) noexcept {
    std::array<std::uint8_t, 64>& cost = cost_[goals_++];
    cost.fill(no_route);
    const Color them = opposite(color_);
    const Bitboard movable = ~pawn_stops_;
    Bitboard known;
    for (std::uint8_t captures = 0; !goal.empty(); ++captures) {
      for (int step = 0; step < 6; ++step) goal |= ahead(them, goal) & movable;
      for (const Square square : goal - known) cost[index(square)] = captures;
      known |= goal;
      goal = (pawn_attacks(them, goal) & movable) - known;
    }
  }

  Color color_;
  Bitboard pawn_stops_;
  std::size_t goals_ = 0;
  std::array<std::array<std::uint8_t, 64>, most_pawns> cost_{};
};

// The pieces of `color`, other than pawns, that were captured where a pawn may have done it.
CHESSRULES_DETAIL_COLD inline PlainList<Resident> pawn_victims(const Census& census, Color color) {
  const Bitboard targets = census.of(opposite(color)).walls.captures(opposite(color), every_square);
  PlainList<Resident> victims;
  for (const Resident& piece : census.of(color).captured) {
    if (piece.squares.intersects(targets)) victims.push_back(piece);
  }
  return victims;
}

// The pawns of `color`, its pieces that may be promoted ones, and the walls that kept the other
// side's captured pieces from those pawns.
CHESSRULES_DETAIL_COLD inline Bitboard pawns_to_explain(const Placement& board,
                                                        const Census& census, Color color) {
  const SideCensus& side = census.of(color);
  Bitboard squares = side.pawns | promoted_suspects(board, side, color);
  for (const Resident& piece : census.of(opposite(color)).captured) {
    if (piece.squares.intersects(side.walls.captures(color, every_square))) continue;
    squares |= spread(piece.type, piece.squares) & side.walls.squares;
  }
  return squares;
}

CHESSRULES_DETAIL_COLD inline Result<void> check_pawn_captures(const Placement& board,
                                                               const Position& start,
                                                               const Census& census, Color color) {
  const SideCensus& side = census.of(color);
  const Bitboard homes = start.board().pieces(color, PieceType::pawn) - side.walls.squares;
  PlainList<Square> pawns;
  for (const Square home : homes) pawns.push_back(home);
  const int needed =
      Routes(side, color, side.walls.squares).fewest_captures({pawns.begin(), pawns.size()});
  const Color them = opposite(color);
  const int victims = spare_pawns(census.of(them), start, them) +
                      static_cast<int>(pawn_victims(census, them).size());
  if (needed <= victims) return {};
  Refusal refusal = refute(ErrorCode::impossible_pawns, {color, "'s pawns"});
  refusal.blaming(pawns_to_explain(board, census, color));
  if (!side.promoted.empty()) refusal.say({" and promoted pieces"});
  if (needed == Routes::no_route) {
    return refusal.say({" cannot each have begun as a different pawn."});
  }
  refusal.say({" need at least ", needed, needed == 1 ? " capture" : " captures",
               " to get where they are, but ", them, " has lost "});
  if (victims == 0) return refusal.say({"nothing that a pawn could have taken."});
  return refusal.say(
      {"only ", victims, victims == 1 ? " piece" : " pieces", " that a pawn could have taken."});
}

}  // namespace chessrules::detail::proof_game
