#include <chessrules/rules.hpp>
#include <type_traits>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("squares, colours and pieces") {

using namespace chessrules;

static_assert(!std::is_convertible_v<int, Square>);

TEST_CASE("squares are numbered from a1 along the ranks, and named by file and rank") {
  for (int number = 0; number < 64; ++number) {
    const auto square = static_cast<Square>(number);
    CHECK(name(square) == reference::square_name(number));
    CHECK(static_cast<int>(file_of(square)) == number % 8);
    CHECK(static_cast<int>(rank_of(square)) == number / 8);
    CHECK(make_square(file_of(square), rank_of(square)) == square);
    CHECK((Bitboard(file_of(square)) & Bitboard(rank_of(square))) == Bitboard(square));
    CHECK(Bitboard::dark().contains(square) == ((number % 8 + number / 8) % 2 == 0));
  }
}

TEST_CASE("colours and pieces have names, and each side counts ranks from its own end") {
  CHECK(opposite(Color::white) == Color::black);
  CHECK(name(opposite(Color::black)) == "white");
  CHECK(name(PieceType::pawn) == "pawn");
  CHECK(name(PieceType::king) == "king");
  CHECK(relative_rank(Color::white, Rank::second) == Rank::second);
  CHECK(relative_rank(Color::black, Rank::second) == Rank::seventh);
}

}  // TEST_SUITE("squares, colours and pieces")
