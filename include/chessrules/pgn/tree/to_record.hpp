#pragma once

// Turns a tree into a main line with variations, in the order of the text.

#include "../record.hpp"
#include "annotation_store.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

template <PositionKind P>
class LineExporter {
 public:
  LineExporter(const NodeStore<P>& nodes, const AnnotationStore& annotations) noexcept
      : nodes_(nodes), annotations_(annotations) {}

  PgnLine main_line() {
    open(root_slot);
    append(lines_.back().line.comments_before, annotations_[root_slot].comments);
    for (;;) {
      OpenLine& top = lines_.back();
      const std::uint32_t nesting = top.last == top.first ? nodes_[top.first].nesting : 0;
      if (const Slot sibling = top.sibling();
          sibling != no_slot && nodes_[sibling].nesting > nesting) {
        open(sibling);
        add_move(lines_.back(), sibling);
      } else if (nodes_[top.last].first_child != no_slot) {
        go_on(top);
      } else if (lines_.size() > 1) {
        close();
      } else {
        return std::move(top.line);
      }
    }
  }

 private:
  struct OpenLine {
    PgnLine line;
    Slot first;
    Slot last;  // So far.
    // The next sibling of each that is not yet written.
    Slot after_first = no_slot;
    Slot after_last = no_slot;

    Slot& sibling() noexcept { return last == first ? after_first : after_last; }
  };

  template <class Texts>
  static void append(Texts& texts, const Texts& more) {
    texts.insert(texts.end(), more.begin(), more.end());
  }

  void open(Slot first) {
    lines_.push_back({{}, first, first});
    lines_.back().line.comments_before = annotations_[first].comments_before;
    lines_.back().line.comments_after = annotations_[first].comments_after;
  }

  void add_move(OpenLine& top, Slot slot) {
    const Move move = nodes_[slot].move;
    top.line.moves.push_back({move == Move{} ? std::nullopt : std::optional(move),
                              annotations_[slot].nags, annotations_[slot].comments});
    top.last = slot;
    top.sibling() = nodes_[slot].next;
  }

  // A first child has no parentheses to hold comments before and after it.
  void go_on(OpenLine& top) {
    const Slot child = nodes_[top.last].first_child;
    std::vector<PgnMove>& moves = top.line.moves;
    append(moves.empty() ? top.line.comments_before : moves.back().comments,
           annotations_[child].comments_before);
    add_move(top, child);
    append(moves.back().comments, annotations_[child].comments_after);
  }

  void close() {
    OpenLine& outer = lines_[lines_.size() - 2];
    outer.line.moves.back().variations.push_back(std::move(lines_.back().line));
    outer.sibling() = lines_.back().after_first;
    lines_.pop_back();
  }

  const NodeStore<P>& nodes_;
  const AnnotationStore& annotations_;
  std::vector<OpenLine> lines_;
};

}  // namespace chessrules::detail::pgn
