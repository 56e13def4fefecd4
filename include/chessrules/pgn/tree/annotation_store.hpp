#pragma once

// The annotations of a tree's nodes. They are kept apart, since most moves have none.

#include "../../core/hash_index.hpp"
#include "rivals.hpp"
#include "store.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace chessrules::detail::pgn {

class AnnotationStore {
 public:
  using Texts = std::vector<std::string>;
  using Place = Texts PgnAnnotations::*;

  // The lengths of a node's lists.
  struct Extent {
    std::size_t nags;
    std::size_t comments;
    std::size_t comments_before;
    std::size_t comments_after;
  };

  [[nodiscard]] const PgnAnnotations& operator[](Slot slot) const noexcept {
    const auto found = annotations_.find(slot);
    return found == annotations_.end() ? none_ : found->second;
  }

  PgnAnnotations& edit(Slot slot) {
    indexes_.erase(slot);
    return annotations_[slot];
  }

  void erase(Slot slot) noexcept {
    indexes_.erase(slot);
    annotations_.erase(slot);
  }

  [[nodiscard]] Extent extent(Slot slot) const noexcept {
    const PgnAnnotations& own = (*this)[slot];
    return {own.nags.size(), own.comments.size(), own.comments_before.size(),
            own.comments_after.size()};
  }

  // Forgets what has been appended since the node had that extent.
  void cut_back(Slot slot, const Extent& earlier) noexcept {
    if (!annotations_.contains(slot)) return;
    PgnAnnotations& own = edit(slot);
    own.nags.resize(earlier.nags);
    own.comments.resize(earlier.comments);
    own.comments_before.resize(earlier.comments_before);
    own.comments_after.resize(earlier.comments_after);
  }

  void append(Slot slot, Place place, const Texts& texts) {
    for (const std::string& text : texts) (edit(slot).*place).push_back(text);
  }

  // Appends those that the node does not yet have in any place, without rivals to its commands.
  void merge(Slot slot, Place place, const Texts& texts) {
    PgnAnnotations& own = annotations_[slot];
    Index* const index = index_if_worthwhile(slot, own);
    const auto has = [&](const std::string& text) {
      return index != nullptr ? index->has(text) : has_comment(own, text);
    };
    const auto own_command = [&](std::string_view name) {
      return index != nullptr ? find_command(index->with_commands, name) : find_command(own, name);
    };
    for (const std::string& text : texts) {
      if (has(text)) continue;
      for (std::string& part : without_rivals(text, own_command)) {
        if (has(part)) continue;
        if (index != nullptr) index->add(part);
        (own.*place).push_back(std::move(part));
      }
    }
  }

  // Appends those that the node lacks. A rival to one that it had becomes a comment.
  void merge(Slot slot, const std::vector<std::uint8_t>& nags) {
    std::vector<std::uint8_t>& own = annotations_[slot].nags;
    const auto earlier = std::ssize(own);
    for (const std::uint8_t nag : nags) {
      if (std::find(own.begin(), own.end(), nag) != own.end()) continue;
      const auto is_rival = [nag](std::uint8_t other) { return scale_of(other) == scale_of(nag); };
      if (std::any_of(own.begin(), own.begin() + earlier, is_rival)) {
        merge(slot, &PgnAnnotations::comments, {words_for_rival(nag)});
      } else {
        own.push_back(nag);
      }
    }
  }

 private:
  static constexpr Place places[] = {&PgnAnnotations::comments, &PgnAnnotations::comments_before,
                                     &PgnAnnotations::comments_after};
  static constexpr std::size_t most_to_search = 16;

  // A first move gathers the comments of every merged game, and to search them all each time would
  // take quadratic time.
  struct Index {
    HashIndex<64> by_hash;
    Texts texts;
    Texts with_commands;  // Those that were the first to have some command, which are few.

    [[nodiscard]] bool has(const std::string& text) const {
      return by_hash.find(fnv_hash(text), [&](std::size_t at) { return texts[at] == text; })
          .has_value();
    }

    void add(const std::string& text) {
      if (by_hash.find_or_add(fnv_hash(text), [&](std::size_t at) { return texts[at] == text; }))
        return;
      texts.push_back(text);
      for (auto found = next_single_command(text, 0); found;
           found = next_single_command(text, found->end)) {
        if (!find_command(with_commands, found->name)) with_commands.push_back(text);
      }
    }
  };

  static std::optional<std::string_view> find_command(const Texts& texts,
                                                      std::string_view name) noexcept {
    for (const std::string_view text : texts) {
      if (const auto arguments = find_pgn_command(text, name)) return arguments;
    }
    return std::nullopt;
  }

  static bool has_comment(const PgnAnnotations& own, const std::string& text) noexcept {
    return std::any_of(std::begin(places), std::end(places), [&](Place place) {
      return std::count((own.*place).begin(), (own.*place).end(), text) > 0;
    });
  }

  static std::optional<std::string_view> find_command(const PgnAnnotations& own,
                                                      std::string_view name) noexcept {
    for (const Place place : places) {
      if (const auto arguments = find_command(own.*place, name)) return arguments;
    }
    return std::nullopt;
  }

  Index* index_if_worthwhile(Slot slot, const PgnAnnotations& own) {
    std::size_t count = 0;
    for (const Place place : places) count += (own.*place).size();
    if (count <= most_to_search) return nullptr;
    Index& index = indexes_[slot];
    if (!index.texts.empty()) return &index;
    for (const Place place : places) {
      for (const std::string& text : own.*place) index.add(text);
    }
    return &index;
  }

  std::unordered_map<Slot, PgnAnnotations> annotations_;
  std::unordered_map<Slot, Index> indexes_;
  PgnAnnotations none_;
};

}  // namespace chessrules::detail::pgn
