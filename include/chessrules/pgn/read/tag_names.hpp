// The names of the tags that a game has had so far, to find one that is repeated.
#pragma once

#include "../../core/hash_index.hpp"
#include "../../text/swar.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

// The names are not kept: two of them would have to share all 64 bits of a hash, and that would
// cost no more than a wrong warning. Most games have the tags of the last one in the same order, so
// its hashes stay until one differs.
class TagNames {
 public:
  // `name` must not be empty, and eight bytes must be readable from its start.
  CHESSRULES_DETAIL_INLINE static std::uint64_t hash_of(std::string_view name) noexcept {
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at + 8 < name.size(); at += 8)
      hash = scramble(hash ^ EightBytes(name.data() + at).first(8));
    const std::size_t last = name.size() < 8 ? name.size() : 8;
    return hash + name.size() + EightBytes(name.data() + name.size() - last).first(last);
  }

  void start_game() noexcept { count_ = 0; }

  [[nodiscard]] bool has(std::uint64_t hash) const noexcept {
    return find(hash).value_or(count_) < count_;
  }

  // How many others came before that one, if the game has it.
  [[nodiscard]] std::optional<std::size_t> place_of(std::uint64_t hash) const noexcept {
    return has(hash) ? find(hash) : std::nullopt;
  }

  // Says false if the game has it already.
  CHESSRULES_DETAIL_INLINE bool add(std::uint64_t hash) {
    if ((count_ == hashes_.size() || hashes_[count_] != hash) && !add_unforeseen(hash))
      return false;
    ++count_;
    return true;
  }

 private:
  [[nodiscard]] std::optional<std::size_t> find(std::uint64_t hash) const noexcept {
    return index_.find(scramble(hash), [&](std::size_t place) { return hashes_[place] == hash; });
  }

  CHESSRULES_DETAIL_NOINLINE bool add_unforeseen(std::uint64_t hash) {
    for (; hashes_.size() > count_; hashes_.pop_back())
      index_.remove_last(scramble(hashes_.back()));
    if (find(hash)) return false;
    // So that both grow, or neither.
    if (hashes_.size() == hashes_.capacity()) hashes_.reserve((2 * count_) + 1);
    index_.find_or_add(scramble(hash), [](std::size_t /*place*/) { return false; });
    hashes_.push_back(hash);
    return true;
  }

  std::vector<std::uint64_t> hashes_;  // This game's, and then the rest of an earlier one's.
  HashIndex<64> index_;                // Of all those.
  std::size_t count_ = 0;              // Of this game's.
};

}  // namespace chessrules::detail::pgn
