#pragma once

// What PGN's Variant tag says of a kind of position, for the reader and the writer alike.

#include "../rules/position.hpp"
#include "../text/scanner.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

enum class Variant : std::uint8_t { unnamed, standard, chess960, unsupported };

struct VariantSpelling {
  std::string_view text;
  Variant variant;
  bool widely_known;  // To other programs, so that the writer may keep it.
};

// Each kind of position that PGN holds specialises this.
template <class P>
struct VariantTag;

template <>
struct VariantTag<Position> {
  // The first of each variant is the writer's own.
  static constexpr VariantSpelling spellings[] = {
      {"Standard", Variant::standard, true},
      {"From Position", Variant::standard, true},
      {"Chess", Variant::standard, true},
      {"Normal", Variant::standard, true},
      {"Classical", Variant::standard, true},
      {"Regular", Variant::standard, false},
      {"Orthodox", Variant::standard, false},
      {"Chess960", Variant::chess960, true},
      {"Chess 960", Variant::chess960, true},
      {"Fischerandom", Variant::chess960, true},
      {"FischerRandom", Variant::chess960, true},
      {"Fischerandom Chess", Variant::chess960, false},
      {"Fischer Random Chess", Variant::chess960, false},
      {"Freestyle", Variant::chess960, false},
      {"Freestyle Chess", Variant::chess960, false},
      {"960", Variant::chess960, false},
      {"FRC", Variant::chess960, false},
      {"DFRC", Variant::chess960, false},
      {"wild/fr", Variant::chess960, false},
  };
};

inline std::string without_punctuation(std::string_view text) {
  std::string letters;
  for (Scanner in(text); !in.done();) {
    if (!in.take_space() && !in.take_dash() && !in.take_any({"_", "/", "?"}))
      letters += in.take_byte();
  }
  return letters;
}

// The reader minds neither case nor punctuation.
template <class P>
Variant variant_named(std::string_view value) {
  const std::string letters = without_punctuation(value);
  if (letters.empty()) return Variant::unnamed;
  for (const VariantSpelling& spelling : VariantTag<P>::spellings) {
    if (equal_in_any_case(letters, without_punctuation(spelling.text))) return spelling.variant;
  }
  return Variant::unsupported;
}

// What to write for a game from `start`. The record's own value stays if it is right and other
// programs know it. Standard chess needs none.
template <class P>
std::optional<std::string_view> variant_to_write(const P& start,
                                                 std::optional<std::string_view> given) noexcept {
  const Variant variant = start.is_chess960() ? Variant::chess960 : Variant::standard;
  std::optional<std::string_view> own;
  for (const VariantSpelling& spelling : VariantTag<P>::spellings) {
    if (spelling.variant != variant || !spelling.widely_known) continue;
    if (given && equal_in_any_case(*given, spelling.text)) return given;
    if (!own) own = spelling.text;
  }
  return given || own != "Standard" ? own : std::nullopt;
}

}  // namespace chessrules::detail::pgn
