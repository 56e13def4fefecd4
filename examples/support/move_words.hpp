#pragma once

// What a person's words say about a move, such as "knight takes e5", "E2 E4" or "castle long".
// Nothing here looks at the board.

#include <chessrules/rules.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace example {

// Whatever is not set was left open.
struct MoveDescription {
  std::optional<chessrules::PieceType> piece{};
  std::string origin{};  // A file, a rank or a square.
  std::optional<chessrules::Square> target{};
  std::optional<chessrules::PieceType> victim{};
  std::optional<chessrules::PieceType> promotion{};
  std::optional<chessrules::CastlingSide> side{};
  bool captures = false;
  bool en_passant = false;
  bool promotes = false;
  bool drops = false;
  bool castles = false;
};

struct MoveWords {
  // Several if a word has two senses, as the first letter of "BXC4" has.
  std::vector<MoveDescription> meanings;
  // Where the first thing starts that is no part of any move. There is then no meaning.
  std::optional<std::size_t> unknown_at;
  // What is mentioned, even if the words make no move.
  std::optional<chessrules::PieceType> first_piece;
  std::optional<chessrules::Square> last_square;
};

[[nodiscard]] MoveWords read_move_words(std::string_view text, chessrules::Color mover);

}  // namespace example
