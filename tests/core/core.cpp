#include <chessrules/rules.hpp>
#include <cstdint>
#include <limits>
#include <memory>
#include <ranges>
#include <sstream>
#include <type_traits>
#include <vector>

#include "../support/random.hpp"
#include "../support/test.hpp"

using namespace chessrules;
using enum Square;

namespace {

// What `piece` attacks from `from`, by the plain generator.
Bitboard plain_attacks(char letter, Square from, Bitboard occupied) {
  reference::Position plain;
  for (const Square square : occupied) plain.put(static_cast<int>(square), 'n');
  plain.put(static_cast<int>(from), letter);
  std::uint64_t attacked = 0;
  for (int to = 0; to < 64; ++to) {
    if (reference::attacks(plain, static_cast<int>(from), to)) attacked |= std::uint64_t{1} << to;
  }
  return Bitboard(attacked);
}

Error some_error() {
  return detail::Refusal(ErrorCode::pinned, {"No."}).under("3.9").blaming(e4).at(7);
}

std::string worded(std::initializer_list<detail::Phrase> parts) {
  return detail::Refusal(ErrorCode::pinned, parts).message();
}

template <std::size_t N>
constexpr FixedString<N> filled(std::string_view text) {
  FixedString<N> fixed;
  detail::TextBuilder(fixed) << text;
  return fixed;
}

}  // namespace

static_assert(std::ranges::forward_range<Bitboard> && std::is_trivially_copyable_v<Error>);
static_assert(!std::is_convertible_v<std::uint64_t, Bitboard>);
static_assert(!std::is_convertible_v<Square, Bitboard>);
static_assert(!std::is_convertible_v<int, Square>);
static_assert(rook_attacks(a1, Bitboard(a3, c1)) == Bitboard(a2, a3, b1, c1));
static_assert(bishop_attacks(h1, Bitboard(f3)) == Bitboard(g2, f3));
// A temporary gives up its value, so that a range-for over it cannot dangle.
static_assert(std::is_same_v<decltype(*std::declval<Result<Bitboard>>()), Bitboard>);
static_assert(std::is_same_v<decltype(std::declval<const Result<Bitboard>>().value()), Bitboard>);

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

TEST_CASE("each piece attacks what the plain generator says, from every square") {
  support::Random random(1);
  for (const Square from : Bitboard::all()) {
    for (int round = support::scaled(20); round > 0; --round) {
      const Bitboard thinning(random.next());
      const Bitboard occupied = Bitboard(random.next()) & thinning;
      std::size_t kind = 0;
      for (const char letter : std::string_view("PNBRQKpnbrqk")) {
        const Piece piece{static_cast<Color>(kind / 6), static_cast<PieceType>(kind % 6)};
        REQUIRE(attacks(piece, from, occupied) == plain_attacks(letter, from, occupied));
        ++kind;
      }
    }
  }
}

TEST_CASE("sliders are exact for every set of blockers on each line") {
  for (const Square from : Bitboard::all()) {
    for (const Square neighbour : king_attacks(from)) {
      const std::uint64_t line = line_through(from, neighbour).bits();
      std::uint64_t subset = 0;
      do {
        const Bitboard occupied(subset);
        REQUIRE(rook_attacks(from, occupied) == plain_attacks('r', from, occupied));
        REQUIRE(bishop_attacks(from, occupied) == plain_attacks('b', from, occupied));
        subset = (subset - line) & line;
      } while (subset != 0);
    }
  }
}

TEST_CASE("between and line_through are exact for every pair of squares") {
  for (const Square one : Bitboard::all()) {
    for (const Square other : Bitboard::all()) {
      Bitboard inner;
      Bitboard line;
      for (const char letter : {'r', 'b'}) {
        const Bitboard ends(one, other);
        if (!plain_attacks(letter, one, {}).contains(other)) continue;
        inner = plain_attacks(letter, one, ends) & plain_attacks(letter, other, ends);
        line = (plain_attacks(letter, one, {}) & plain_attacks(letter, other, {})) | ends;
      }
      REQUIRE(between(one, other) == inner);
      REQUIRE(line_through(one, other) == line);
    }
  }
}

TEST_CASE("a result holds a value, even one that can only be moved") {
  Result<std::unique_ptr<int>> result = std::make_unique<int>(5);
  REQUIRE(result);
  CHECK(result->get() == result.value().get());
  CHECK(**std::move(result) == 5);
  CHECK(Result<int>(3).value_or(4) == 3);
  CHECK_NOTHROW(Result<void>().value());
}

TEST_CASE("a number that is no ErrorCode still has a name") {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
  CHECK(name(static_cast<ErrorCode>(60'000)) == "unknown");
}

TEST_CASE("a result holds an error, which value() throws") {
  const Result<int> result = some_error();
  REQUIRE_FALSE(result);
  CHECK(result.error().code() == ErrorCode::pinned);
  CHECK(result.error().message() == "No.");
  CHECK(result.error().article() == "3.9");
  CHECK(result.error().squares() == Bitboard(e4));
  CHECK(result.error().offset() == 7);
  CHECK(result.value_or(4) == 4);
  CHECK_THROWS_WITH_AS(result.value(), "No.", BadResultAccess);
  CHECK_THROWS_WITH_AS(Result<void>(some_error()).value(), "No.", BadResultAccess);

  Result<std::string> changing = std::string(40, 'x');
  changing = Result<std::string>(some_error());
  CHECK(changing.error().message() == "No.");
  changing = std::string("yes");
  CHECK(*changing == "yes");
}

TEST_CASE("a message spells out numbers, and lets no control code of a caller's through") {
  CHECK(worded({0, " ", (std::numeric_limits<std::int64_t>::min)(), " ", ~std::uint64_t{0}}) ==
        "0 -9223372036854775808 18446744073709551615");
  CHECK(worded({detail::Quoted{"a\x1b[2J\xff"}}) == R"("a\x1b[2J\xff")");
  CHECK(worded({detail::Quoted{std::string(1000, 'x')}}) == '"' + std::string(40, 'x') + "...\"");
}

TEST_CASE("a fixed string compares, converts and streams like text") {
  constexpr FixedString<8> text = filled<8>("e2e4");
  static_assert(text == "e2e4" && "e2e" != text && text == filled<4>("e2e4"));
  CHECK(text.str() == "e2e4");
  CHECK(std::string(text.c_str()) == std::string(text.begin(), text.end()));
  CHECK(text.size() == 4);
  CHECK(FixedString<8>().empty());
  std::ostringstream out;
  out << text;
  CHECK(out.str() == "e2e4");
}

TEST_CASE("text that does not fit a fixed string is cut between characters") {
  CHECK(filled<4>("abcdef") == "abcd");
  CHECK(filled<4>("ab\xe2\x99\x94") == "ab");
}
