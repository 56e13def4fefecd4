/// @file
/// Putting a record's moves into a tree. `study.hpp` brings it in.
#pragma once

#include "../record.hpp"
#include "growth.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace chessrules {

/// What PgnTree::merge() takes from a game.
struct PgnMergeOptions {
  bool variations = true;   ///< If not, only the main line is taken.
  bool annotations = true;  ///< If not, comments and NAGs are left out.
  /// Moves that would be more than so many plies from the root are left out.
  std::optional<std::size_t> max_depth{};
};

namespace detail::pgn {

// Whether every move of a line and its variations is legal, or else why not.
template <PositionKind P>
Result<void> check_line(const PgnLine& main_line, const P& start) {
  std::vector<std::pair<const PgnLine*, P>> waiting{{&main_line, start}};
  while (!waiting.empty()) {
    auto [line, position] = waiting.back();
    waiting.pop_back();
    for (const PgnMove& recorded : line->moves) {
      for (const PgnLine& variation : recorded.variations)
        waiting.emplace_back(&variation, position);
      if (const Result<void> played = play_recorded(position, recorded); !played) return played;
    }
  }
  return {};
}

// Adds lines that have passed check_line(). With options it merges them, so that moves and
// annotations which the tree has are not repeated; without, it copies them just as they are.
template <PositionKind P>
class LineImporter {
 public:
  LineImporter(Growth<P>& growth, const PgnMergeOptions* options) noexcept
      : growth_(growth),
        nodes_(growth.nodes()),
        merging_(options != nullptr),
        options_(merging_ ? *options : PgnMergeOptions{}) {}

  // Returns the node where the main line ends.
  Slot add(const PgnLine& main_line, Slot start) {
    add_comments(start, &PgnAnnotations::comments, main_line.comments_before);
    const Slot end = add_moves({&main_line, start, 0});
    if (merging_) {
      add_comments(end, &PgnAnnotations::comments, main_line.comments_after);
    } else {
      add_comments(start, &PgnAnnotations::comments_after, main_line.comments_after);
    }
    while (!waiting_.empty()) {
      const Branch branch = waiting_.back();
      waiting_.pop_back();
      add_moves(branch);
    }
    return end;
  }

 private:
  using Place = AnnotationStore::Place;

  struct Branch {
    const PgnLine* line;
    Slot parent;
    std::uint32_t nesting;  // Zero for the main line.
  };

  // A whole line goes in before its variations, so it stays first even if one of them repeats it.
  Slot add_moves(const Branch& branch) {
    Slot slot = branch.parent;
    std::uint32_t nesting = branch.nesting;
    for (const PgnMove& recorded : branch.line->moves) {
      if (options_.max_depth && nodes_[slot].depth >= *options_.max_depth) break;
      const Move move = recorded.move.value_or(Move{});
      slot = merging_ ? growth_.find_or_add(slot, move) : growth_.add(slot, move, nesting);
      add_nags(slot, recorded.nags);
      add_comments(slot, &PgnAnnotations::comments, recorded.comments);
      if (nesting > 0) {
        add_comments(slot, &PgnAnnotations::comments_before, branch.line->comments_before);
        add_comments(slot, &PgnAnnotations::comments_after, branch.line->comments_after);
      }
      if (options_.variations) put_off(recorded.variations, slot, nesting + 1);
      nesting = 0;
    }
    return slot;
  }

  void put_off(const std::vector<PgnLine>& variations, Slot replaced, std::uint32_t nesting) {
    for (auto line = variations.rbegin(); line != variations.rend(); ++line) {
      waiting_.push_back({&*line, nodes_[replaced].parent, nesting});
    }
    // A variation with no move is only its comments, as it is to the reader and the writer.
    for (const PgnLine& line : variations) {
      if (!line.moves.empty()) continue;
      add_comments(replaced, &PgnAnnotations::comments, line.comments_before);
      add_comments(replaced, &PgnAnnotations::comments, line.comments_after);
    }
  }

  void add_comments(Slot slot, Place place, const std::vector<std::string>& texts) {
    if (texts.empty() || !options_.annotations) return;
    AnnotationStore& store = growth_.annotating(slot);
    merging_ ? store.merge(slot, place, texts) : store.append(slot, place, texts);
  }

  void add_nags(Slot slot, const std::vector<std::uint8_t>& nags) {
    if (nags.empty() || !options_.annotations) return;
    AnnotationStore& store = growth_.annotating(slot);
    if (merging_) return store.merge(slot, nags);
    store.edit(slot).nags = nags;
  }

  Growth<P>& growth_;
  const NodeStore<P>& nodes_;
  bool merging_;
  PgnMergeOptions options_;
  std::vector<Branch> waiting_;
};

}  // namespace detail::pgn
}  // namespace chessrules
