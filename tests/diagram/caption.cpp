#include <chessrules/diagram.hpp>
#include <string>
#include <string_view>

#include "../support/test.hpp"
#include "drawings.hpp"

TEST_SUITE("caption") {

using namespace chessrules;
using namespace drawings;

namespace {

constexpr std::string_view replacement = "\uFFFD";

std::string caption_of(const std::string& text) {
  return to_ascii(Board(), {.caption = text}).substr(to_ascii(Board()).size());
}

}  // namespace

TEST_CASE("a caption stays text in an SVG") {
  const std::string svg = to_svg(Position(), {.caption = "</text><script a='\"'>&lt; ]]>"});
  CHECK(has(svg, ">&lt;/text&gt;&lt;script a=&#39;&quot;&#39;&gt;&amp;lt; ]]&gt;</text>"));
  CHECK(count(svg, "<") == count(to_svg(Position(), {.caption = "x"}), "<"));
  CHECK(has(to_svg(Position(), {.caption = std::string(1, '\0')}), replacement));
}

TEST_CASE("a caption keeps UTF-8, and loses control codes and bytes that are not UTF-8") {
  CHECK(caption_of("Réti ♞ 将棋 \U0001F600") == "Réti ♞ 将棋 \U0001F600\n");
  CHECK(caption_of(" one\r\n\ttwo ") == "one two\n");
  CHECK(caption_of(" \n").empty());
  const std::string reorders{'\xe2', '\x80', '\xae'};
  for (const char* bad : {"\x1b", "\x7f", "\xc2\x9b", "\x80", "\xff", "\xc0\x9b", "\xe2\x99",
                          "\xed\xa0\x80", "\xef\xbf\xbf", "\xf4\x90\x80\x80", reorders.c_str()}) {
    CHECK(caption_of(std::string("x") + bad + "y") == "x\uFFFDy\n");
    CHECK(caption_of(bad) == "\uFFFD\n");
  }
}

TEST_CASE("a long caption is broken into lines, between words where it can be") {
  const std::string word(40, 'a');
  CHECK(caption_of(word + ' ' + word + " b") == word + '\n' + word + " b\n");
  CHECK(caption_of(word + word) == std::string(72, 'a') + '\n' + std::string(8, 'a') + '\n');
  CHECK(count(to_svg(Board(), {.coordinates = false, .caption = word + ' ' + word}), "<text") == 2);
}

}  // TEST_SUITE("caption")
