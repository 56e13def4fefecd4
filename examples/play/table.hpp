#pragma once

// A game at the terminal: what is shown, and what each typed line does.

#include <chessrules/variants.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace example {

struct TableOptions {
  std::optional<chessrules::Color> computer;  // The side that the search plays, if any.
  int depth = 4;
  bool colored = false;
  bool echo = false;  // Input that is not typed is shown, so that the output reads as a dialogue.
};

class Table {
 public:
  Table(const chessrules::VariantPosition& start, TableOptions options);

  // Until `quit` or the end of the input.
  void run();

 private:
  [[nodiscard]] std::optional<std::string> ask(std::string_view prompt) const;
  void obey(const std::string& line);

  void show(chessrules::Bitboard at_fault = {}) const;
  void show_moves() const;
  void show_history() const;
  void explain(const chessrules::Error& error) const;
  void announce(const chessrules::Result<chessrules::Outcome>& ending) const;

  void play(std::string_view text);
  void let_computer_move();
  void undo();
  void draw();
  void draw_by_declaring(std::string_view text);
  [[nodiscard]] bool opponent_accepts_draw() const;

  [[nodiscard]] chessrules::Color mover() const { return game_.position().side_to_move(); }

  chessrules::VariantGame game_;
  TableOptions options_;
  chessrules::Color seen_from_;
};

}  // namespace example
