/// @file
/// A variant's position as unchecked data.
#pragma once

#include "../rules/kind/variant.hpp"
#include "../rules/setup/setup.hpp"

#include <optional>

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

  /// The number of pieces of `type`, to change.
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

class VariantPosition;

/// The parts of a variant's position as plain, unchecked data, such as a board editor holds.
/// VariantPosition::from_setup() checks them. A part that the variant lacks must keep its default.
/// @snippet variants.cpp setup
struct VariantSetup {
  using Kind = VariantPosition;  ///< The kind of position that it describes.

  Board board{};                      ///< The pieces; none by default.
  Color side_to_move = Color::white;  ///< Whose turn it is.
  Bitboard castling_rooks{};          ///< The rooks that may still castle.
  /// The square that a pawn has just passed in a double step, whether or not it can be taken.
  std::optional<Square> en_passant_square{};
  int halfmove_clock = 0;   ///< Plies since the last capture, pawn move or pawn drop.
  int fullmove_number = 1;  ///< Starts at 1, and grows after each of Black's moves.
  bool chess960 = false;    ///< Whether the king and rooks may castle from any file.
  ChessVariant variant = ChessVariant::standard;  ///< Whose rules apply.
  /// In crazyhouse, what each side may drop, by to_index() of its colour.
  PiecePocket pockets[2]{};
  Bitboard promoted{};       ///< In crazyhouse, the pieces that become pawns again when taken.
  int checks_left[2]{3, 3};  ///< In three-check, the checks that each side must still give to win.

  /// A setup of `game` with the pieces, turn, rights and counters of a `Setup`.
  [[nodiscard]] static constexpr VariantSetup from_standard(
      const Setup& setup, ChessVariant game = ChessVariant::standard) noexcept {
    return {
        setup.board,          setup.side_to_move,    setup.castling_rooks, setup.en_passant_square,
        setup.halfmove_clock, setup.fullmove_number, setup.chess960,       game};
  }

  /// The fields that a `Setup` has. The variant, the pockets and the rest are lost.
  constexpr explicit operator Setup() const noexcept {
    return {board,          side_to_move,    castling_rooks, en_passant_square,
            halfmove_clock, fullmove_number, chess960};
  }

  /// Equal in every field.
  friend constexpr bool operator==(const VariantSetup&, const VariantSetup&) noexcept = default;
};

}  // namespace chessrules
