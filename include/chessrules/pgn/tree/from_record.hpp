/// @file
/// Putting a record's moves into a tree. `study.hpp` brings it in.
#pragma once

#include "../record.hpp"
#include "annotation_store.hpp"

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
template <PositionKind P, class Annotations>
class LineImporter {
 public:
  LineImporter(NodeStore<P>& nodes, AnnotationStore<Annotations>& annotations,
               const PgnMergeOptions* options) noexcept
      : nodes_(nodes),
        annotations_(annotations),
        merging_(options != nullptr),
        options_(merging_ ? *options : PgnMergeOptions{}) {}

  // Returns the node where the main line ends.
  Slot add(const PgnLine& main_line, Slot start) {
    add_comments(start, &Annotations::comments, main_line.comments_before);
    const Slot end = add_moves({&main_line, start, 0});
    if (merging_) {
      add_comments(end, &Annotations::comments, main_line.comments_after);
    } else {
      add_comments(start, &Annotations::comments_after, main_line.comments_after);
    }
    while (!waiting_.empty()) {
      const Branch branch = waiting_.back();
      waiting_.pop_back();
      add_moves(branch);
    }
    return end;
  }

 private:
  using Line = Deferred<PgnLine, P>;
  using Place = typename AnnotationStore<Annotations>::Place;

  struct Branch {
    const Line* line;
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
      slot = merging_ ? nodes_.find_or_add(slot, move) : nodes_.add(slot, move, nesting);
      add_nags(slot, recorded.nags);
      add_comments(slot, &Annotations::comments, recorded.comments);
      if (nesting > 0) {
        add_comments(slot, &Annotations::comments_before, branch.line->comments_before);
        add_comments(slot, &Annotations::comments_after, branch.line->comments_after);
      }
      if (options_.variations) put_off(recorded.variations, slot, nesting + 1);
      nesting = 0;
    }
    return slot;
  }

  void put_off(const std::vector<Line>& variations, Slot replaced, std::uint32_t nesting) {
    for (auto line = variations.rbegin(); line != variations.rend(); ++line) {
      waiting_.push_back({&*line, nodes_[replaced].parent, nesting});
    }
    // A variation with no move is only its comments, as it is to the reader and the writer.
    for (const PgnLine& line : variations) {
      if (!line.moves.empty()) continue;
      add_comments(replaced, &Annotations::comments, line.comments_before);
      add_comments(replaced, &Annotations::comments, line.comments_after);
    }
  }

  void add_comments(Slot slot, Place place, const std::vector<std::string>& texts) {
    if (!merging_) return annotations_.append(slot, place, texts);
    if (options_.annotations) annotations_.append_new(slot, place, texts);
  }

  void add_nags(Slot slot, const std::vector<std::uint8_t>& nags) {
    if (nags.empty() || !options_.annotations) return;
    if (merging_) return annotations_.append_new(slot, nags);
    annotations_.edit(slot).nags = nags;
  }

  NodeStore<P>& nodes_;
  AnnotationStore<Annotations>& annotations_;
  bool merging_;
  PgnMergeOptions options_;
  std::vector<Branch> waiting_;
};

}  // namespace detail::pgn
}  // namespace chessrules
