#pragma once

// The letters and digits by which English notation names files, ranks and pieces.

#include "../core/board/piece.hpp"
#include "../core/board/square.hpp"
#include "../text/scanner.hpp"

#include <optional>

namespace chessrules::detail {

constexpr bool is_file_letter(char letter) noexcept { return letter >= 'a' && letter <= 'h'; }

constexpr bool is_rank_digit(char letter) noexcept { return letter >= '1' && letter <= '8'; }

constexpr File file_named(char letter) noexcept { return static_cast<File>(letter - 'a'); }

constexpr Rank rank_named(char digit) noexcept { return static_cast<Rank>(digit - '1'); }

constexpr Square square_named(char file, char rank) noexcept {
  return make_square(file_named(file), rank_named(rank));
}

constexpr char letter_of(File file) noexcept { return static_cast<char>('a' + index(file)); }

constexpr char digit_of(Rank rank) noexcept { return static_cast<char>('1' + index(rank)); }

constexpr char letter_of(PieceType type) noexcept { return piece_type_letter(type); }

constexpr char letter_of(Piece piece) noexcept { return piece.letter(); }

constexpr std::optional<File> take_file(Scanner& in) noexcept {
  if (!is_file_letter(in.peek())) return std::nullopt;
  return file_named(in.take_byte());
}

constexpr std::optional<Rank> take_rank(Scanner& in) noexcept {
  if (!is_rank_digit(in.peek())) return std::nullopt;
  return rank_named(in.take_byte());
}

constexpr std::optional<Square> take_square(Scanner& in) noexcept {
  if (!is_file_letter(in.peek()) || !is_rank_digit(in.peek(1))) return std::nullopt;
  const char file = in.take_byte();
  return square_named(file, in.take_byte());
}

}  // namespace chessrules::detail
