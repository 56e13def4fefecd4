/// @file
/// The letters that algebraic notation gives the pieces.
#pragma once

#include "../core/board/piece.hpp"
#include "../text/ascii.hpp"

#include <string_view>

namespace chessrules {

/// The letters that algebraic notation gives the pieces (Appendix C); English by default.
///
/// For another language, fill in the fields with five different UTF-8 texts of one to eight bytes.
/// They are views, so the text must outlive them.
/// @snippet notation.cpp letters
struct PieceLetters {
  std::string_view king = "K";    ///< The king's letter.
  std::string_view queen = "Q";   ///< The queen's letter.
  std::string_view rook = "R";    ///< The rook's letter.
  std::string_view bishop = "B";  ///< The bishop's letter.
  std::string_view knight = "N";  ///< The knight's letter.

  /// Unicode's white chess pieces, U+2654 to U+2658, which figurine notation uses for both sides.
  [[nodiscard]] static constexpr PieceLetters figurines() noexcept {
    return {"\xe2\x99\x94", "\xe2\x99\x95", "\xe2\x99\x96", "\xe2\x99\x97", "\xe2\x99\x98"};
  }

  /// K, D, T, L, P.
  [[nodiscard]] static constexpr PieceLetters dutch() noexcept { return {"K", "D", "T", "L", "P"}; }

  /// R, D, T, F, C.
  [[nodiscard]] static constexpr PieceLetters french() noexcept {
    return {"R", "D", "T", "F", "C"};
  }

  /// K, D, T, L, S.
  [[nodiscard]] static constexpr PieceLetters german() noexcept {
    return {"K", "D", "T", "L", "S"};
  }

  /// R, D, T, A, C.
  [[nodiscard]] static constexpr PieceLetters italian() noexcept {
    return {"R", "D", "T", "A", "C"};
  }

  /// The Cyrillic Kr, F, L, S, K.
  [[nodiscard]] static constexpr PieceLetters russian() noexcept {
    return {"\xd0\x9a\xd1\x80", "\xd0\xa4", "\xd0\x9b", "\xd0\xa1", "\xd0\x9a"};
  }

  /// R, D, T, A, C.
  [[nodiscard]] static constexpr PieceLetters spanish() noexcept {
    return {"R", "D", "T", "A", "C"};
  }

  /// Whether all five letters are the same.
  friend constexpr bool operator==(const PieceLetters& one, const PieceLetters& other) noexcept {
    using detail::spells;
    return spells(one.king, other.king) && spells(one.queen, other.queen) &&
           spells(one.rook, other.rook) && spells(one.bishop, other.bishop) &&
           spells(one.knight, other.knight);
  }
};

namespace detail {

// A pawn has none.
constexpr std::string_view letter_in(const PieceLetters& letters, PieceType type) noexcept {
  switch (type) {
    case PieceType::knight: return letters.knight;
    case PieceType::bishop: return letters.bishop;
    case PieceType::rook: return letters.rook;
    case PieceType::queen: return letters.queen;
    case PieceType::king: return letters.king;
    case PieceType::pawn: break;
  }
  return "";
}

}  // namespace detail
}  // namespace chessrules
