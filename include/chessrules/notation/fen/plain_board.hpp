// The short way to read a FEN's board when it is spelt as the standard asks. No byte takes a branch
// of its own. It never gives a reason: whatever it cannot settle goes to the full reader.
#pragma once

#include "../../rules/position/board.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessrules::detail {

struct FenLetters {
  // Two codes that no piece has.
  static constexpr std::uint8_t digit = SquareCodes::empty;
  static constexpr std::uint8_t slash = SquareCodes::black + SquareCodes::empty;
  // Slashes are counted above the squares.
  static constexpr std::uint16_t slash_width = 1024;

  std::uint16_t width[256]{};  // Zero for a byte that has no place in a board.
  std::uint8_t code[256]{};

  constexpr FenLetters() noexcept {
    for (const Color color : colors) {
      for (const PieceType type : piece_types)
        add(Piece{color, type}.letter(), SquareCodes::code_of({color, type}), 1);
    }
    for (unsigned run = 1; run <= 8; ++run) add(static_cast<char>('0' + run), digit, run);
    add('/', slash, slash_width);
  }

 private:
  constexpr void add(char letter, unsigned its_code, unsigned its_width) noexcept {
    width[static_cast<unsigned char>(letter)] = static_cast<std::uint16_t>(its_width);
    code[static_cast<unsigned char>(letter)] = static_cast<std::uint8_t>(its_code);
  }
};

inline constexpr FenLetters fen_letters;

// The length of the plain board that starts `text` and that a space or a pocket follows, or else
// zero. Only then is `board` set.
constexpr std::size_t read_plain_board(std::string_view text, Board& board) noexcept {
  constexpr std::size_t longest = 64 + 7;
  const std::size_t most = text.size() < longest ? text.size() : longest;
  Bitboard starts[16];  // By code, where its letters start, with a8 as the lowest bit.
  unsigned place = 0;
  std::size_t length = 0;
  for (; length < most; ++length) {
    const auto letter = static_cast<unsigned char>(text[length]);
    if (fen_letters.width[letter] == 0) break;
    starts[fen_letters.code[letter]] |= Bitboard(static_cast<Square>(place % 64));
    place += fen_letters.width[letter];
  }
  if (place != 64 + (7 * FenLetters::slash_width) || length == text.size() ||
      (text[length] != ' ' && text[length] != '[') ||
      starts[FenLetters::slash] != Bitboard(File::a) - Bitboard(Square::a1)) {
    return 0;
  }
  Bitboard by_color[2];
  const auto pieces = [&](PieceType type) {
    const Bitboard white = starts[index(type)].flipped_vertically();
    const Bitboard black = starts[SquareCodes::black + index(type)].flipped_vertically();
    by_color[0] |= white;
    by_color[1] |= black;
    return white | black;
  };
  using enum PieceType;
  // The elements of a list in braces are evaluated in order.
  const Board read = board_of(
      {{pieces(pawn), pieces(knight), pieces(bishop), pieces(rook), pieces(queen), pieces(king)},
       {by_color[0], by_color[1]}});
  // A run that starts beside an empty square is the second digit of two.
  if (starts[FenLetters::digit].flipped_vertically().intersects(shift<1>(~read.occupied())))
    return 0;
  board = read;
  return length;
}

}  // namespace chessrules::detail
