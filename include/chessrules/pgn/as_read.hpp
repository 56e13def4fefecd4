#pragma once

// What a record's result and start were when it was made, so that the writer can tell which of a
// field and its tag has been edited since.

#include "../core/board/bits.hpp"
#include "result.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace chessrules::detail::pgn {

struct AsRead {
  using TagHash = std::optional<std::uint64_t>;  // Of its value, if the tag was there.

  bool was_read = false;  // If not, the record was built by hand and the rest is empty.
  PgnResult result = PgnResult::unknown;
  std::uint64_t start = 0;
  TagHash result_tag{};
  TagHash fen_tag{};
  TagHash variant_tag{};

  template <class Record>
  static AsRead of(const Record& game) noexcept {
    const auto hash = [&game](std::string_view tag_name) -> TagHash {
      const std::optional<std::string_view> value = game.tag(tag_name);
      if (!value) return std::nullopt;
      return fnv_hash(*value);
    };
    return {true, game.result, digest(game.start), hash("Result"), hash("FEN"), hash("Variant")};
  }

  template <class P>
  static std::uint64_t digest(const P& position) noexcept {
    const auto clock = static_cast<std::uint64_t>(position.halfmove_clock());
    const auto number = static_cast<std::uint64_t>(position.fullmove_number());
    return position.hash() ^
           scramble((clock << 32U) | (number << 1U) | (position.is_chess960() ? 1U : 0U));
  }

  static bool had_tag(TagHash hash, std::string_view value) noexcept {
    return hash == fnv_hash(value);
  }
};

}  // namespace chessrules::detail::pgn
