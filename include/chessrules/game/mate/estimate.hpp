// A guess at how far a position is from mate when both sides help. It only orders the search: a bad
// guess costs time, and never changes yes into no.
#pragma once

#include "../../rules/position/internals.hpp"
#include "steps.hpp"

#include <algorithm>

namespace chessrules::detail::helpmate {

// The weights were fitted to the number of nodes searched, over thousands of positions.
namespace weight {

inline constexpr int flight = 1;
inline constexpr int no_check = 6;
inline constexpr int parry = 2;
inline constexpr int losers_piece = 2;
inline constexpr int file_not_open = 3;

inline constexpr int kings_apart = 6;
inline constexpr int off_edge = 4;
inline constexpr int nearest_piece = 2;
inline constexpr int second_piece = 1;
inline constexpr int defender = 9;
inline constexpr int no_queen = 10;
inline constexpr int no_rook_either = 30;
inline constexpr int step_to_first_promotion = 12;
inline constexpr int step_to_queen = 3;

inline constexpr int minor_pieces_only = 50;
inline constexpr int off_corner = 6;
inline constexpr int checker_apart = 3;
inline constexpr int heavy_defender = 4;
inline constexpr int spare_piece = 2;
inline constexpr int blocker_apart = 3;
inline constexpr int no_blocker = 7;
inline constexpr int step_to_blocker = 2;

}  // namespace weight

class Estimate {
 public:
  constexpr Estimate(const Placement& board, Color winner) noexcept
      : board_(board), winner_(winner), loser_(opposite(winner)), king_(board.king(loser_)) {}

  [[nodiscard]] constexpr int total(Bitboard checkers) const noexcept {
    const Bitboard steps_away = king_attacks(king_) - board_.of(loser_);
    const Bitboard flights = steps_away - unsafe_for_king(board_, loser_, steps_away);
    const bool has_force =
        board_.of(winner_).intersects(board_.straight_sliders() | board_.of(PieceType::pawn));
    return (has_force ? by_force() : in_a_corner()) + (weight::flight * flights.size()) +
           (checkers.empty() ? weight::no_check : weight::parry * parries(checkers.first())) +
           (weight::losers_piece * board_.of(loser_).size()) +
           (weight::kings_apart * king_distance(king_, board_.king(winner_)));
  }

 private:
  static constexpr int out_of_reach = 8;

  struct Nearest {
    int first = out_of_reach;
    int second = out_of_reach;
  };

  // With a queen or a rook, or a pawn to make one: close in on the king at the edge.
  [[nodiscard]] constexpr int by_force() const noexcept {
    const Nearest attackers = nearest(non_pawn_material(winner_), 2);
    const int to_edge =
        (std::min)({file_distance(king_, Square::a1), rank_distance(king_, Square::a1),
                    file_distance(king_, Square::h8), rank_distance(king_, Square::h8)});
    const int cost = (weight::off_edge * to_edge) + (weight::nearest_piece * attackers.first) +
                     (weight::second_piece * attackers.second) +
                     (weight::defender * non_pawn_material(loser_).size());
    if (!board_.of(winner_, PieceType::queen).empty()) return cost;
    if (!board_.of(winner_, PieceType::rook).empty()) {
      return cost + weight::no_queen + (weight::step_to_queen * steps_to_promote(winner_));
    }
    return cost + weight::no_queen + weight::no_rook_either +
           (weight::step_to_first_promotion * steps_to_promote(winner_));
  }

  // With knights and bishops only: the king goes to a corner that they can attack, and one of its
  // own pieces, of a kind that cannot parry the check, takes its last flight.
  [[nodiscard]] constexpr int in_a_corner() const noexcept {
    const Bitboard attackers = non_pawn_material(winner_);
    const Bitboard defenders = non_pawn_material(loser_);
    Bitboard corners(Square::a1, Square::h1, Square::a8, Square::h8);
    Bitboard blockers = defenders - board_.of(PieceType::queen);
    for (const Bitboard shade : {Bitboard::dark(), Bitboard::light()}) {
      const Bitboard bishops = board_.of(PieceType::bishop) & shade;
      if (!(attackers - bishops).empty()) continue;
      corners &= shade;
      blockers -= board_.of(PieceType::rook) | bishops;
    }
    int to_corner = out_of_reach;
    for (const Square corner : corners) {
      to_corner = (std::min)(to_corner, manhattan_distance(king_, corner));
    }
    const int cost = weight::minor_pieces_only + (weight::off_corner * to_corner) +
                     (weight::checker_apart * nearest(attackers, 2).first) +
                     (weight::heavy_defender * (defenders & board_.straight_sliders()).size()) +
                     (weight::spare_piece * defenders.size()) +
                     (weight::blocker_apart * nearest(blockers, 1).first);
    if (!blockers.empty()) return cost;
    return cost + weight::no_blocker + (weight::step_to_blocker * steps_to_promote(loser_));
  }

  [[nodiscard]] constexpr Bitboard non_pawn_material(Color color) const noexcept {
    return board_.of(color) - board_.of(PieceType::pawn) - board_.of(PieceType::king);
  }

  // How far the two nearest of `squares` are from the king. Coming within `enough` gains no more.
  [[nodiscard]] constexpr Nearest nearest(Bitboard squares, int enough) const noexcept {
    Nearest found;
    for (const Square square : squares) {
      const int distance = (std::max)(enough, king_distance(square, king_));
      found.second = (std::min)(found.second, (std::max)(found.first, distance));
      found.first = (std::min)(found.first, distance);
    }
    return found;
  }

  [[nodiscard]] constexpr int parries(Square checker) const noexcept {
    return (board_.attackers(checker, loser_, board_.occupied()) - Bitboard(king_)).size();
  }

  [[nodiscard]] constexpr int steps_to_promote(Color color) const noexcept {
    const Bitboard pawns = board_.of(color, PieceType::pawn);
    if (pawns.empty()) return out_of_reach + 1;
    const auto foremost = [color](Bitboard some) {
      return color == Color::white ? some.last() : some.first();
    };
    const Square goal = color == Color::white ? Square::a8 : Square::a1;
    const int by_capture = rank_distance(foremost(pawns), goal) + weight::file_not_open;
    const Bitboard runners = pawns - behind(color, board_.of(opposite(color), PieceType::pawn));
    if (runners.empty()) return by_capture;
    const Square runner = foremost(runners);
    const int in_the_way = board_.occupied().contains(offset(runner, forward(color))) ? 1 : 0;
    return (std::min)(by_capture, rank_distance(runner, goal) + in_the_way);
  }

  const Placement& board_;
  Color winner_;
  Color loser_;
  Square king_;  // The loser's.
};

}  // namespace chessrules::detail::helpmate
