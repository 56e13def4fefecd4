#include <chessrules/pgn.hpp>
#include <chessrules/policy.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <string>

using namespace chessrules;

// Of a fixed length, so that it can be written again once the rows are counted.
static std::string npy_header(std::size_t rows) {
  std::string text =
      "{'descr': [('planes', '|u1', (12, 8, 8)), ('move', '<u2'), ('result', '|i1')], "
      "'fortran_order': False, 'shape': (" +
      std::to_string(rows) + ",)}";
  text.resize(181, ' ');
  return std::string("\x93NUMPY\x01\x00\xb6\x00", 10) + text + '\n';
}

// The result is the mover's: 1 for a win, 0 for a draw, -1 for a loss.
static void write_row(std::ostream& out, const Position& position, Move move, PgnResult result) {
  char row[piece_planes_size + 3]{};
  write_piece_planes(position, std::span(row, piece_planes_size));
  const std::size_t index = policy_index(position, move, PolicyScheme::leela);
  row[piece_planes_size] = static_cast<char>(index % 256);
  row[piece_planes_size + 1] = static_cast<char>(index / 256);
  const bool won = (result == PgnResult::white_wins) == (position.side_to_move() == Color::white);
  if (result != PgnResult::draw) row[piece_planes_size + 2] = static_cast<char>(won ? 1 : -1);
  out.write(row, sizeof row);
}

int main(int argc, char** argv) {
  std::ifstream in(argc == 3 ? argv[1] : "", std::ios::binary);
  if (!in || std::filesystem::exists(argv[2])) {
    std::cerr << "usage: to_npy GAMES.pgn NEW.npy, where only the first exists\n";
    return 2;
  }
  std::ofstream out(argv[2], std::ios::binary);
  out << npy_header(0);
  std::size_t rows = 0;
  PgnReader reader(in);
  while (const auto game = reader.read_game()) {
    if (game->error) std::cerr << "Left out: " << game->error->cause.message() << '\n';
    if (game->error || game->result == PgnResult::unknown) continue;
    Position position = game->start;
    for (const PgnMove& played : game->main_line.moves) {
      if (!played.move) break;  // After a null move it is no game.
      write_row(out, position, *played.move, game->result);
      position.play(*played.move);
      ++rows;
    }
  }
  out.seekp(0) << npy_header(rows) << std::flush;
  if (!out) std::cerr << "Could not write " << argv[2] << '\n';
  return out ? 0 : 1;
}
