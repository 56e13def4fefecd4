// The names of the tags that a game has had so far, to find one that is repeated.
#pragma once

#include "../../core/plain_list.hpp"
#include "../../text/swar.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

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
    std::size_t at = 0;
    while (at < count_ && hashes_[at] != hash) ++at;
    return at < count_;
  }

  // Says false if the game has it already.
  CHESSRULES_DETAIL_INLINE bool add(std::uint64_t hash) {
    if ((count_ == hashes_.size() || hashes_[count_] != hash) && !add_unforeseen(hash))
      return false;
    ++count_;
    return true;
  }

 private:
  CHESSRULES_DETAIL_NOINLINE bool add_unforeseen(std::uint64_t hash) {
    if (has(hash)) return false;
    hashes_.resize(count_);
    hashes_.push_back(hash);
    return true;
  }

  PlainList<std::uint64_t> hashes_;  // This game's, and then the rest of an earlier one's.
  std::size_t count_ = 0;            // Of this game's.
};

}  // namespace chessrules::detail::pgn
