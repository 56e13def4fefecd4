#include <chessrules/rules.hpp>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "../support/test.hpp"

TEST_SUITE("result") {

using namespace chessrules;
using enum Square;

namespace {

Error some_error() {
  return detail::Refusal(ErrorCode::pinned, {"No."}).under("3.9").blaming(e4).at(7);
}

std::string worded(std::initializer_list<detail::Phrase> parts) {
  return detail::Refusal(ErrorCode::pinned, parts).message();
}

}  // namespace

// A temporary gives up its value, so that a range-for over it cannot dangle.
static_assert(std::is_same_v<decltype(*std::declval<Result<Bitboard>>()), Bitboard>);
static_assert(std::is_same_v<decltype(std::declval<const Result<Bitboard>>().value()), Bitboard>);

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

}  // TEST_SUITE("result")
