#pragma once

// Seeded positions and games. A seed gives the same ones on every compiler and standard library.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "reference.hpp"

namespace support {

// SplitMix64. The standard's distributions differ between libraries, so they are not used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_{seed} {}

  std::uint64_t next() {
    std::uint64_t value = state_ += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
  }

  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

  int between(int first, int last) { return first + below(last - first + 1); }

  bool chance(int percent) { return below(100) < percent; }

  template <class Range>
  auto pick(const Range& range) {
    return range[static_cast<std::size_t>(below(static_cast<int>(range.size())))];
  }

 private:
  std::uint64_t state_;
};

// What a random position is rich in. Only the first two are sure to be reachable.
enum class Theme : std::uint8_t {
  game,
  chess960_game,
  sparse,
  dense,
  unreachable_material,
  pins,
  checks,
  en_passant,
  promotions,
  castling,
  chess960_castling,
};
inline constexpr std::array all_themes{
    Theme::game,     Theme::chess960_game,        Theme::sparse,
    Theme::dense,    Theme::unreachable_material, Theme::pins,
    Theme::checks,   Theme::en_passant,           Theme::promotions,
    Theme::castling, Theme::chess960_castling,
};
std::string_view name_of(Theme theme);

// A playable position, with either side to move.
reference::Position random_position(Random& random, Theme theme);

reference::Position start_position();
// Each side gets an array of its own half of the time.
reference::Position random_chess960_start(Random& random);

// Legal moves from `start`, to mate, stalemate or the limit; draws by rule do not stop it.
// Castling and en passant are favoured, since even chances would hardly ever play them.
std::vector<reference::Move> random_game(Random& random, const reference::Position& start,
                                         int max_plies);

}  // namespace support
