/// @file
/// A PGN game held in memory.
#pragma once

#include "../rules/position/position.hpp"
#include "as_read.hpp"
#include "line.hpp"
#include "location.hpp"
#include "problem.hpp"
#include "result.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules {

/// A tag pair.
struct PgnTag {
  std::string name;   ///< Letters, digits and underscores.
  std::string value;  ///< Without escapes.

  /// Equal in name and value.
  friend bool operator==(const PgnTag&, const PgnTag&) = default;
};

namespace detail::pgn {

// The standard's limit on a symbol, such as a move or a tag's name.
inline constexpr std::size_t max_word_bytes = 255;

inline constexpr std::string_view roster_tags[] = {"Event", "Site",  "Date",  "Round",
                                                   "White", "Black", "Result"};

// Plays a record's move, or says why it cannot be played.
template <PositionKind P>
Result<void> play_recorded(P& position, const PgnMove& recorded) noexcept {
  if (recorded.move) return position.try_play(*recorded.move);
  if (const auto passed = position.pass(); !passed) return passed.error();
  return {};
}

template <PositionKind P>
Result<P> end_of_line(P position, const PgnLine& line) noexcept {
  for (const PgnMove& recorded : line.moves) {
    if (const auto played = play_recorded(position, recorded); !played) return played.error();
  }
  return position;
}

}  // namespace detail::pgn

/// A game as a PGN file holds it, from a position of the kind `P`. It is plain data: the reader
/// gives only legal moves, and the writer checks them again.
/// @snippet pgn.cpp read
template <PositionKind P>
struct BasicPgnGame {
  std::vector<PgnTag> tags{};             ///< In the file's order.
  P start{};                              ///< From the FEN, SetUp and Variant tags.
  PgnLine main_line{};                    ///< The moves, with their variations.
  PgnResult result = PgnResult::unknown;  ///< From the Result tag, or else from the marker.
  std::vector<PgnProblem> warnings{};     ///< What the reader dropped or repaired.
  /// Why the reader refused the game. The other fields then hold what came before the fault.
  std::optional<PgnProblem> error{};
  PgnGameLocation location{};  ///< Where the reader found the game.
  std::string text{};          ///< Its bytes there, if PgnOptions::keep_text asked for them.
  /// @cond
  detail::pgn::AsRead as_read{};

  /// @endcond

  /// The value of the tag of that name, valid until `tags` changes. It searches them in turn.
  [[nodiscard]] std::optional<std::string_view> tag(std::string_view tag_name) const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    for (const PgnTag& pair : tags) {
      if (detail::spells(pair.name, tag_name)) return pair.value;
    }
    return std::nullopt;
  }

  /// Changes the tag of that name, or adds it at the end.
  void set_tag(std::string_view tag_name, std::string_view value) {
    for (PgnTag& pair : tags) {
      if (pair.name != tag_name) continue;
      pair.value = value;
      return;
    }
    tags.push_back({std::string(tag_name), std::string(value)});
  }

  /// The position after the main line, found by playing it. Refused if the reader refused the
  /// game, since its moves then stop short, or if one of them is illegal.
  [[nodiscard]] Result<P> end_position() const noexcept {
    if (error) return error->cause;
    return detail::pgn::end_of_line(start, main_line);
  }

  /// Equal in tags and their order, start, moves, result, warnings and error. To compare the moves
  /// and their annotations alone, compare `main_line`.
  /// @snippet study.cpp round_trip
  [[nodiscard]] bool operator==(const BasicPgnGame& other) const {
    return tags == other.tags && start == other.start && result == other.result &&
           warnings == other.warnings && error == other.error && main_line == other.main_line;
  }
};

/// A PGN game of standard chess or Chess960.
/// @snippet pgn.cpp read
using PgnGame = BasicPgnGame<Position>;

}  // namespace chessrules
