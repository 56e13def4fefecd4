// The start positions (Article 2.3, Guidelines II).
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"
#include "../setup/playable.hpp"
#include "../setup/setup.hpp"

namespace chessrules::detail {

inline constexpr int standard_chess960_number = 518;

// Puts one side's pieces on the board, in the Chess960 start position with Scharnagl's `number`.
constexpr void set_out(Setup& setup, Color color, int number) noexcept {
  const Rank rank = relative_rank(color, Rank::first);
  // Puts a piece on the first of `squares` that is free, once `skip` free ones are passed over.
  const auto place = [&](PieceType type, Bitboard squares, int skip) {
    Bitboard free = (squares & Bitboard(rank)) - setup.board.occupied();
    for (; skip > 0; --skip) free -= Bitboard(free.first());
    setup.board.put({color, type}, free.first());
  };
  constexpr Bitboard even_files{0x5555555555555555};
  // The ten ways to choose two of five squares, in the numbering's order.
  constexpr int knights[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                  {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
  place(PieceType::bishop, ~even_files, number % 4);
  place(PieceType::bishop, even_files, number / 4 % 4);
  place(PieceType::queen, Bitboard::all(), number / 16 % 6);
  place(PieceType::knight, Bitboard::all(), knights[number / 96][1]);
  place(PieceType::knight, Bitboard::all(), knights[number / 96][0]);
  for (const PieceType type : {PieceType::rook, PieceType::king, PieceType::rook}) {
    place(type, Bitboard::all(), 0);
  }
  for (const Square square : Bitboard(relative_rank(color, Rank::second))) {
    setup.board.put({color, PieceType::pawn}, square);
  }
  setup.castling_rooks |= setup.board.pieces(color, PieceType::rook);
}

constexpr Result<Setup> chess960_setup(int white_number, int black_number) noexcept {
  Setup setup;
  setup.chess960 = true;
  for (const Color color : colors) {
    const int number = color == Color::white ? white_number : black_number;
    if (number < 0 || number > 959) {
      return Refusal(
                 ErrorCode::invalid_chess960_number,
                 {"Chess960 start positions are numbered 0 to 959, so there is no ", number, "."})
          .under("Guidelines II");
    }
    set_out(setup, color, number);
  }
  return setup;
}

inline constexpr Setup start_setup = [] {
  Setup setup;
  for (const Color color : colors) set_out(setup, color, standard_chess960_number);
  return setup;
}();

inline constexpr State start_state = state_of(start_setup);

}  // namespace chessrules::detail
