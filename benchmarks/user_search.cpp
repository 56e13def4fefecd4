// An engine as a user would write it from the everyday API: alpha-beta with a quiescence search,
// moves generated in stages into a list for each ply, exchange evaluation, a table with prefetch,
// and a cache of pawn structures.

#include <algorithm>
#include <charconv>
#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string_view>

namespace {

using namespace chessrules;

constexpr int mate = 100'000;
constexpr int max_depth = 16;
constexpr int max_ply = 64;

// By piece_index_at(), whose last is no piece.
constexpr int values[] = {100, 300, 320, 500, 900, 0, 100, 300, 320, 500, 900, 0, 0};

// What each piece is worth to White on each square: its value, less its distance from the centre.
struct PieceSquareTable {
  int points[12][64]{};

  constexpr PieceSquareTable() {
    constexpr int off_centre[] = {7, 5, 3, 1, 1, 3, 5, 7};
    for (int type = 0; type < 6; ++type) {
      for (int square = 0; square < 64; ++square) {
        points[type][square] = values[type] - off_centre[square % 8] - off_centre[square / 8];
        points[6 + type][square] = -points[type][square];
      }
    }
  }
};

struct Evaluation : MailboxTracker {
  int for_white = 0;
  std::uint64_t pawn_key = 0;

  void put(Piece piece, Square square) { update(piece, square, 1); }

  void remove(Piece piece, Square square) { update(piece, square, -1); }

  void update(Piece piece, Square square, int sign) {
    static constexpr PieceSquareTable table;
    for_white += sign * table.points[to_index(piece)][to_index(square)];
    pawn_key ^= piece.type == PieceType::pawn ? zobrist_key(piece, square) : 0;
  }
};

using Node = BasicPosition<Evaluation>;

// Whether the captures on the target of `move` can end with no loss for its side.
bool holds_its_ground(const Node& node, Move move) {
  const auto& board = node.board();
  // What the side that has just captured stands to lose, beyond what it can afford.
  int deficit = values[board.piece_index_at(move.from())] - values[board.piece_index_at(move.to())];
  Bitboard remaining = board.occupied() - Bitboard(move.from());
  Color last = node.side_to_move();
  while (deficit >= (last == node.side_to_move() ? 1 : 0)) {
    const Bitboard takers = board.attackers(move.to(), remaining) & board.pieces(opposite(last));
    if (takers.empty()) break;
    std::size_t type = 0;
    while (!takers.intersects(board.pieces(every_piece_type[type]))) ++type;
    remaining -= Bitboard((takers & board.pieces(every_piece_type[type])).first());
    deficit = values[type] - deficit;
    last = opposite(last);
  }
  return last == node.side_to_move();
}

int guarded_pawns(const Node& node, Color color) {
  const Bitboard pawns = node.board().pieces(color, PieceType::pawn);
  return (pawns & pawn_attacks(color, pawns)).size();
}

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
  explicit Search(const Position& root) : node_(root) {}

  // Past the last ply it follows only sound captures and answers to check.
  int score(int depth, int ply, int alpha, int beta) {
    ++nodes_;
    if (ply == max_ply) return evaluate();
    const bool in_check = node_.is_check();
    Frame frame{.depth = depth, .ply = ply, .alpha = alpha, .beta = beta};
    const bool captures_only = depth <= 0 && !in_check;
    if (captures_only) {
      frame.alpha = std::max(alpha, evaluate());
      if (frame.alpha >= beta) return frame.alpha;
    } else if (node_.is_legal(slot_of(node_.hash()))) {
      frame.hint = slot_of(node_.hash());
      if (cuts_off(frame, frame.hint)) return frame.alpha;
    }

    BasicMoveList<ScoredMove>& moves = lists_[ply];
    moves.clear();
    node_.append_legal_moves(moves, MoveClass::captures);
    for (ScoredMove& move : moves) move.note() = promise_of_capture(move);
    if (stage_cuts_off(frame, moves.begin(), moves.end(), captures_only) || captures_only)
      return frame.alpha;

    ScoredMove* const quiet = moves.end();
    node_.append_legal_moves(moves, MoveClass::non_captures);
    if (moves.empty()) return in_check ? ply - mate : 0;
    for (ScoredMove* move = quiet; move != moves.end(); ++move) move->note() = history_of(*move);
    if (stage_cuts_off(frame, quiet, moves.end(), false) && depth > 0)
      history_of(frame.best) += depth;
    return frame.alpha;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Frame {
    int depth = 0;
    int ply = 0;
    int alpha = 0;
    int beta = 0;
    Move hint{};
    Move best{};
  };

  struct PawnEntry {
    std::uint64_t key = 0;
    int for_white = 0;
  };

  bool stage_cuts_off(Frame& frame, ScoredMove* first, ScoredMove* last, bool only_sound) {
    for (; first != last; ++first) {
      bring_best_to_front(first, last);
      if (*first == frame.hint || (only_sound && !holds_its_ground(node_, *first))) continue;
      if (cuts_off(frame, *first)) return true;
    }
    return false;
  }

  bool cuts_off(Frame& frame, Move move) {
    if (frame.depth > 1) __builtin_prefetch(&slot_of(node_.hash_after(move)));
    const Undo token = node_.play_unchecked(move);
    const int value = -score(frame.depth - 1, frame.ply + 1, -frame.beta, -frame.alpha);
    node_.undo(token);
    if (value <= frame.alpha) return false;
    frame.alpha = value;
    frame.best = move;
    if (frame.depth > 0) slot_of(node_.hash()) = move;
    return value >= frame.beta;
  }

  int evaluate() {
    const Evaluation& tracked = node_.tracker();
    PawnEntry& pawns = pawn_cache_[tracked.pawn_key % std::size(pawn_cache_)];
    if (pawns.key != tracked.pawn_key)
      pawns = {tracked.pawn_key,
               4 * (guarded_pawns(node_, Color::white) - guarded_pawns(node_, Color::black))};
    const int for_white = tracked.for_white + pawns.for_white;
    return node_.side_to_move() == Color::white ? for_white : -for_white;
  }

  // The most valuable victim by the least valuable attacker.
  [[nodiscard]] int promise_of_capture(Move move) const {
    return (16 * values[node_.board().piece_index_at(move.to())]) -
           values[node_.board().piece_index_at(move.from())];
  }

  int& history_of(Move move) {
    return history_[node_.board().piece_index_at(move.from())][to_index(move.to())];
  }

  // The best move that was found there, or another position's.
  Move& slot_of(std::uint64_t hash) { return table_[hash % std::size(table_)]; }

  Node node_;
  BasicMoveList<ScoredMove> lists_[max_ply];
  Move table_[1U << 22U];
  PawnEntry pawn_cache_[1U << 12U];
  int history_[12][64]{};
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

  const auto search = std::make_unique<Search>(*position);
  int score = 0;
  for (int reached = 1; reached <= depth; ++reached)
    score = search->score(reached, 0, -2 * mate, 2 * mate);
  std::cout << "Score: " << score << "\nNodes searched: " << search->nodes() << '\n';
  return 0;
}
