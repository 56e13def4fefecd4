#pragma once

#include "../../core/config.hpp"

#include <cstddef>

namespace chessrules::detail {

struct Access {
  // A board's or a position's Placement.
  template <class Owner>
  CHESSRULES_DETAIL_TINY static constexpr auto& placement(Owner& owner) noexcept {
    if constexpr (requires { owner.board_; }) {
      return owner.board_.placement_;
    } else if constexpr (requires { owner.parts_; }) {
      return owner.parts_.board.placement_;
    } else {
      return owner.placement_;
    }
  }

  // What must hear of the changes to a position's pieces, besides `tracker`.
  template <class Owner, class Tracker>
  CHESSRULES_DETAIL_INLINE static constexpr decltype(auto) and_mailbox(Owner& position,
                                                                       Tracker& tracker) noexcept {
    return followers(position.board_.mailbox_, tracker);
  }

  // A position's State.
  template <class Owner>
  CHESSRULES_DETAIL_TINY static constexpr auto& state(Owner& position) noexcept {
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
  CHESSRULES_DETAIL_INLINE static constexpr void end_at(
      List& list, const typename List::value_type* end) noexcept {
    list.size_ = static_cast<std::size_t>(end - list.data());
  }
};

}  // namespace chessrules::detail
