// Retrograde analysis: solves a pawnless ending backwards from its mates, with un-moves.

#include "support/cli.hpp"

#include <CLI/CLI.hpp>
#include <chessrules/fen.hpp>
#include <chessrules/retro.hpp>
#include <chessrules/san.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <vector>

namespace {

using namespace chessrules;

// An ending's pieces, White's king first. Its positions may lack some, since captures lead there.
using Ending = std::vector<Piece>;

// A position's index has a digit for each piece, its square, and then a bit for the side to move.
constexpr unsigned absent = 64;
constexpr unsigned base = 65;

// Without pawns, mirror images play alike, so White's king is mirrored into the corner a1 to d4.
std::size_t index_of(const Ending& ending, const Position& position) {
  const Square king = position.king_square(Color::white);
  const unsigned mirror =
      (file_of(king) > File::d ? 7U : 0U) | (rank_of(king) > Rank::fourth ? 56U : 0U);
  std::size_t index = 0;
  Bitboard indexed;
  for (const Piece piece : ending) {
    unsigned digit = absent;
    for (const Square square : position.board().pieces(piece) - indexed) {
      digit = (std::min)(digit, static_cast<unsigned>(square) ^ mirror);
    }
    if (digit != absent) indexed |= Bitboard(static_cast<Square>(digit ^ mirror));
    index = (index * base) + digit;
  }
  return (2 * index) + (position.side_to_move() == Color::black ? 1 : 0);
}

// Many indices stand for no playable position, or for one that has another index.
std::optional<Position> position_at(const Ending& ending, std::size_t index) {
  Setup setup{.side_to_move = index % 2 == 1 ? Color::black : Color::white};
  std::size_t digits = index / 2;
  for (auto piece = ending.rbegin(); piece != ending.rend(); ++piece, digits /= base) {
    if (digits % base != absent) setup.board.put(*piece, static_cast<Square>(digits % base));
  }
  const Result<Position> position = Position::from_setup(setup);
  if (!position || index_of(ending, *position) != index) return std::nullopt;
  return *position;
}

constexpr std::uint8_t no_win = 255;

struct Entry {
  std::uint8_t plies = no_win;  // Until White mates, with best play.
  std::uint8_t defences = 0;    // Black's moves that are not yet known to lose.
};

struct Solution {
  std::vector<Entry> table;
  std::optional<Position> longest;  // With every piece on the board, and White to move.
};

// White wins if one move does, and Black loses once every move does. The queue holds the wins in
// order of length, so White's is settled by its quickest move and Black's by its slowest.
Solution solve(const Ending& ending) {
  std::size_t size = 2 * (static_cast<std::size_t>(Square::d4) + 1);
  for (std::size_t piece = 1; piece < ending.size(); ++piece) size *= base;
  std::vector<Entry> table(size);
  std::queue<std::size_t> wins;
  for (std::size_t index = 1; index < size; index += 2) {  // Black to move
    const std::optional<Position> position = position_at(ending, index);
    if (!position) continue;
    table[index].defences = static_cast<std::uint8_t>(position->count_legal_moves());
    if (!position->is_checkmate()) continue;
    table[index].plies = 0;
    wins.push(index);
  }

  std::optional<Position> longest;
  for (; !wins.empty(); wins.pop()) {
    const Position position = position_at(ending, wins.front()).value();
    const bool has_every_piece = position.board().occupied().size() == std::ssize(ending);
    if (has_every_piece && position.side_to_move() == Color::white) longest = position;
    for_each_legal_unmove(position, {.uncaptures = !has_every_piece}, [&](Unmove unmove) {
      if (unmove.move.kind() != MoveKind::normal) return;  // No pawns, and no castling rights.
      if (unmove.captured) {
        const Piece piece{position.side_to_move(), *unmove.captured};
        if (position.board().pieces(piece).size() == std::ranges::count(ending, piece)) return;
      }
      const std::size_t index = index_of(ending, position_before_unchecked(position, unmove));
      if (table[index].plies != no_win) return;
      if (position.side_to_move() == Color::white && --table[index].defences > 0) return;
      table[index].plies = static_cast<std::uint8_t>(table[wins.front()].plies + 1);
      wins.push(index);
    });
  }
  return {std::move(table), longest};
}

void print_line(const Ending& ending, const std::vector<Entry>& table, Position position) {
  int plies = table[index_of(ending, position)].plies;
  std::cout << to_fen(position) << "\nMate in " << (plies + 1) / 2 << ':';
  while (plies-- > 0) {
    const MoveList moves = position.legal_moves();
    const Move best = *std::ranges::find(moves, plies, [&](Move move) {
      return table[index_of(ending, position.after_unchecked(move))].plies;
    });
    if (plies % 2 == 0) std::cout << ' ' << position.fullmove_number() << '.';
    std::cout << ' ' << to_san(position, best);
    position.play(best);
  }
  std::cout << '\n';
}

int run(int argc, char** argv) {
  CLI::App app{
      "Solves a pawnless ending and prints White's longest win. Draw claims are left aside."};
  std::string text = "KRK";
  app.add_option("ENDING,--ending", text, "White's pieces and then Black's, such as KBNK or KQKR")
      ->capture_default_str();
  if (const auto stop = example::parse_arguments(app, argc, argv)) return *stop;
  if (text.size() > 4 || !text.starts_with('K') || std::ranges::count(text, 'K') != 2 ||
      text.find_first_not_of("KQRBN") != std::string::npos) {
    return example::refuse(
        "An ending is K and White's pieces, then K and Black's: "
        "at most four of K, Q, R, B and N in all.");
  }
  Ending ending;
  for (const char letter : text) {
    ending.push_back({ending.size() < text.rfind('K') ? Color::white : Color::black,
                      static_cast<PieceType>(std::string_view("PNBRQK").find(letter))});
  }

  if (const Solution solution = solve(ending); solution.longest) {
    print_line(ending, solution.table, *solution.longest);
  } else {
    std::cout << "White never forces mate.\n";
  }
  return example::exit_success;
}

}  // namespace

int main(int argc, char** argv) { return example::guarded_main(run, argc, argv); }
