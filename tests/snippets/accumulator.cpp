// A stack of accumulators, with a made-up network that counts its row updates.

#include <array>
#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("samples: accumulator") {

using namespace chessrules;

namespace {

using Accumulator = std::array<std::int64_t, 2>;

std::int64_t row_updates = 0;

void add_row(Accumulator& sums, std::size_t feature, int sign) {
  ++row_updates;
  const auto number = static_cast<std::int64_t>(feature) + 1;
  sums[0] += sign * number;
  sums[1] += sign * number * number;
}

// A network's first layer, from each side's view, with a set of weights for each king bucket.
class AccumulatorStack : public MoveAwareTracker {
 public:
  void put(Piece piece, Square square) { update(piece, square, +1); }

  void remove(Piece piece, Square square) { update(piece, square, -1); }

  void begin_move(const Board& before, Move move) {
    plies_.push_back(plies_.back());
    const Piece piece = *before.piece_at(move.from());
    if (piece.type != PieceType::king) return;
    View& view = plies_.back()[to_index(piece.color)];
    view.stale = bucket_of(piece.color, move.to()) != view.bucket;
  }

  void end_move(const Board& after, Move /*move*/) { refresh(after); }

  void undo_move(const Board& /*restored*/, Move /*move*/) { plies_.pop_back(); }

  // Sums afresh each view whose king has changed buckets. Call it once for a new position.
  void refresh(const Board& board) {
    for (const Color side : every_color) {
      View& view = plies_.back()[to_index(side)];
      if (!view.stale) continue;
      view = {.bucket = bucket_of(side, board.pieces(side, PieceType::king).first()),
              .stale = false};
      for (const Square square : board.occupied()) add(side, *board.piece_at(square), square, +1);
    }
  }

  [[nodiscard]] const Accumulator& sums(Color side) const {
    return plies_.back()[to_index(side)].sums;
  }

 private:
  struct View {
    Accumulator sums{};
    std::size_t bucket = 0;
    bool stale = true;
  };

  // Four buckets: either wing, on the first rank or off it.
  static std::size_t bucket_of(Color side, Square king) {
    return (file_of(king) >= File::e ? 1U : 0U) +
           (relative_rank(side, rank_of(king)) > Rank::first ? 2U : 0U);
  }

  void update(Piece piece, Square square, int sign) {
    for (const Color side : every_color) add(side, piece, square, sign);
  }

  void add(Color side, Piece piece, Square square, int sign) {
    View& view = plies_.back()[to_index(side)];
    if (view.stale) return;
    const std::size_t kind = (piece.color == side ? 0 : 6) + to_index(piece.type);
    add_row(view.sums, (768 * view.bucket) + (64 * kind) + to_index(relative_square(side, square)),
            sign);
  }

  std::vector<std::array<View, 2>> plies_{1};
};

BasicPosition<AccumulatorStack> make_root(const Position& position) {
  BasicPosition<AccumulatorStack> root(position);
  root.tracker().refresh(position.board());
  return root;
}

// One side's sums, square by square and with no tracker.
Accumulator summed_afresh(const Position& position, Color side) {
  const std::size_t flip = side == Color::white ? 0 : 56;
  const std::size_t king = to_index(position.king_square(side)) ^ flip;
  const std::size_t bucket = (king % 8 / 4) + (king < 8 ? 0 : 2);
  Accumulator sums{};
  for (const Square square : position.board().occupied()) {
    const Piece piece = *position.board().piece_at(square);
    const std::size_t kind = to_index(piece.type) + (piece.color == side ? 0 : 6);
    add_row(sums, (((bucket * 12) + kind) * 64) + (to_index(square) ^ flip), 1);
  }
  return sums;
}

void walk(BasicPosition<AccumulatorStack>& position, int depth) {
  for (const Move move : depth > 0 ? position.legal_moves() : MoveList()) {
    const Undo token = position.play(move);
    walk(position, depth - 1);
    position.undo(token);
  }
  for (const Color side : every_color)
    REQUIRE(position.tracker().sums(side) == summed_afresh(position, side));
}

}  // namespace

TEST_CASE("the stack equals fresh sums through castling, promotion and changes of bucket") {
  auto position = make_root("r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 2"_fen);
  walk(position, 2);
}

TEST_CASE("a quiet move updates two rows for each side, and its undo none") {
  auto position = make_root(Position());
  row_updates = 0;
  position.undo(position.play(parse_uci(position, "g1f3").value()));
  CHECK(row_updates == 4);
}

}  // TEST_SUITE("samples: accumulator")
