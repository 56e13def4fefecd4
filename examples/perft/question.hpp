#pragma once

#include <chessrules/variants.hpp>
#include <string>
#include <vector>

namespace example {

/// A FEN that names the square behind any double step, since an engine may wrongly capture there.
inline std::string fen_for_engine(const chessrules::VariantPosition& position) {
  return to_fen(position, {.en_passant = chessrules::EnPassantForm::always}).str();
}

inline std::string joined(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

/// What an engine is asked: to play `moves` from `start`, and count to `depth` from there.
struct Question {
  chessrules::VariantPosition start;
  std::vector<chessrules::Move> moves;
  int depth = 1;

  /// Where the moves lead.
  [[nodiscard]] chessrules::VariantPosition position() const {
    chessrules::VariantPosition reached = start;
    for (const chessrules::Move move : moves) reached.play(move);
    return reached;
  }

  [[nodiscard]] std::vector<std::string> uci_moves() const {
    std::vector<std::string> texts;
    chessrules::VariantPosition reached = start;
    for (const chessrules::Move move : moves) {
      texts.push_back(to_uci(reached, move).str());
      reached.play(move);
    }
    return texts;
  }

  /// The same, with a space between them.
  [[nodiscard]] std::string moves_text() const { return joined(uci_moves()); }

  /// The question about the part of the count that starts with `move`.
  [[nodiscard]] Question after(chessrules::Move move) const {
    Question next{start, moves, depth - 1};
    next.moves.push_back(move);
    return next;
  }

  /// The same question, with no moves for the engine to play.
  [[nodiscard]] Question as_fen() const { return {position(), {}, depth}; }
};

}  // namespace example
