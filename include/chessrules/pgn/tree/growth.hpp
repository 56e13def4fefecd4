#pragma once

// One call's additions to a tree. Unless they are kept, they are taken back, so a call that runs
// out of memory changes nothing.

#include "annotation_store.hpp"
#include "store.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

template <class P>
class Growth {
 public:
  Growth(NodeStore<P>& nodes, AnnotationStore& annotations) noexcept
      : nodes_(nodes), annotations_(annotations) {}

  Growth(const Growth&) = delete;
  Growth& operator=(const Growth&) = delete;

  ~Growth() {
    for (; !annotated_.empty(); annotated_.pop_back()) {
      annotations_.cut_back(annotated_.back().first, annotated_.back().second);
    }
    for (; !added_.empty(); added_.pop_back()) {
      if (added_.back() != no_slot) nodes_.take_back(added_.back());
    }
  }

  void keep() noexcept {
    added_.clear();
    annotated_.clear();
  }

  [[nodiscard]] const NodeStore<P>& nodes() const noexcept { return nodes_; }

  Slot add(Slot parent, Move move, std::uint32_t nesting = 1) {
    Slot& slot = added_.emplace_back(no_slot);
    return slot = nodes_.add(parent, move, nesting);
  }

  Slot find_or_add(Slot parent, Move move) {
    const Slot child = nodes_.find_child(parent, move);
    return child != no_slot ? child : add(parent, move);
  }

  // The store, in which to append to that node's annotations.
  AnnotationStore& annotating(Slot slot) {
    annotated_.emplace_back(slot, annotations_.extent(slot));
    return annotations_;
  }

 private:
  NodeStore<P>& nodes_;
  AnnotationStore& annotations_;
  std::vector<Slot> added_;
  std::vector<std::pair<Slot, AnnotationStore::Extent>> annotated_;
};

}  // namespace chessrules::detail::pgn
