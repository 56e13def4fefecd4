/// @file
/// Reading the names of variants and of endings.
#pragma once

#include "../core/errors/refusal.hpp"
#include "../core/errors/result.hpp"
#include "../rules/endings/outcome.hpp"
#include "../text/ascii.hpp"

#include <string_view>

namespace chessrules {
namespace detail {

// Whether two names are the same but for case, spaces, hyphens and underscores.
CHESSRULES_DETAIL_NOINLINE constexpr bool same_name(std::string_view one,
                                                    std::string_view other) noexcept {
  const auto skip_gap = [](std::string_view& text) {
    while (!text.empty() && (text[0] == ' ' || text[0] == '-' || text[0] == '_'))
      text.remove_prefix(1);
  };
  for (;; one.remove_prefix(1), other.remove_prefix(1)) {
    skip_gap(one);
    skip_gap(other);
    if (one.empty() || other.empty()) return one.empty() && other.empty();
    if (ascii_lower(one[0]) != ascii_lower(other[0])) return false;
  }
}

}  // namespace detail

/// The variant with that name(), pgn_variant_name() or uci_variant_name(), or a usual short name
/// such as "koth" or "zh". Case, spaces, hyphens and underscores are ignored. "From Position" is
/// ChessVariant::standard. "Chess960" is refused, since a position says that and no ChessVariant
/// can. Any bytes are safe to pass.
[[nodiscard]] CHESSRULES_DETAIL_COLD constexpr Result<ChessVariant> parse_variant(
    std::string_view text) noexcept {
  const auto is = [text](const char* known) {
    return known != nullptr && detail::same_name(text, known);
  };
  for (const ChessVariant variant : every_chess_variant) {
    const detail::variants::Names& known = detail::variants::names[detail::index(variant)];
    if (is(known.own) || is(known.pgn) || is(known.uci)) return variant;
    for (const char* other : known.others) {
      if (is(other)) return variant;
    }
  }
  if (is("chess960") || is("960") || is("fischerandom") || is("fischer random") || is("frc")) {
    return detail::Refusal(ErrorCode::unknown_variant,
                           {detail::Quoted{text},
                            " is not a variant, but a property of a position in any variant: start "
                            "from chess960(), or read a FEN with FenOptions::chess960."});
  }
  return detail::Refusal(
      ErrorCode::unknown_variant,
      {detail::Quoted{text},
       " is not a variant. There are standard, three_check, king_of_the_hill, "
       "racing_kings, horde, antichess, atomic, crazyhouse, sandbox, suicide and giveaway."});
}

/// The `Termination` whose name() is `text`. Any bytes are safe to pass.
[[nodiscard]] constexpr Result<Termination> parse_termination(std::string_view text) noexcept {
  for (const detail::TerminationText& known : detail::termination_texts) {
    if (known.name == text) return static_cast<Termination>(&known - detail::termination_texts);
  }
  return detail::Refusal(ErrorCode::invalid_termination,
                         {detail::Quoted{text}, " is not the name of a way for a game to end."});
}

}  // namespace chessrules
