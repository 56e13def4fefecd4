/// @file
/// The token by which a move is taken back.
#pragma once

#include "../moves/move.hpp"
#include "state.hpp"

#include <cstdint>

namespace chessrules {
namespace detail {

// What a move changed that cannot be worked out from the position after it.
struct MoveRecord {
  State before;
  Move move;                             // Move{} for a pass.
  PieceType captured = PieceType::king;  // As play() in play.hpp gives it.
  std::uint32_t key_after = 0;           // Part of the hash of the position that the move led to.
  std::uint64_t extras = 0;              // For a variant's own use.
};

}  // namespace detail

/// What a position's `undo()` needs to take back one move or pass.
class Undo {
 public:
  /// A token for no move, so that arrays of them can be made. No position takes it back.
  constexpr Undo() noexcept = default;

 private:
  template <class, class>
  friend class PositionBase;

  detail::MoveRecord record_;
};

}  // namespace chessrules
