/// @file
/// The answer of a search that has a limit.
#pragma once

#include <cstdint>
#include <string_view>

namespace chessrules {

/// Whether a side can still mate, or a game can reach a position.
enum class Answer : std::uint8_t {
  yes,      ///< It can, and a line of moves shows how.
  no,       ///< It is proved that it cannot.
  unknown,  ///< The limit ran out first.
};

/// "yes", "no" or "unknown".
[[nodiscard]] constexpr std::string_view name(Answer answer) noexcept {
  if (answer == Answer::unknown) return "unknown";
  return answer == Answer::yes ? "yes" : "no";
}

}  // namespace chessrules
