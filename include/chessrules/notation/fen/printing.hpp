// Printing a position, a setup or a board as its FEN.
#pragma once

#include "../../core/strings/printing.hpp"
#include "writer.hpp"

namespace chessrules::detail {

template <class T>
  requires PositionKind<T> || SetupKind<T>
struct Printer<T> {
  static constexpr FenString text(const T& value) { return to_fen(value); }
};

template <class Tracker>
struct Printer<BasicBoard<Tracker>> {
  static constexpr FenString text(const Board& board) noexcept {
    FenString placement;
    TextBuilder out(placement);
    write_fen_board(out, board);
    return placement;
  }
};

}  // namespace chessrules::detail
