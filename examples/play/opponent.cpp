#include "opponent.hpp"

#include <algorithm>
#include <cstdlib>

namespace example {
namespace {

using namespace chessrules;
using ScoredMove = BasicMove<int>;
using ScoredMoves = BasicMoveList<ScoredMove>;

constexpr int mate = 1'000'000;
constexpr int max_positions = 3'000'000;
constexpr int max_extra_plies = 6;

int worth(PieceType type) {
  constexpr int values[] = {100, 310, 320, 500, 900, 0};
  return values[to_index(type)];
}

// From 0 in a corner to 6 in the middle.
int centrality(Square square) {
  return 7 -
         ((manhattan_distance(square, Square::d4) + manhattan_distance(square, Square::e5)) / 2);
}

int placement(Piece piece, Square square, bool endgame) {
  const int advance = rank_distance(relative_square(piece.color, square), Square::a1);
  switch (piece.type) {
    case PieceType::pawn: return endgame ? 3 * advance * advance : advance * centrality(square);
    case PieceType::knight: return 7 * centrality(square);
    case PieceType::bishop: return (3 * centrality(square)) + (advance > 0 ? 10 : 0);
    case PieceType::king: return endgame ? 10 * centrality(square) : -8 * centrality(square);
    default: return centrality(square);
  }
}

int evaluate(const Position& position) {
  const Board& board = position.board();
  const bool endgame = (board.occupied() - board.pieces(PieceType::pawn)).size() <= 7;
  int score = 0;
  for (const Square square : board.occupied()) {
    const Piece piece = *board.piece_at(square);
    const int value = worth(piece.type) + placement(piece, square, endgame);
    score += piece.color == position.side_to_move() ? value : -value;
  }
  if (!endgame || std::abs(score) < worth(PieceType::knight)) return score;
  // The stronger side needs its king near to mate.
  const int gap =
      manhattan_distance(position.king_square(Color::white), position.king_square(Color::black));
  return score + ((score > 0 ? -8 : 8) * gap);
}

void sort_best_first(ScoredMoves& moves) {
  std::sort(moves.begin(), moves.end(), [](const ScoredMove& one, const ScoredMove& other) {
    return one.note() != other.note() ? one.note() > other.note() : one.bits() < other.bits();
  });
}

// Big victims first, and small attackers among those.
ScoredMoves ordered_moves(const Position& position, MoveClass only) {
  ScoredMoves moves = position.legal_moves<ScoredMove>({.only = only});
  for (ScoredMove& move : moves) {
    if (move.promotion()) move.note() += worth(*move.promotion());
    if (const std::optional<Piece> victim = position.captured_piece(move)) {
      move.note() += (10 * worth(victim->type)) - worth(position.moved_piece(move).type);
    }
  }
  sort_best_first(moves);
  return moves;
}

class Search {
 public:
  // Below depth 1, only captures and answers to check are followed.
  int score(const Position& position, int depth, int alpha, int beta) {
    ++positions_;
    if (!position.has_legal_move()) return position.is_check() ? -(mate + depth) : 0;
    if (depth <= -max_extra_plies || is_spent()) return evaluate(position);

    const bool may_rest = depth <= 0 && !position.is_check();
    if (may_rest) alpha = (std::max)(alpha, evaluate(position));
    if (alpha >= beta) return alpha;
    for (const ScoredMove& move :
         ordered_moves(position, may_rest ? MoveClass::captures_and_promotions : MoveClass::all)) {
      alpha = (std::max)(alpha, -score(position.after(move), depth - 1, -beta, -alpha));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  [[nodiscard]] bool is_spent() const { return positions_ > max_positions; }

 private:
  int positions_ = 0;
};

}  // namespace

Choice choose_move(const Game& game, int depth) {
  constexpr int unbounded = 2 * mate;
  ScoredMoves moves = ordered_moves(game.position(), MoveClass::all);
  Game trial = game;
  Search search;
  Choice best{moves[0], 0};
  for (int reached = 1; reached <= depth && best.score < mate / 2; ++reached) {
    Choice found{moves[0], -unbounded};
    for (ScoredMove& move : moves) {
      // The game knows what a position cannot: going back to an earlier one heads for a draw.
      trial.play(move).value();
      const bool draws = trial.outcome() ? !trial.outcome()->winner : trial.repetitions() > 1;
      const int score =
          draws ? 0 : -search.score(trial.position(), reached - 1, -unbounded, -found.score);
      trial.undo().value();
      move.note() = score > found.score ? score : -unbounded;
      if (score > found.score) found = {move, score};
    }
    if (search.is_spent() && reached > 1) break;
    best = found;
    sort_best_first(moves);
  }
  return best;
}

}  // namespace example
