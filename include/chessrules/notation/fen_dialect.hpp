#pragma once

// What the FEN of a kind of position holds besides the six standard fields, and the rules under
// which it is read. A kind that has more to say specialises this.

#include "../core/result.hpp"
#include "../rules/setup.hpp"
#include "../text/scanner.hpp"

#include <cstddef>

namespace chessrules::detail {

// An object reads one FEN, and keeps what it has read of its own fields.
template <class P>
struct FenDialect {
  // Whether there are such fields. If so, see variants/fen_dialect.hpp for the other members.
  static constexpr bool has_extras = false;
  static constexpr std::size_t longest_written = 125;

  // The dialect of the game that a position belongs to.
  static constexpr FenDialect of(const P& /*position*/) noexcept { return {}; }

  // That game's usual start.
  [[nodiscard]] constexpr P start() const noexcept { return P{}; }

  // The standard fields together with the dialect's own.
  [[nodiscard]] constexpr Setup whole_setup(const Setup& standard) const noexcept {
    return standard;
  }
};

}  // namespace chessrules::detail
