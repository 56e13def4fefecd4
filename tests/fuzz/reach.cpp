// can_reach().
//
//   reach   a line with a FEN or a Chess960 start's number, and then a byte for each move of a game

#include <charconv>
#include <chessrules/fen.hpp>
#include <chessrules/retro.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz.hpp"

using namespace chessrules;
using namespace fuzz;

namespace {

constexpr ReachLimits limits{.max_nodes = 4000};

// The standard start, unless the text gives another.
Position start_from(std::string_view text) {
  for (const bool chess960 : {false, true}) {
    if (const Result<Position> position = parse_fen(text, {.chess960 = chess960})) return *position;
  }
  int number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return Position::chess960(number).value_or(Position());
}

Answer checked(const ReachVerdict& verdict, const Position& position, Position start) {
  const FenString fen = to_fen(position);
  require(verdict.nodes <= limits.max_nodes, "the limit is kept", fen);
  require(verdict.reason.has_value() == (verdict.answer == Answer::no), "a no has a reason", fen);
  if (verdict.reason) check_message(*verdict.reason);
  for (const Move move : verdict.line) require(start.try_play(move).has_value(), "legal", fen);
  require(verdict.answer != Answer::yes || same_position(start, position), "a game arrives", fen);
  return verdict.answer;
}

void reach(Input in) {
  const Position start = start_from(in.until('\n'));
  Position position = start;
  while (!in.done() && position.has_legal_move()) {
    const MoveList moves = position.legal_moves();
    position.play(moves[in.byte() % moves.size()]);
  }
  const std::string game = to_fen(position).str() + " from " + to_fen(start).str();
  require(checked(can_reach(position, start, limits), position, start) != Answer::no,
          "the end of a game is not refuted", game);
  if (checked(can_reach(position, limits), position, Position()) == Answer::no) {
    require(checked(can_reach(start, limits), start, Position()) != Answer::yes,
            "what follows a position that is reached is not refuted", game);
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target target = choose({{"reach", reach}});
  return run(target, data, size);
}
