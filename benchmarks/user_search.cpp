// A small engine as a user would write it from the everyday API: alpha-beta with a quiescence
// search, moves ordered by their notes, and one position changed by play_unchecked() and undo().

#include <algorithm>
#include <charconv>
#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <iostream>
#include <string_view>

namespace {

using namespace chessrules;

constexpr int mate = 100'000;
constexpr int max_depth = 12;

constexpr int values[] = {100, 300, 320, 500, 900, 0};

int value_of(PieceType type) { return values[static_cast<int>(type)]; }

// What each piece is worth to White on each square: its value, less its distance from the centre.
struct PieceSquareTable {
  int points[2][6][64]{};

  constexpr PieceSquareTable() {
    constexpr int off_centre[] = {7, 5, 3, 1, 1, 3, 5, 7};
    for (int type = 0; type < 6; ++type) {
      for (int square = 0; square < 64; ++square) {
        points[0][type][square] = values[type] - off_centre[square % 8] - off_centre[square / 8];
        points[1][type][square] = -points[0][type][square];
      }
    }
  }
};

struct Evaluation {
  int for_white = 0;

  static int worth(Piece piece, Square square) {
    static constexpr PieceSquareTable table;
    return table.points[static_cast<int>(piece.color)][static_cast<int>(piece.type)]
                       [static_cast<int>(square)];
  }

  void put(Piece piece, Square square) { for_white += worth(piece, square); }

  void remove(Piece piece, Square square) { for_white -= worth(piece, square); }
};

using ScoredMove = BasicMove<int>;

// Most nodes end after a move or two, so the best is picked and the rest are left unsorted.
void bring_best_to_front(ScoredMove* first, ScoredMove* last) {
  ScoredMove* best = first;
  int best_note = first->note();
  for (ScoredMove* move = first + 1; move != last; ++move) {
    best = move->note() > best_note ? move : best;
    best_note = std::max(best_note, move->note());
  }
  std::iter_swap(first, best);
}

class Search {
 public:
  explicit Search(const Position& root) : position_(root) {}

  // Past the last ply it follows only captures, promotions and answers to check.
  int score(int depth, int alpha, int beta) {
    ++nodes_;
    const bool in_check = position_.is_check();
    const bool captures_only = depth <= 0 && !in_check;
    if (captures_only) {
      alpha = std::max(alpha, evaluate());
      if (alpha >= beta) return alpha;
    }
    auto moves = captures_only
                     ? position_.legal_moves<ScoredMove>({MoveClass::captures_and_promotions})
                     : position_.legal_moves<ScoredMove>();
    if (moves.empty() && !captures_only) return in_check ? -mate - depth : 0;

    Move& killer = killers_[std::max(depth, 0)];
    for (ScoredMove& move : moves) move.note() = promise(move, killer);
    for (ScoredMove* next = moves.begin(); next != moves.end(); ++next) {
      bring_best_to_front(next, moves.end());
      const Undo token = position_.play_unchecked(*next);
      alpha = std::max(alpha, -score(depth - 1, -beta, -alpha));
      position_.undo(token);
      if (alpha >= beta) {
        if (!position_.is_capture(*next)) killer = *next;
        break;
      }
    }
    return alpha;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  [[nodiscard]] int evaluate() const {
    const int for_white = position_.board().tracker().for_white;
    return position_.side_to_move() == Color::white ? for_white : -for_white;
  }

  // The most valuable victim by the least valuable attacker, then the last quiet move to cut off.
  [[nodiscard]] int promise(Move move, Move killer) const {
    const auto victim = position_.board().piece_at(move.to());
    if (!victim) return move == killer ? 1 : 0;
    return (16 * value_of(victim->type)) - value_of(position_.board().piece_at(move.from())->type);
  }

  BasicPosition<Evaluation> position_;
  Move killers_[max_depth + 1];
  std::uint64_t nodes_ = 0;
};

int wrong_usage() {
  std::cerr << "usage: user_search FEN DEPTH (1 to " << max_depth << ")\n";
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return wrong_usage();
  const std::string_view digits = argv[2];
  const char* const end = digits.data() + digits.size();
  int depth = 0;
  if (std::from_chars(argv[2], end, depth).ptr != end || depth < 1 || depth > max_depth) {
    return wrong_usage();
  }
  const auto position = parse_fen(argv[1]);
  if (!position) {
    std::cerr << "error: " << position.error().message() << '\n';
    return 1;
  }

  Search search(*position);
  const int score = search.score(depth, -2 * mate, 2 * mate);
  std::cout << "Score: " << score << "\nNodes searched: " << search.nodes() << '\n';
  return 0;
}
