#include <chessrules/rules.hpp>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>

#include "../support/test.hpp"

TEST_SUITE("fixed string") {

using namespace chessrules;

namespace {

template <std::size_t N>
constexpr FixedString<N> filled(std::string_view text) {
  FixedString<N> fixed;
  detail::TextBuilder(fixed) << text;
  return fixed;
}

}  // namespace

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

}  // TEST_SUITE("fixed string")
