#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdint>
#include <string_view>
#include <utility>

#include "../support/test.hpp"

TEST_SUITE("perft count") {

using namespace chessrules;

namespace {

constexpr std::uint64_t ones = ~std::uint64_t{0};

}  // namespace

TEST_CASE("a count is written, read and ordered across all 128 bits") {
  const std::pair<PerftCount, std::string_view> known[] = {
      {PerftCount(), "0"},
      {PerftCount(ones), "18446744073709551615"},
      {PerftCount(1, 0), "18446744073709551616"},
      {PerftCount(109, 4'404'846'019'023'345'816), "2015099950053364471960"},
      {PerftCount(ones, ones), "340282366920938463463374607431768211455"}};
  for (const auto& [count, text] : known) {
    CHECK(count.to_string() == text);
    CHECK(detail::parse_count(text) == count);
  }
  for (const char* text : {"", "-1", "1 ", "1e3", "340282366920938463463374607431768211456"}) {
    CHECK_FALSE(detail::parse_count(text));
  }
  static_assert(PerftCount(1, 0) > PerftCount(ones) && PerftCount(1, 5) != 5 && PerftCount(4) < 5);
  static_assert(PerftCount(2, 0).to_double() == 0x1p65);
}

TEST_CASE("sums and products are exact, and say when they pass 128 bits") {
  PerftCount sum(ones);
  CHECK((detail::add_to(sum, PerftCount(1)) && sum == PerftCount(1, 0)));
  sum = {};
  CHECK(detail::add_product_to(sum, PerftCount(ones), PerftCount(ones)));
  CHECK(sum == PerftCount(ones - 1, 1));
  CHECK(detail::add_product_to(sum, PerftCount(2), PerftCount(ones)));
  CHECK(sum == PerftCount(ones, ones));
  CHECK_FALSE(detail::add_to(sum, PerftCount(1)));
  const auto fits = [](PerftCount one, PerftCount other) {
    PerftCount product;
    return detail::add_product_to(product, one, other);
  };
  CHECK(fits({1, 1}, PerftCount(ones)));
  CHECK_FALSE(fits({1, 2}, PerftCount(ones)));
  CHECK_FALSE(fits(PerftCount(ones), {2, 0}));
  CHECK_FALSE(fits({1, 0}, {1, 0}));
}

}  // TEST_SUITE("perft count")
