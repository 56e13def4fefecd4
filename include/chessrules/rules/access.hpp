#pragma once

#include "../core/config.hpp"

#include <cstddef>

namespace chessrules::detail {

struct Access {
  // A board's or a position's Placement.
  template <class Owner>
  static constexpr auto& placement(Owner& owner) noexcept {
    if constexpr (requires { owner.board_; }) {
      return owner.board_.placement_;
    } else {
      return owner.placement_;
    }
  }

  // A position's State.
  template <class Owner>
  static constexpr auto& state(Owner& position) noexcept {
    return position.state_;
  }

  // A position from parts that are known to be playable and to agree.
  template <class Owner, class Pieces, class Rest>
  static constexpr Owner assemble(const Pieces& placement, const Rest& rest) {
    return Owner(placement, rest);
  }

  // play_unchecked() without its assertion, so that the library's own walks are as fast with
  // assertions as without.
  template <class Owner, class AnyMove>
  CHESSRULES_DETAIL_INLINE static constexpr void apply(Owner& position, AnyMove move) noexcept {
    position.apply(move);
  }

  template <class Owner, class AnyMove>
  CHESSRULES_DETAIL_INLINE static constexpr void require_legal(const Owner& position,
                                                               AnyMove move) {
    position.require_legal(move);
  }

  template <class List>
  static constexpr void resize(List& list, std::size_t size) noexcept {
    list.size_ = size;
  }
};

}  // namespace chessrules::detail
