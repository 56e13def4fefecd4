#pragma once

// What PGN's Variant tag says of a kind of position, for the reader and the writer alike.

#include "../notation/fen_reader.hpp"
#include "../text/scanner.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

// A tag that names a game but is silent on Chess960 counts as unnamed.
enum class Variant : std::uint8_t { unnamed, standard, chess960, unsupported };

struct VariantSpelling {
  std::string_view text;
  Variant variant;
  bool widely_known;  // To other programs, so that the writer may keep it.
};

// What a Variant tag says of how the game's FEN is to be read.
template <class P>
struct TaggedRules {
  Variant variant = Variant::unnamed;
  FenDialect<P> dialect{};
};

inline std::string without_punctuation(std::string_view text) {
  std::string letters;
  for (Scanner in(text); !in.done();) {
    if (!in.take_space() && !in.take_dash() && !in.take_any({"_", "/", "?"}))
      letters += in.take_byte();
  }
  return letters;
}

// Each kind of position that PGN holds specialises this, with the members of OneGameTag.
template <class P>
struct VariantTag;

// For a kind that plays one game, whose VariantTag lists its `spellings`.
template <class P>
struct OneGameTag {
  // The reader minds neither case nor punctuation.
  static TaggedRules<P> named(std::string_view value) {
    const std::string letters = without_punctuation(value);
    if (letters.empty()) return {Variant::unnamed};
    for (const VariantSpelling& spelling : VariantTag<P>::spellings) {
      if (equal_in_any_case(letters, without_punctuation(spelling.text))) return {spelling.variant};
    }
    return {Variant::unsupported};
  }

  // What to write for a game from `start`. The record's own value stays if it is right and other
  // programs know it. Standard chess needs none.
  template <class Start>
  static std::optional<std::string> to_write(const Start& start,
                                             std::optional<std::string_view> given) {
    const Variant variant = start.is_chess960() ? Variant::chess960 : Variant::standard;
    std::optional<std::string_view> own;
    for (const VariantSpelling& spelling : VariantTag<P>::spellings) {
      if (spelling.variant != variant || !spelling.widely_known) continue;
      if (given && equal_in_any_case(*given, spelling.text)) return std::string(*given);
      if (!own) own = spelling.text;
    }
    if (!own || (!given && own == "Standard")) return std::nullopt;
    return std::string(*own);
  }

  // How the FEN tag shows castling rights. X-FEN's letters do where the Variant tag says Chess960.
  static CastlingForm castling_form(const P& /*start*/) noexcept { return CastlingForm::x_fen; }

  static Result<P> read_start(std::string_view fen, FenOptions options,
                              const FenDialect<P>& dialect) noexcept {
    return read_fen<P>(fen, options, dialect);
  }

  // What to add to the refusal of a start, for that cause.
  static const char* advice(ErrorCode /*cause*/) noexcept { return ""; }
};

template <>
struct VariantTag<Position> : OneGameTag<Position> {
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

  static const char* advice(ErrorCode cause) noexcept {
    if (cause == ErrorCode::missing_king) return " VariantPgnReader reads games without kings.";
    if (cause != ErrorCode::unsupported_variant) return "";
    return "; only chess and Chess960 are. VariantPgnReader also reads the variants of Lichess";
  }
};

}  // namespace chessrules::detail::pgn
