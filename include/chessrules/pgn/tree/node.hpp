/// @file
/// A node of a move tree, and what is written about its move. `study.hpp` brings these in.
#pragma once

#include "../../core/config.hpp"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace chessrules {

namespace detail::pgn {
template <class P>
class NodeStore;
}  // namespace detail::pgn

/// A handle to a node of a PgnTree: a move and the position after it, or the root.
///
/// It stays valid through every edit until its node is removed, and also in a copy of the tree.
/// Another tree takes it for one of its own only if that has a node with the same position, made at
/// the same step of its history, as two roots may be. A handle can be the key of a `std::map` or a
/// `std::unordered_map`.
class PgnNode {
 public:
  /// A handle that no tree contains.
  constexpr PgnNode() noexcept = default;

  /// Equal for the same node. The order is fixed, but means nothing.
  friend constexpr std::strong_ordering operator<=>(const PgnNode&,
                                                    const PgnNode&) noexcept = default;

 private:
  template <class P>
  friend class detail::pgn::NodeStore;
  friend struct std::hash<PgnNode>;

  std::uint32_t slot_ = 0;
  std::uint32_t generation_ = 0;  // Tells the node from others that have had its slot.
  std::uint32_t key_ = 0;         // Of its position, which tells it from another tree's.
};

/// What is written about a move. It all stays with the move when that is promoted or demoted.
struct PgnAnnotations {
  std::vector<std::uint8_t> nags{};     ///< The move's glyphs. PGN has no place for the root's.
  std::vector<std::string> comments{};  ///< After the move; for the root, before the first move.
  /// Before the move, at the start of its variation. While the move is its parent's first child,
  /// they are written at the end of the parent's `comments`.
  std::vector<std::string> comments_before{};
  /// After the parenthesis that closes the move's variation. While the move is its parent's first
  /// child, they are written at the end of its own `comments`. The root's follow the last move.
  std::vector<std::string> comments_after{};

  /// Equal in every field.
  friend bool operator==(const PgnAnnotations&, const PgnAnnotations&) = default;
};

}  // namespace chessrules

/// Lets a node be the key of an unordered container.
template <>
struct std::hash<chessrules::PgnNode> {
  /// Differs for any two nodes of one tree.
  [[nodiscard]] constexpr std::size_t operator()(chessrules::PgnNode node) const noexcept {
    return node.slot_;
  }
};
