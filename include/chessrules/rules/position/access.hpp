#pragma once

#include "../../core/config.hpp"

#include <cstddef>

namespace chessrules::detail {

struct Access {
  // A board's or a position's Placement.
  template <class Owner>
  CHESSRULES_DETAIL_INLINE static constexpr auto& placement(Owner& owner) noexcept {
    if constexpr (requires { owner.board_; }) {
      return owner.board_.placement_;
    } else if constexpr (requires { owner.parts_; }) {
      return owner.parts_.board.placement_;
    } else {
      return owner.placement_;
    }
  }

  // A position's State.
  template <class Owner>
  CHESSRULES_DETAIL_INLINE static constexpr auto& state(Owner& position) noexcept {
    if constexpr (requires { position.parts_; }) {
      return position.parts_.state;
    } else {
      return position.state_;
    }
  }

  // All that a VariantPosition holds.
  template <class Owner>
  CHESSRULES_DETAIL_INLINE static constexpr auto& parts(Owner& position) noexcept {
    return position.parts_;
  }

  // A position from parts that are known to be playable and to agree.
  template <class Owner, class... Parts>
  static constexpr Owner assemble(const Parts&... parts) {
    return Owner(parts...);
  }

  template <class List>
  static constexpr void resize(List& list, std::size_t size) noexcept {
    list.size_ = size;
  }
};

}  // namespace chessrules::detail
