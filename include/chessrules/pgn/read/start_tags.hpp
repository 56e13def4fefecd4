// Works out a game's first position from its FEN, SetUp and Variant tags.
#pragma once

#include "../../notation/fen_reader.hpp"
#include "lexer.hpp"
#include "report.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

// Whether `text` is `lower_case_name`, but for its case.
constexpr bool is_named(std::string_view text, std::string_view lower_case_name) noexcept {
  if (text.size() != lower_case_name.size()) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (ascii_lower(text[at]) != lower_case_name[at]) return false;
  }
  return true;
}

enum class Variant : std::uint8_t { unnamed, standard, chess960, other };

inline Variant variant_named(std::string_view value) {
  constexpr std::string_view standard_names[] = {"standard",  "chess",    "normal",      "regular",
                                                 "classical", "orthodox", "fromposition"};
  constexpr std::string_view chess960_names[] = {
      "chess960",           "960", "fischerandom", "fischerrandom", "fischerandomchess",
      "fischerrandomchess", "frc", "dfrc",         "wildfr",        "freestyle",
      "freestylechess"};
  std::string letters;
  for (const char letter : value) {
    if (std::string_view(" -_/?").find(letter) == std::string_view::npos) {
      letters += ascii_lower(letter);
    }
  }
  for (const std::string_view known : standard_names) {
    if (letters == known) return Variant::standard;
  }
  for (const std::string_view known : chess960_names) {
    if (letters == known) return Variant::chess960;
  }
  return letters.empty() ? Variant::unnamed : Variant::other;
}

class StartTags {
 public:
  void clear() noexcept { fen_.given = set_up_.given = variant_.given = false; }

  // The input's cursor must be at the tag.
  void note(std::string_view tag_name, std::string_view value, TextInput& input) {
    Tag* tag = nullptr;
    if (is_named(tag_name, "fen")) tag = &fen_;
    if (is_named(tag_name, "setup")) tag = &set_up_;
    if (is_named(tag_name, "variant")) tag = &variant_;
    if (tag == nullptr) return;
    tag->value = without_outer_blanks(value);
    tag->given = !tag->value.empty();
    tag->place = input.place();
  }

  // The first position; or nothing, and the game is refused.
  [[nodiscard]] std::optional<Position> position(Report& report) const {
    const Variant variant = variant_.given ? variant_named(variant_.value) : Variant::unnamed;
    if (variant == Variant::other) {
      report.refuse_at(variant_.place,
                       Refusal(ErrorCode::unsupported_variant,
                               {"The variant ", Quoted{variant_.value},
                                " is not supported; only chess and Chess960 are."}));
      return std::nullopt;
    }
    if (fen_.given && !set_up_.is("0")) return from_fen(variant, report);
    if (set_up_.is("1")) {
      report.warn_at(
          set_up_.place,
          conflict("The SetUp tag is 1 but there is no FEN tag, so the start position is taken."));
    }
    if (fen_.given) {
      const Result<Position> ignored = parse_fen(fen_.value);
      if (!ignored || *ignored != Position{}) {
        report.warn_at(fen_.place, conflict("The SetUp tag is 0, so this FEN tag is ignored."));
      }
    }
    if (variant != Variant::chess960) return Position{};
    if (!fen_.given && !set_up_.is("1")) {
      report.warn_at(
          variant_.place,
          conflict("This Chess960 game has no FEN tag, so the start position is taken."));
    }
    return *Position::chess960(standard_chess960_number);
  }

 private:
  struct Tag {
    std::string value;
    TextPlace place;
    bool given = false;

    [[nodiscard]] bool is(std::string_view text) const noexcept { return given && value == text; }
  };

  static Error conflict(const char* message) noexcept {
    return Refusal(ErrorCode::conflicting_tags, {message});
  }

  [[nodiscard]] std::optional<Position> from_fen(Variant variant, Report& report) const {
    FenOptions options;
    options.chess960 = variant == Variant::chess960;
    const Result<Position> as_written = parse_fen(fen_.value, options);
    if (as_written) return *as_written;

    const Error& fault = as_written.error();
    if (variant == Variant::unnamed && fault.code() == ErrorCode::castling_needs_chess960) {
      if (const auto shuffled = parse_fen(fen_.value, {Strictness::tolerant, true})) {
        report.warn_at(fen_.place,
                       Refusal(fault.code(), {"These castling rights fit only Chess960, "
                                              "so the game is read as that."}));
        return *shuffled;
      }
    }
    options.strictness = Strictness::repair;
    if (const Result<Position> repaired = parse_fen(fen_.value, options)) {
      report.warn_at(fen_.place, Refusal(fault).say({" The FEN is repaired."}));
      return *repaired;
    }
    report.refuse_at(fen_.place, reworded(fault, {"In the FEN tag: "}));
    return std::nullopt;
  }

  Tag fen_;
  Tag set_up_;
  Tag variant_;
};

}  // namespace chessrules::detail::pgn
