// A mate finder: alpha-beta with a Tracker, scored moves, and play-and-undo on one position.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "support/cli.hpp"

namespace {

using namespace chessrules;

// The position calls its tracker for every piece that comes or goes, so this is never recounted.
class Material {
 public:
  constexpr void put(Piece piece, Square /*square*/) noexcept { balance_ += worth(piece); }

  constexpr void remove(Piece piece, Square /*square*/) noexcept { balance_ -= worth(piece); }

  [[nodiscard]] constexpr int lead_of(Color color) const noexcept {
    return color == Color::white ? balance_ : -balance_;
  }

 private:
  static constexpr int worth(Piece piece) noexcept {
    constexpr int values[] = {1, 3, 3, 5, 9, 0};
    return (piece.color == Color::white ? 1 : -1) * values[to_index(piece.type)];
  }

  int balance_ = 0;
};

using ScoredMove = BasicMove<int>;
using Line = std::vector<Move>;

class MateFinder {
 public:
  explicit MateFinder(const Position& start) : position_(start) {}

  // Best play to the quickest forced mate; empty if there is none within `max_moves`.
  Line find(int max_moves) {
    for (int moves = 1; moves <= max_moves; ++moves) {
      Line line;
      if (search((2 * moves) - 1, 0, mate + 1, line) >= mate) return line;
    }
    return {};
  }

  // Best play after each first move but `key` that also mates within `moves`.
  std::vector<Line> find_cooks(Move key, int moves) {
    std::vector<Line> cooks;
    for (const Move move : position_.legal_moves()) {
      if (move == key) continue;
      Line line;
      const Undo undo = position_.play_unchecked(move);
      // The narrow window only asks whether it mates, which is quicker than to find the line.
      if (-search((2 * moves) - 2, -mate, 1 - mate, line) >= mate) {
        search((2 * moves) - 2, -2 * mate, 0, line);
        line.insert(line.begin(), move);
        cooks.push_back(line);
      }
      position_.undo(undo);
    }
    return cooks;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr int mate = 1000;

  // Mate scores more the sooner it comes, and everything else scores 0.
  int search(int plies, int alpha, int beta, Line& line) {
    ++nodes_;
    if (position_.is_checkmate()) return -(mate + plies);
    if (plies == 0) return 0;

    const BasicMoveList<ScoredMove> moves = ordered_moves(plies);
    if (moves.empty()) return 0;
    for (const ScoredMove& move : moves) {
      Line rest;
      const Undo undo = position_.play_unchecked(move);
      const int score = -search(plies - 1, -beta, -alpha, rest);
      position_.undo(undo);
      if (score >= beta) return beta;
      if (score > alpha) {
        alpha = score;
        line = {move};
        line.insert(line.end(), rest.begin(), rest.end());
      }
    }
    return alpha;
  }

  // First come the moves that win material and leave the fewest replies.
  BasicMoveList<ScoredMove> ordered_moves(int plies) {
    if (plies == 1) return position_.legal_moves<ScoredMove>({.only = MoveClass::checks});
    const Color mover = position_.side_to_move();
    BasicMoveList<ScoredMove> moves = position_.legal_moves<ScoredMove>();
    for (ScoredMove& move : moves) {
      const Undo undo = position_.play_unchecked(move);
      move.note() = position_.tracker().lead_of(mover) - position_.count_legal_moves();
      position_.undo(undo);
    }
    std::sort(moves.begin(), moves.end(), [](const ScoredMove& one, const ScoredMove& other) {
      return one.note() > other.note();
    });
    return moves;
  }

  BasicPosition<Material> position_;
  std::uint64_t nodes_ = 0;
};

int moves_in(const Line& line) { return static_cast<int>(line.size() + 1) / 2; }

void print(Position position, const Line& line) {
  std::cout << "Mate in " << moves_in(line) << ':';
  if (position.side_to_move() == Color::black) {
    std::cout << ' ' << position.fullmove_number() << "...";
  }
  for (const Move move : line) {
    if (position.side_to_move() == Color::white) {
      std::cout << ' ' << position.fullmove_number() << '.';
    }
    std::cout << ' ' << to_san(position, move);
    position.play(move);
  }
  std::cout << '\n';
}

// A problem with more than one key is cooked.
void print_keys(const Position& position, const std::vector<Line>& lines, int moves) {
  for (const Line& line : lines) print(position, line);
  std::cout << lines.size() << (lines.size() == 1 ? " key mates" : " keys mate") << " within "
            << moves << ':';
  for (const Line& line : lines) std::cout << ' ' << to_san(position, line.front());
  std::cout << '\n';
}

int run(int argc, char** argv) {
  CLI::App app{
      "Finds the quickest forced mate for the side to move, and every key move to it.\n"
      "Draw claims are left aside."};
  std::string fen = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 10";
  int max_moves = 4;
  bool slower_keys = false;
  app.add_option("FEN,--fen", fen, "The position, in quotes; by default, a mate in two");
  app.add_option("--moves", max_moves, "The most moves to mate in; the time grows steeply")
      ->check(CLI::Range(1, 20))
      ->capture_default_str();
  app.add_flag("--slower-keys", slower_keys,
               "List every key within --moves, not only the quickest");
  if (const auto stop = example::parse_arguments(app, argc, argv)) return *stop;

  const Result<Position> position = parse_fen(fen);
  if (!position) return example::refuse(position.error().message());
  if (!position->has_legal_move()) {
    std::cout << "It is already " << (position->is_check() ? "checkmate" : "stalemate") << ".\n";
    return example::exit_success;
  }

  MateFinder finder(*position);
  if (const Line line = finder.find(max_moves); !line.empty()) {
    const int moves = slower_keys ? max_moves : moves_in(line);
    std::vector<Line> lines = finder.find_cooks(line.front(), moves);
    lines.insert(lines.begin(), line);
    std::sort(lines.begin(), lines.end(), [](const Line& one, const Line& other) {
      return one.size() != other.size() ? one.size() < other.size() : one.front() < other.front();
    });
    print_keys(*position, lines, moves);
  } else {
    std::cout << "No forced mate in " << max_moves << " or fewer.\n";
  }
  std::cout << "Positions searched: " << finder.nodes() << '\n';
  return example::exit_success;
}

}  // namespace

int main(int argc, char** argv) { return example::guarded_main(run, argc, argv); }
