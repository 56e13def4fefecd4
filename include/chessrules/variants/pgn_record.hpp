/// @file
/// A PGN game of any variant, held in memory or visited.
#pragma once

#include "../pgn/equality.hpp"
#include "../pgn/read/reader.hpp"
#include "../pgn/record.hpp"
#include "position.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules {

/// As PgnGame, for a game of any variant. Use it as VariantPgnGame.
/// @snippet variants.cpp pgn
template <class Lazy = void>
struct BasicVariantPgnGame {
  std::vector<PgnTag> tags{};             ///< In the file's order.
  BasicVariantPosition<Lazy> start{};     ///< From the FEN, SetUp and Variant tags.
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

  /// As PgnGame::tag().
  [[nodiscard]] std::optional<std::string_view> tag(std::string_view tag_name) const noexcept
      CHESSRULES_DETAIL_LIFETIMEBOUND {
    return detail::pgn::find_tag(tags, tag_name);
  }

  /// As PgnGame::set_tag().
  void set_tag(std::string_view tag_name, std::string_view value) {
    detail::pgn::set_tag(tags, tag_name, value);
  }

  /// As PgnGame::end_position().
  [[nodiscard]] Result<BasicVariantPosition<Lazy>> end_position() const noexcept {
    if (error) return error->cause;
    return detail::pgn::end_of_line(start, main_line);
  }

  /// Equal in tags and their order, start, moves, result, warnings and error.
  [[nodiscard]] bool operator==(const BasicVariantPgnGame& other) const {
    return detail::pgn::same_record(*this, other);
  }
};

/// A PGN game of any variant.
using VariantPgnGame = BasicVariantPgnGame<>;

/// As PgnGameEnd, for a game of any variant. Use it as VariantPgnGameEnd.
template <class Lazy = void>
struct BasicVariantPgnGameEnd {
  BasicVariantPosition<Lazy> position;    ///< After the last main-line move that was read.
  PgnResult result = PgnResult::unknown;  ///< From the Result tag, or else from the marker.
  bool refused = false;                   ///< Whether the visitor's `error()` was called.
  PgnGameLocation location{};             ///< Where the game stands in the input.
  std::string_view text{};                ///< Its bytes, if PgnOptions::keep_text asks for them.
};

/// How the reading of a game of any variant ended.
using VariantPgnGameEnd = BasicVariantPgnGameEnd<>;

/// As PgnVisitor, with a VariantPosition for each Position, and a VariantPgnGameEnd.
using VariantPgnVisitor = BasicPgnVisitor<VariantPosition, VariantPgnGameEnd>;

namespace detail::pgn {

template <class Lazy>
struct Types<BasicVariantPosition<Lazy>> {
  using Record = BasicVariantPgnGame<Lazy>;
  using GameEnd = BasicVariantPgnGameEnd<Lazy>;
  using Visitor = BasicPgnVisitor<BasicVariantPosition<Lazy>, GameEnd>;
};

}  // namespace detail::pgn
}  // namespace chessrules
