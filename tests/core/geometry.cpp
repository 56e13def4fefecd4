// Flips, offsets, distances and shifts, against arithmetic on one square's coordinates at a time.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <climits>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>

#include "../support/random.hpp"
#include "../support/test.hpp"

TEST_SUITE("geometry") {

using namespace chessrules;
using enum Square;
using reference::on_board;

namespace {

int column(Square square) { return name(square)[0] - 'a'; }

int row(Square square) { return name(square)[1] - '1'; }

Square at(int file, int rank) { return static_cast<Square>(reference::square_at(file, rank)); }

Bitboard moved_one_by_one(Bitboard squares, int files, int ranks) {
  Bitboard moved;
  for (const Square square : squares) {
    const int file = column(square) + files;
    const int rank = row(square) + ranks;
    if (on_board(file, rank)) moved |= Bitboard(at(file, rank));
  }
  return moved;
}

}  // namespace

static_assert(std::is_same_v<decltype(to_index(a1)), std::size_t>);
static_assert(to_index(Color::white) == 0 && to_index(Color::black) == 1);
static_assert(to_index(PieceType::pawn) == 0 && to_index(PieceType::knight) == 1 &&
              to_index(PieceType::bishop) == 2 && to_index(PieceType::rook) == 3 &&
              to_index(PieceType::queen) == 4 && to_index(PieceType::king) == 5);
static_assert(to_index(a1) == 0 && to_index(b1) == 1 && to_index(a2) == 8 && to_index(h8) == 63);
static_assert(to_index(File::h) == 7 && to_index(Rank::second) == 1);
static_assert(Bitboard(a1) && !Bitboard() && !std::is_convertible_v<Bitboard, bool>);
static_assert(king_distance(a1, h3) == 7 && Bitboard(h4).shifted(-1, 1) == Bitboard(g5));

TEST_CASE("the lists hold everything once, in the order of to_index") {
  std::string text;
  for (const Color color : every_color) {
    for (const PieceType type : every_piece_type) text += Piece{color, type}.letter();
  }
  for (const PieceType type : every_piece_type) text += piece_type_letter(type);
  for (const File file : every_file) text += name(file);
  for (const Rank rank : every_rank) text += name(rank);
  CHECK(text == "PNBRQKpnbrqkpnbrqkabcdefgh12345678");

  std::size_t count = 0;
  for (const Square square : every_square) CHECK(to_index(square) == count++);
  CHECK(count == 64);
}

TEST_CASE("of all bytes, just FEN's twelve letters name a piece") {
  std::string known;
  for (int byte = 0; byte < 256; ++byte) {
    if (const auto piece = Piece::from_letter(static_cast<char>(byte))) {
      CHECK(piece->letter() == byte);
      known += piece->letter();
    }
  }
  CHECK(known == "BKNPQRbknpqr");
}

TEST_CASE("a square is flipped, and seen from each side") {
  for (const Square square : every_square) {
    const Square upside_down = at(column(square), 7 - row(square));
    const Square left_to_right = at(7 - column(square), row(square));
    CHECK(flipped_vertically(square) == upside_down);
    CHECK(flipped_horizontally(square) == left_to_right);
    CHECK(relative_square(Color::white, square) == square);
    CHECK(relative_square(Color::black, square) == upside_down);
    CHECK(Bitboard(square).flipped_vertically() == Bitboard(upside_down));
    CHECK(Bitboard(square).flipped_horizontally() == Bitboard(left_to_right));
  }
}

TEST_CASE("an offset or a shift never wraps around the board") {
  support::Random random(1);
  for (int files = -9; files <= 9; ++files) {
    for (int ranks = -9; ranks <= 9; ++ranks) {
      for (const Square square : every_square) {
        const std::optional<Square> moved = offset_square(square, files, ranks);
        REQUIRE((moved ? Bitboard(*moved) : Bitboard()) ==
                moved_one_by_one(Bitboard(square), files, ranks));
      }
      for (const Bitboard squares : {Bitboard::all(), Bitboard(random.next())}) {
        REQUIRE(squares.shifted(files, ranks) == moved_one_by_one(squares, files, ranks));
      }
    }
  }
  for (const int huge : {INT_MIN, INT_MAX}) {
    CHECK_FALSE(offset_square(d4, huge, 0));
    CHECK_FALSE(offset_square(d4, 0, huge));
    CHECK(Bitboard::all().shifted(huge, huge).empty());
  }
}

TEST_CASE("a set of pawns steps and attacks as each of them does") {
  support::Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Bitboard pawns(random.next() & random.next());
    const Color color = every_color[round % 2];
    const int ahead = color == Color::white ? 1 : -1;
    CHECK(pawns.shifted_forward(color) == moved_one_by_one(pawns, 0, ahead));
    CHECK(pawn_attacks(color, pawns) ==
          (moved_one_by_one(pawns, -1, ahead) | moved_one_by_one(pawns, 1, ahead)));
  }
}

TEST_CASE("distances") {
  for (const Square one : every_square) {
    for (const Square other : every_square) {
      const int files = std::abs(column(one) - column(other));
      const int ranks = std::abs(row(one) - row(other));
      REQUIRE(file_distance(one, other) == files);
      REQUIRE(rank_distance(one, other) == ranks);
      REQUIRE(king_distance(one, other) == (std::max)(files, ranks));
      REQUIRE(manhattan_distance(one, other) == files + ranks);
      // Only the true distances are zero at the goal, and elsewhere one more than the best leap's.
      int after_best_leap = INT_MAX;
      for (const auto& [right, up] :
           {std::pair{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}) {
        for (const Square next : moved_one_by_one(Bitboard(one), right, up)) {
          after_best_leap = (std::min)(after_best_leap, knight_distance(next, other));
        }
      }
      REQUIRE(knight_distance(one, other) == (one == other ? 0 : after_best_leap + 1));
    }
  }
  CHECK(knight_distance(a1, b2) == 4);
}

}  // TEST_SUITE("geometry")
