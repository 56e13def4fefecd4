#pragma once

// The annotations of a tree's nodes. They are kept apart, since most moves have none.

#include "../../core/bits.hpp"
#include "../../core/hash_index.hpp"
#include "store.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace chessrules::detail::pgn {

// `Annotations` is a Deferred PgnAnnotations.
template <class Annotations>
class AnnotationStore {
 public:
  using Texts = decltype(Annotations::comments);
  using Place = Texts Annotations::*;

  [[nodiscard]] const Annotations& operator[](Slot slot) const noexcept {
    const auto found = annotations_.find(slot);
    return found == annotations_.end() ? none_ : found->second;
  }

  Annotations& edit(Slot slot) {
    indexes_.erase(slot);
    return annotations_[slot];
  }

  void erase(Slot slot) noexcept {
    indexes_.erase(slot);
    annotations_.erase(slot);
  }

  void append(Slot slot, Place place, const Texts& texts) {
    for (const auto& text : texts) (edit(slot).*place).push_back(text);
  }

  // Appends those that the node does not yet have in any place.
  void append_new(Slot slot, Place place, const Texts& texts) {
    for (const auto& text : texts) {
      Annotations& annotations = annotations_[slot];
      if (is_new(slot, annotations, text)) (annotations.*place).push_back(text);
    }
  }

  void append_new(Slot slot, const std::vector<std::uint8_t>& nags) {
    for (const std::uint8_t nag : nags) {
      auto& own = annotations_[slot].nags;
      if (std::find(own.begin(), own.end(), nag) == own.end()) own.push_back(nag);
    }
  }

 private:
  static constexpr Place places[] = {&Annotations::comments, &Annotations::comments_before,
                                     &Annotations::comments_after};
  static constexpr std::size_t most_to_search = 16;

  // A first move gathers the comments of every merged game, and to search them all each time would
  // take quadratic time.
  struct CommentIndex {
    HashIndex<64> by_hash;
    Texts texts;

    bool add(const std::string& text) {
      const auto is_it = [&](std::size_t at) { return texts[at] == text; };
      if (by_hash.find_or_add(fnv_hash(text), is_it)) return false;
      texts.push_back(text);
      return true;
    }
  };

  bool is_new(Slot slot, const Annotations& annotations, const std::string& text) {
    std::size_t count = 0;
    for (const Place place : places) count += (annotations.*place).size();
    if (count <= most_to_search) {
      return std::none_of(std::begin(places), std::end(places), [&](Place place) {
        return std::count((annotations.*place).begin(), (annotations.*place).end(), text) > 0;
      });
    }
    CommentIndex& index = indexes_[slot];
    if (index.texts.empty()) {
      for (const Place place : places) {
        for (const auto& own : annotations.*place) index.add(own);
      }
    }
    return index.add(text);
  }

  std::unordered_map<Slot, Annotations> annotations_;
  std::unordered_map<Slot, CommentIndex> indexes_;
  Annotations none_;
};

}  // namespace chessrules::detail::pgn
