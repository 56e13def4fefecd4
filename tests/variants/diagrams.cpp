#include <string>

#include "text.hpp"

TEST_SUITE("variants: diagrams") {

using namespace variant_text;

namespace {

VariantPosition with_pockets() { return read(crazyhouse, "Q~3k3/8/8/8/8/8/8/4K3[NPP] b - - 0 1"); }

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("text shows the pockets, promoted pieces and the checks left") {
  const std::string text = to_ascii(with_pockets());
  CHECK(text.starts_with("8  Q~ .  .  . !k! .  .  .\n"));
  constexpr std::string_view pockets =
      "White's pocket: 1 knight, 2 pawns.\nBlack's pocket is empty.\n";
  CHECK(text.ends_with(pockets));
  CHECK(to_unicode(with_pockets()).ends_with(pockets));
  CHECK(has(to_ansi(with_pockets()), "♛~"));
  CHECK(to_ascii(read(three_check, "4k3/8/8/8/8/8/8/4K3 w - - 1+3 0 1"))
            .ends_with("White needs 1 more check.\nBlack needs 3 more checks.\n"));
}

TEST_CASE("SVG shows each pocket on its player's side") {
  const std::string svg = to_svg(with_pockets());
  CHECK(has(svg, R"(viewBox="-44 -144 888 1088")"));
  CHECK(has(svg, "queen a8. White's pocket: 1 knight, 2 pawns. Black:"));
  // No knight is on the board, but its drawing must be there.
  CHECK(has(svg, R"(knight" stroke-width)"));
  CHECK(has(svg, R"(knight" x="0" y="844")"));
  CHECK(has(svg, ">2</text>"));
  CHECK(has(svg, R"(<circle cx="87" cy="13")"));
  CHECK(has(to_svg(with_pockets(), {.seen_from = Color::black}), R"(knight" x="0" y="-144")"));
  CHECK(has(to_svg(VariantPosition(three_check)), ">Black needs 3 more checks.</text>"));
}

TEST_CASE("a variant with nothing more to show is drawn as chess is") {
  CHECK(to_svg(VariantPosition(atomic)) == to_svg(Position()));
  CHECK(to_ascii(VariantPosition(horde)) == to_ascii(VariantPosition(horde).board()));
}

}  // TEST_SUITE("variants: diagrams")
