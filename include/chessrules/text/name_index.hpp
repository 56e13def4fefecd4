// Finds a name among a game's tags or a line's operations, in a time that does not grow with their
// number. It holds only hashes; the names stay in the caller's list.
#pragma once

#include "../core/bits.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chessrules::detail {

class NameHash {
 public:
  constexpr NameHash() noexcept = default;

  constexpr explicit NameHash(std::string_view text) noexcept {
    for (const char letter : text) add(letter);
  }

  constexpr void add(char letter) noexcept { bits_ = fnv_with(bits_, letter); }

  [[nodiscard]] constexpr std::uint64_t bits() const noexcept { return bits_; }

 private:
  std::uint64_t bits_ = fnv_start;
};

class NameIndex {
 public:
  // It keeps its memory.
  void clear() noexcept {
    entries_.clear();
    chains_.clear();
  }

  // The name's place is the number of those before it.
  void add(NameHash hash) {
    entries_.push_back({hash.bits(), none});
    if (entries_.size() <= chains_.size()) return link(entries_.size() - 1);
    chains_.assign(chains_.empty() ? first_size : 2 * chains_.size(), none);
    entries_.reserve(chains_.size());
    for (std::size_t place = 0; place < entries_.size(); ++place) link(place);
  }

  // The place of a name with that hash, for which `is_it(place)` holds.
  template <class Test>
  [[nodiscard]] std::optional<std::size_t> find(NameHash hash, const Test& is_it) const {
    std::size_t place = chains_.empty() ? none : chains_[chain_of(hash.bits())];
    for (; place != none; place = entries_[place].next) {
      if (entries_[place].hash == hash.bits() && is_it(place)) return place;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;
  static constexpr std::size_t first_size = 32;

  struct Entry {
    std::uint64_t hash;
    std::size_t next;  // In its chain.
  };

  [[nodiscard]] std::size_t chain_of(std::uint64_t hash) const noexcept {
    return static_cast<std::size_t>((hash ^ (hash >> 32U)) & (chains_.size() - 1));
  }

  void link(std::size_t place) noexcept {
    std::size_t& first = chains_[chain_of(entries_[place].hash)];
    entries_[place].next = first;
    first = place;
  }

  std::vector<Entry> entries_;
  std::vector<std::size_t> chains_;  // The first place of each. Their number is a power of two.
};

}  // namespace chessrules::detail
