/// @file
/// A PGN game held in memory.
#pragma once

#include "../rules/seam.hpp"
#include "as_read.hpp"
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

struct PgnMove;

/// A run of moves: a game's main line or a variation. Copying and destroying one use no recursion,
/// so no depth of nesting overflows the stack, and destroying one allocates nothing.
struct PgnLine {
  std::vector<std::string> comments_before;  ///< Before the first move.
  std::vector<PgnMove> moves;                ///< In the order of play.
  std::vector<std::string> comments_after;   ///< After a variation's closing parenthesis.

  PgnLine() noexcept;                            ///< An empty line.
  PgnLine(const PgnLine& other);                 ///< A copy, with every variation.
  PgnLine(PgnLine&& other) noexcept;             ///< Takes over `other`'s contents.
  PgnLine& operator=(const PgnLine& other);      ///< `other` may be one of this line's variations.
  PgnLine& operator=(PgnLine&& other) noexcept;  ///< `other` may be one of this line's variations.
  ~PgnLine();                                    ///< Destroys the variations too.
};

/// A move with its annotations.
struct PgnMove {
  std::optional<Move> move{};           ///< None for a null move, which passes the turn.
  std::vector<std::uint8_t> nags{};     ///< Numeric annotation glyphs: 1 is `!`, 2 is `?`.
  std::vector<std::string> comments{};  ///< After the move.
  std::vector<PgnLine> variations{};    ///< What might have been played instead of it.
};

/// A tag pair.
struct PgnTag {
  std::string name;   ///< Letters, digits and underscores.
  std::string value;  ///< UTF-8, without escapes.

  /// Equal in name and value.
  friend bool operator==(const PgnTag&, const PgnTag&) = default;
};

namespace detail::pgn {

inline std::optional<std::string_view> find_tag(const std::vector<PgnTag>& tags,
                                                std::string_view tag_name) noexcept {
  for (const PgnTag& pair : tags) {
    if (pair.name == tag_name) return pair.value;
  }
  return std::nullopt;
}

inline void set_tag(std::vector<PgnTag>& tags, std::string_view tag_name, std::string_view value) {
  for (PgnTag& pair : tags) {
    if (pair.name != tag_name) continue;
    pair.value = value;
    return;
  }
  tags.push_back({std::string(tag_name), std::string(value)});
}

}  // namespace detail::pgn

/// A game as a PGN file holds it. It is plain data: the reader gives only legal moves, and the
/// writer checks them again.
/// @snippet pgn.cpp read
struct PgnGame {
  std::vector<PgnTag> tags{};             ///< In the file's order.
  Position start{};                       ///< From the FEN, SetUp and Variant tags.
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
    return detail::pgn::find_tag(tags, tag_name);
  }

  /// Changes the tag of that name, or adds it at the end.
  void set_tag(std::string_view tag_name, std::string_view value) {
    detail::pgn::set_tag(tags, tag_name, value);
  }

  /// The position after the main line, found by playing it. Refused if the reader refused the
  /// game, since its moves then stop short, or if one of them is illegal.
  [[nodiscard]] Result<Position> end_position() const noexcept;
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

inline Result<Position> PgnGame::end_position() const noexcept {
  if (error) return error->cause;
  return detail::pgn::end_of_line(start, main_line);
}

inline PgnLine::PgnLine() noexcept = default;

inline PgnLine::PgnLine(PgnLine&& other) noexcept = default;

inline PgnLine::PgnLine(const PgnLine& other) : PgnLine() {
  std::vector<std::pair<const PgnLine*, PgnLine*>> waiting{{&other, this}};
  while (!waiting.empty()) {
    const auto [from, to] = waiting.back();
    waiting.pop_back();
    to->comments_before = from->comments_before;
    to->comments_after = from->comments_after;
    to->moves.reserve(from->moves.size());
    for (const PgnMove& original : from->moves) {
      const std::size_t count = original.variations.size();
      to->moves.push_back(
          {original.move, original.nags, original.comments, std::vector<PgnLine>(count)});
      for (std::size_t at = 0; at < count; ++at) {
        waiting.emplace_back(&original.variations[at], &to->moves.back().variations[at]);
      }
    }
  }
}

inline PgnLine& PgnLine::operator=(const PgnLine& other) {
  if (this != &other) *this = PgnLine(other);
  return *this;
}

inline PgnLine& PgnLine::operator=(PgnLine&& other) noexcept {
  PgnLine taken(std::move(other));
  comments_before.swap(taken.comments_before);
  moves.swap(taken.moves);
  comments_after.swap(taken.comments_after);
  return *this;
}

inline PgnLine::~PgnLine() {
  // A walk by pointer reversal. On going into a run's last variation, the run becomes `parent`, and
  // its own parent is kept in the place of that variation's moves.
  std::vector<PgnMove> parent;
  while (!moves.empty() || !parent.empty()) {
    if (moves.empty()) {
      moves.swap(parent);
      std::vector<PgnLine>& variations = moves.back().variations;
      parent.swap(variations.back().moves);
      variations.pop_back();
    } else if (moves.back().variations.empty()) {
      moves.pop_back();
    } else {
      parent.swap(moves.back().variations.back().moves);
      moves.swap(parent);
    }
  }
}

}  // namespace chessrules
