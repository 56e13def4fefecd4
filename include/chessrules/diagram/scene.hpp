// What is on each square of a diagram, whatever it is drawn with.
#pragma once

#include "../rules/position.hpp"
#include "options.hpp"

#include <optional>
#include <string_view>

namespace chessrules::detail {

class Scene {
 public:
  Scene(const Board& board, const DiagramOptions& options) : board_(board), options_(&options) {}

  Scene(const Position& position, const DiagramOptions& options)
      : Scene(position.board(), options) {
    if (options.show_check && position.is_check()) {
      checked_king_ = Bitboard(position.king_square(position.side_to_move()));
    }
    if (options.show_turn) mover_ = position.side_to_move();
  }

  [[nodiscard]] const Board& board() const noexcept { return board_; }

  [[nodiscard]] const DiagramOptions& options() const noexcept { return *options_; }

  [[nodiscard]] Bitboard checked_king() const noexcept { return checked_king_; }

  // The side to move, if it is to be shown.
  [[nodiscard]] std::optional<Color> mover() const noexcept { return mover_; }

  // The same in words, or nothing.
  [[nodiscard]] std::string_view whose_move() const noexcept {
    if (!mover_) return "";
    return mover_ == Color::white ? "White to move." : "Black to move.";
  }

  [[nodiscard]] Bitboard last_move() const noexcept {
    const std::optional<Move> move = options_->last_move;
    return move ? Bitboard(move->from(), move->to()) : Bitboard();
  }

  [[nodiscard]] std::optional<MarkColor> mark_on(Square square) const noexcept {
    std::optional<MarkColor> color;
    for (const Mark& mark : options_->marks) {
      if (mark.squares.contains(square)) color = mark.color;
    }
    for (const Arrow& arrow : options_->arrows) {
      if (arrow.from == square && arrow.to == square) color = arrow.color;
    }
    return color;
  }

  // Columns run from the viewer's left, and rows from the top.
  [[nodiscard]] Square square_at(int column, int row) const noexcept {
    return static_cast<Square>(((row * 8) + column) ^ turn());
  }

  [[nodiscard]] int column_of(Square square) const noexcept {
    return (static_cast<int>(square) ^ turn()) % 8;
  }

  [[nodiscard]] int row_of(Square square) const noexcept {
    return (static_cast<int>(square) ^ turn()) / 8;
  }

  [[nodiscard]] char file_label(int column) const noexcept { return name(square_at(column, 0))[0]; }

  [[nodiscard]] char rank_label(int row) const noexcept { return name(square_at(0, row))[1]; }

 private:
  // White sees the ranks in reverse order, and Black the files.
  [[nodiscard]] int turn() const noexcept { return options_->seen_from == Color::white ? 56 : 7; }

  Board board_;
  const DiagramOptions* options_;
  Bitboard checked_king_;
  std::optional<Color> mover_;
};

}  // namespace chessrules::detail
