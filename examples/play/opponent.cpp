#include "opponent.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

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

// What `color` has, for one who wants to win that variant.
int assets(const VariantPosition& position, Color color) {
  const ChessVariant variant = position.variant();
  const Board& board = position.board();
  if (variant == ChessVariant::antichess || variant == ChessVariant::suicide ||
      variant == ChessVariant::giveaway)
    return -worth(PieceType::pawn) * board.pieces(color).size();
  int score = variant == ChessVariant::three_check ? -250 * position.checks_left(color) : 0;
  for (const PieceType type : every_piece_type) score += worth(type) * position.pocket(color)[type];
  for (const Square square : board.pieces(color)) {
    const Piece piece = *board.piece_at(square);
    score += worth(piece.type) + placement(piece, square, /*endgame=*/false);
    if (piece.type != PieceType::king) continue;
    if (variant == ChessVariant::king_of_the_hill) score += 30 * centrality(square);
    if (variant == ChessVariant::racing_kings) score += 300 * rank_distance(square, Square::a1);
  }
  return score;
}

int evaluate(const VariantPosition& position) {
  return assets(position, position.side_to_move()) -
         assets(position, opposite(position.side_to_move()));
}

// Of a position with no legal move, for the side to move: 1 for a win, and -1 for a loss.
int verdict(const auto& position) {
  const std::optional<Color> winner = position.outcome().value().winner;
  if (!winner) return 0;
  return winner == position.side_to_move() ? 1 : -1;
}

void sort_best_first(ScoredMoves& moves) {
  std::sort(moves.begin(), moves.end(), [](const ScoredMove& one, const ScoredMove& other) {
    return one.note() != other.note() ? one.note() > other.note() : one.bits() < other.bits();
  });
}

// Big victims first, and small attackers among those.
ScoredMoves ordered_moves(const auto& position, MoveClass only) {
  ScoredMoves moves = position.template legal_moves<ScoredMove>({.only = only});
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
  template <class AnyPosition>
  int score(const AnyPosition& position, int depth, int alpha, int beta) {
    ++positions_;
    if (!position.has_legal_move()) return verdict(position) * (mate + depth);
    if (depth <= -max_extra_plies || is_spent()) return evaluate(position);

    const bool may_rest = depth <= 0 && !position.is_check();
    if (may_rest) alpha = (std::max)(alpha, evaluate(position));
    if (alpha >= beta) return alpha;
    for (const ScoredMove& move :
         ordered_moves(position, may_rest ? MoveClass::captures_and_promotions : MoveClass::all)) {
      alpha = (std::max)(alpha, -score(position.after_unchecked(move), depth - 1, -beta, -alpha));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  // Standard chess is searched as a Position, which has an evaluation of its own.
  int score_in_its_game(const VariantPosition& position, int depth, int alpha, int beta) {
    const std::optional<Position> chess = position.to_standard();
    return chess ? score(*chess, depth, alpha, beta) : score(position, depth, alpha, beta);
  }

  [[nodiscard]] bool is_spent() const { return positions_ > max_positions; }

 private:
  int positions_ = 0;
};

}  // namespace

Choice choose_move(const VariantGame& game, int depth) {
  constexpr int unbounded = 2 * mate;
  ScoredMoves moves = ordered_moves(game.position(), MoveClass::all);
  VariantGame trial = game;
  Search search;
  Choice best{moves[0], 0};
  for (int reached = 1; reached <= depth && best.score < mate / 2; ++reached) {
    Choice found{moves[0], -unbounded};
    for (ScoredMove& move : moves) {
      // The game knows what a position cannot: going back to an earlier one heads for a draw.
      trial.play(move).value();
      const bool draws = trial.outcome() ? !trial.outcome()->winner : trial.repetitions() > 1;
      const int score = draws ? 0
                              : -search.score_in_its_game(trial.position(), reached - 1, -unbounded,
                                                          -found.score);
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
