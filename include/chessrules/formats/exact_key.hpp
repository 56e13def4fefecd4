/// @file
/// A key that tells positions apart exactly as the rule of repetition does.
#pragma once

#include "../rules/position.hpp"

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace chessrules {

/// A key for removing duplicates. Two are equal exactly when same_position() holds, so there are no
/// collisions. It can be sorted and hashed, and its bytes are fixed for good on every machine.
///
/// Each square has four bits, from a1 in the low half of the first byte to h8 in the high half of
/// the last: 0 if it is empty, 1 to 6 for White's pawn to king, and 9 to 14 for Black's. But a rook
/// that may castle is 7, a pawn that can legally be taken en passant is 8, and Black's king is 15
/// when Black is to move.
/// @snippet notation.cpp exact_key
struct ExactPositionKey {
  std::array<std::uint8_t, 32> bytes{};  ///< The squares, two to a byte.

  /// Compares the bytes in turn.
  friend constexpr bool operator==(const ExactPositionKey&, const ExactPositionKey&) = default;

  /// Orders keys by their bytes.
  friend constexpr std::strong_ordering operator<=>(const ExactPositionKey& one,
                                                    const ExactPositionKey& other) noexcept {
    std::size_t at = 0;
    while (at + 1 < one.bytes.size() && one.bytes[at] == other.bytes[at]) ++at;
    return one.bytes[at] <=> other.bytes[at];
  }
};

/// The key of `position`, however many pieces it has.
/// @snippet notation.cpp exact_key
template <class = void>
[[nodiscard]] constexpr ExactPositionKey exact_key(const Position& position) noexcept {
  constexpr unsigned castling_rook = 7;
  constexpr unsigned en_passant_victim = 8;
  constexpr unsigned black_king_to_move = 15;
  const Color mover = position.side_to_move();
  Bitboard victim;
  if (const auto passed = position.en_passant_square()) {
    victim = Bitboard(*passed).shifted_forward(opposite(mover));
  }
  ExactPositionKey key;
  for (const Square square : position.board().occupied()) {
    const Piece piece = *position.board().piece_at(square);
    unsigned code = (8 * detail::index(piece.color)) + detail::index(piece.type) + 1;
    if (position.castling_rooks().contains(square)) code = castling_rook;
    if (victim.contains(square)) code = en_passant_victim;
    if (mover == Color::black && piece == Piece{mover, PieceType::king}) code = black_king_to_move;
    const unsigned place = detail::index(square);
    key.bytes[place / 2] |= static_cast<std::uint8_t>(code << (4 * (place % 2)));
  }
  return key;
}

}  // namespace chessrules

/// Lets keys be kept in unordered containers.
template <>
struct std::hash<chessrules::ExactPositionKey> {
  /// The hash of `key`, which may change between releases.
  constexpr std::size_t operator()(const chessrules::ExactPositionKey& key) const noexcept {
    std::uint64_t mixed = 0;
    for (std::size_t start = 0; start < key.bytes.size(); start += 8) {
      std::uint64_t word = 0;
      for (std::size_t at = 0; at < 8; ++at)
        word |= std::uint64_t{key.bytes[start + at]} << (8 * at);
      mixed = chessrules::detail::scramble(mixed ^ word);
    }
    return static_cast<std::size_t>(mixed);
  }
};
