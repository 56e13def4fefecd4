// The code of docs/engine.md.

#include <algorithm>
#include <cassert>
#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("samples: engine") {

using namespace chessrules;

namespace {

//! [tracker]
constexpr int value_of(PieceType type) {
  switch (type) {
    case PieceType::pawn: return 100;
    case PieceType::knight:
    case PieceType::bishop: return 300;
    case PieceType::rook: return 500;
    case PieceType::queen: return 900;
    case PieceType::king: break;
  }
  return 0;
}

struct Material {
  int white_lead = 0;

  static constexpr int worth(Piece piece) {
    return piece.color == Color::white ? value_of(piece.type) : -value_of(piece.type);
  }

  constexpr void put(Piece piece, Square /*square*/) { white_lead += worth(piece); }

  constexpr void remove(Piece piece, Square /*square*/) { white_lead -= worth(piece); }
};

using Node = BasicPosition<Material>;

int evaluate(const Node& node) {
  const int lead = node.board().tracker().white_lead;
  return node.side_to_move() == Color::white ? lead : -lead;
}

//! [tracker]

//! [ordering]
using ScoredMove = BasicMove<int>;

// The moves of one class, the biggest captures first.
BasicMoveList<ScoredMove> ordered_moves(const Node& node, MoveClass wanted) {
  auto moves = node.legal_moves<ScoredMove>({.only = wanted});
  for (ScoredMove& move : moves) {
    if (const auto victim = node.board().piece_at(move.to()); victim && node.is_capture(move)) {
      move.note() = value_of(victim->type);
    }
  }
  std::sort(moves.begin(), moves.end(),
            [](ScoredMove one, ScoredMove other) { return one.note() > other.note(); });
  return moves;
}

//! [ordering]

//! [search]
constexpr int mate = 100'000;

// Alpha-beta. Past the last ply it follows only captures, promotions and answers to check.
int search(Node& node, int depth, int alpha, int beta) {
  if (!node.has_legal_move()) return node.is_check() ? -mate - depth : 0;

  MoveClass wanted = MoveClass::all;
  if (depth <= 0 && !node.is_check()) {
    wanted = MoveClass::captures_and_promotions;
    alpha = std::max(alpha, evaluate(node));
  }
  for (const ScoredMove move : ordered_moves(node, wanted)) {
    if (alpha >= beta) break;
    const Undo token = node.play(move);
    alpha = std::max(alpha, -search(node, depth - 1, -beta, -alpha));
    node.undo(token);
  }
  return alpha;
}

//! [search]

int score_of(const Position& position, int depth) {
  Node node(position);
  const int score = search(node, depth, -2 * mate, 2 * mate);
  CHECK(node == position);
  return score;
}

//! [repetition]
// `history` holds the hash of each earlier position, the latest last.
bool has_occurred(const Position& position, const std::vector<std::uint64_t>& history) {
  // Nothing from before the last capture or pawn move can come back.
  const auto reach = std::min(history.size(), static_cast<std::size_t>(position.halfmove_clock()));
  for (std::size_t back = 4; back <= reach; back += 2) {
    if (history[history.size() - back] == position.hash()) return true;
  }
  return false;
}

//! [repetition]

//! [uci]
// Plays the list that follows `position ... moves`.
Result<Position> play_moves(Position position, const std::string& list) {
  std::istringstream words(list);
  for (std::string word; words >> word;) {
    const Result<Move> move = parse_uci(position, word);
    if (!move) return move.error();
    position.play(*move);
  }
  return position;
}

//! [uci]

}  // namespace

TEST_CASE("the search finds Morphy's mate in two, and only at its depth") {
  const Position position = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"_fen;
  CHECK(score_of(position, 3) == mate);
  CHECK(score_of(position, 1) < mate / 2);
}

TEST_CASE("the search wins a loose rook, and leaves a guarded pawn") {
  CHECK(score_of("4k3/8/8/3r4/8/8/8/3QK3 w - - 0 1"_fen, 1) == 900);
  CHECK(score_of("7k/7p/4p3/3p4/8/8/8/3QK3 w - - 0 1"_fen, 0) == 600);
}

TEST_CASE("a move from a table") {
  const Position position;
  const std::uint16_t stored = parse_uci(position, "e2e4")->bits();
  int searched = 0;
  //! [table]
  const Move hint = Move::from_bits(stored);  // whatever the table held
  if (position.is_legal(hint)) {
    ++searched;  // Search it before generating anything.
  }
  position.for_each_legal_move([&](Move move) {
    if (move != hint) ++searched;
    return Flow::proceed;  // or Flow::stop, at a cut-off
  });
  //! [table]
  CHECK(searched == 20);
}

TEST_CASE("the null move") {
  Position position;
  //! [pass]
  if (const Result<Undo> token = position.pass()) {  // refused in check
    assert(position.side_to_move() == Color::black);
    position.undo(*token);
  }
  //! [pass]
  CHECK(position == Position{});
}

TEST_CASE("repetition") {
  Position position;
  std::vector<std::uint64_t> history;
  for (const char* move : {"g1f3", "g8f6", "f3g1", "f6g8"}) {
    CHECK_FALSE(has_occurred(position, history));
    history.push_back(position.hash());
    position = play_moves(position, move).value();
  }
  CHECK(has_occurred(position, history));
}

TEST_CASE("a UCI move list") {
  CHECK(play_moves({}, "f2f3 e7e5 g2g4 d8h4").value().is_checkmate());
  CHECK(play_moves({}, "e2e4 e2e4").error().code() == ErrorCode::empty_square);
}

}  // TEST_SUITE("samples: engine")
