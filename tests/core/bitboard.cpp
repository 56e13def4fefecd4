#include <chessrules/rules.hpp>
#include <cstdint>
#include <ranges>
#include <type_traits>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("bitboard") {

using namespace chessrules;
using enum Square;

static_assert(std::ranges::forward_range<Bitboard> && std::is_trivially_copyable_v<Error>);
static_assert(!std::is_convertible_v<std::uint64_t, Bitboard>);
static_assert(!std::is_convertible_v<Square, Bitboard>);

TEST_CASE("a bitboard is a set of squares") {
  const Bitboard one(a1, e4, h8);
  const Bitboard other(e4, c2);
  CHECK((one & other) == Bitboard(e4));
  CHECK((one | other) == Bitboard(a1, c2, e4, h8));
  CHECK((one ^ other) == Bitboard(a1, c2, h8));
  CHECK((one - other) == Bitboard(a1, h8));
  CHECK((Bitboard(one) &= other) == (one & other));
  CHECK((Bitboard(one) |= other) == (one | other));
  CHECK((Bitboard(one) ^= other) == (one ^ other));
  CHECK((Bitboard(one) -= other) == (one - other));
  CHECK((~one).size() == 61);
  CHECK(Bitboard::all().size() == 64);
  CHECK(one.intersects(other));
  CHECK_FALSE(one.intersects(~one));
  CHECK(Bitboard().empty());
  CHECK(one.bits() == 0x8000000010000001);
}

TEST_CASE("a bitboard is a range from a1 to h8") {
  const Bitboard squares(h8, a1, e4);
  CHECK(std::vector<Square>(squares.begin(), squares.end()) == std::vector{a1, e4, h8});
  CHECK(squares.first() == a1);
  CHECK(squares.last() == h8);
  auto place = squares.begin();
  CHECK(*place++ == a1);
  CHECK(*place == e4);
  CHECK(Bitboard().begin() == Bitboard().end());
}

}  // TEST_SUITE("bitboard")
