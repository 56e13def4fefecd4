/// @file
/// The result of a game, as PGN knows it.
#pragma once

#include "../text/ascii.hpp"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace chessrules {

/// What a game's termination marker says.
enum class PgnResult : std::uint8_t {
  unknown,     ///< `*`: in progress, abandoned or not known.
  white_wins,  ///< `1-0`.
  black_wins,  ///< `0-1`.
  draw,        ///< `1/2-1/2`.
};

/// The marker as the standard writes it, such as "1-0".
[[nodiscard]] constexpr std::string_view name(PgnResult result) noexcept {
  switch (result) {
    case PgnResult::white_wins: return "1-0";
    case PgnResult::black_wins: return "0-1";
    case PgnResult::draw: return "1/2-1/2";
    case PgnResult::unknown: break;
  }
  return "*";
}

namespace detail::pgn {

// Reads a result with any dash, or a colon, between its scores.
constexpr std::optional<PgnResult> result_named(std::string_view word) noexcept {
  struct Scores {
    std::string_view white;
    std::string_view black;
    PgnResult result;
  };

  constexpr std::string_view half = "\xc2\xbd";
  constexpr Scores spellings[] = {{"1", "0", PgnResult::white_wins},
                                  {"0", "1", PgnResult::black_wins},
                                  {"1/2", "1/2", PgnResult::draw},
                                  {half, half, PgnResult::draw},
                                  {"0.5", "0.5", PgnResult::draw}};
  constexpr std::string_view dashes[] = {"-", ":", "\xe2\x80\x93", "\xe2\x80\x94", "\xe2\x88\x92"};
  for (const PgnResult result :
       {PgnResult::white_wins, PgnResult::draw, PgnResult::black_wins, PgnResult::unknown}) {
    if (word == name(result)) return result;
  }
  if (word.size() > 1 && word[0] != '0' && (word[1] == '.' || is_decimal_digit(word[1]))) {
    return std::nullopt;  // The short way out for a move number.
  }
  for (const Scores& scores : spellings) {
    if (!word.starts_with(scores.white)) continue;
    const std::string_view rest = word.substr(scores.white.size());
    for (const std::string_view dash : dashes) {
      if (rest.starts_with(dash) && rest.substr(dash.size()) == scores.black) return scores.result;
    }
  }
  if (word == "1/2" || word == half) return PgnResult::draw;
  return std::nullopt;
}

}  // namespace detail::pgn
}  // namespace chessrules
