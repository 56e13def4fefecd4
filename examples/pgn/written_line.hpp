#pragma once

// Those of a line's words that stand for moves, legal or not.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace pgn_example {

struct WrittenLine {
  std::vector<std::string_view> moves;  ///< With any marks that are joined to them.
  std::optional<int> first_number;      ///< If the first move has one.
};

[[nodiscard]] WrittenLine written_line(std::span<const std::string_view> words);

}  // namespace pgn_example
