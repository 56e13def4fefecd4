/// @file
/// A variant's position as unchecked data.
#pragma once

#include "../rules/setup.hpp"
#include "variant.hpp"

namespace chessrules {

/// The most pieces that a crazyhouse position may have, on the board and in the pockets together.
inline constexpr int max_crazyhouse_pieces = 128;

/// The pieces that one side may drop in crazyhouse, counted by type.
class PiecePocket {
 public:
  /// How many pieces of `type` there are.
  [[nodiscard]] constexpr int operator[](PieceType type) const noexcept {
    return counts_[static_cast<unsigned>(type)];
  }

  /// The same count, to change.
  [[nodiscard]] constexpr int& operator[](PieceType type) noexcept {
    return counts_[static_cast<unsigned>(type)];
  }

  /// How many pieces there are in all.
  [[nodiscard]] constexpr int size() const noexcept {
    return counts_[0] + counts_[1] + counts_[2] + counts_[3] + counts_[4] + counts_[5];
  }

  /// Whether every count is zero.
  [[nodiscard]] constexpr bool empty() const noexcept {
    return (counts_[0] | counts_[1] | counts_[2] | counts_[3] | counts_[4] | counts_[5]) == 0;
  }

  /// Equal in every count.
  friend constexpr bool operator==(const PiecePocket&, const PiecePocket&) noexcept = default;

 private:
  int counts_[6]{};
};

/// The parts of a variant's position as plain, unchecked data. BasicVariantPosition::from_setup()
/// checks them. A part that the variant lacks must keep its default.
struct VariantSetup : Setup {
  ChessVariant variant = ChessVariant::standard;  ///< Whose rules apply.
  PiecePocket
      pockets[2]{};     ///< In crazyhouse, what each side may drop, by to_index() of its colour.
  Bitboard promoted{};  ///< In crazyhouse, the pieces that become pawns again when taken.
  int checks_left[2]{3, 3};  ///< In three-check, the checks that each side must still give to win.

  /// Equal in every field.
  friend constexpr bool operator==(const VariantSetup&, const VariantSetup&) noexcept = default;
};

}  // namespace chessrules
