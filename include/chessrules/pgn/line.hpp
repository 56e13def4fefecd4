/// @file
/// A line of annotated moves, with its variations.
#pragma once

#include "../rules/moves/move.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace chessrules {

struct PgnMove;

/// A run of moves: a game's main line or a variation. Copying, comparing and destroying one use no
/// recursion, so no depth of nesting overflows the stack, and destroying one allocates nothing.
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

  /// Equal in every move, comment, NAG and variation.
  [[nodiscard]] bool operator==(const PgnLine& other) const;
};

/// A move with its annotations.
struct PgnMove {
  std::optional<Move> move{};           ///< None for a null move, which passes the turn.
  std::vector<std::uint8_t> nags{};     ///< Numeric annotation glyphs: 1 is `!`, 2 is `?`.
  std::vector<std::string> comments{};  ///< After the move.
  std::vector<PgnLine> variations{};    ///< What might have been played instead of it.

  /// Equal in the move, and in every comment, NAG and variation.
  friend bool operator==(const PgnMove&, const PgnMove&) = default;
};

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

CHESSRULES_DETAIL_FLATTEN inline PgnLine::~PgnLine() {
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

inline bool PgnLine::operator==(const PgnLine& other) const {
  std::vector<std::pair<const PgnLine*, const PgnLine*>> waiting{{this, &other}};
  while (!waiting.empty()) {
    const auto [left, right] = waiting.back();
    waiting.pop_back();
    if (left->comments_before != right->comments_before ||
        left->comments_after != right->comments_after ||
        left->moves.size() != right->moves.size()) {
      return false;
    }
    for (std::size_t ply = 0; ply < left->moves.size(); ++ply) {
      const PgnMove& one = left->moves[ply];
      const PgnMove& twin = right->moves[ply];
      if (one.move != twin.move || one.nags != twin.nags || one.comments != twin.comments ||
          one.variations.size() != twin.variations.size()) {
        return false;
      }
      for (std::size_t at = 0; at < one.variations.size(); ++at) {
        waiting.emplace_back(&one.variations[at], &twin.variations[at]);
      }
    }
  }
  return true;
}

}  // namespace chessrules
