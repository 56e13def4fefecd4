#include <chessrules/text/input.hpp>

#include <string>
#include <string_view>

#include "../support/test.hpp"

TEST_SUITE("Lookahead") {

TEST_CASE("no way of taking text passes its end") {
  const auto anything = [](char /*letter*/) { return true; };
  for (std::string text; text.size() < 20; text += 'x') {
    chessrules::detail::TextInput input(text);
    CHECK(input.view(100) == text);
    CHECK(input.lookahead().take_until('a', 'b') == text);
    CHECK(input.lookahead().take_letters() == text.substr(0, 16));
    CHECK_FALSE(input.lookahead().peek_word().is_whole);
    auto ahead = input.lookahead();
    CHECK(ahead.take_while(anything) == text);
    CHECK_FALSE(ahead.take('\0'));
    CHECK_FALSE(ahead.take_if(anything));
    input.advance_to(ahead);
    CHECK_FALSE(input.has(0));
  }
}

}  // TEST_SUITE("Lookahead")
