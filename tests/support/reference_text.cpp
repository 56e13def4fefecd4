#include <sstream>

#include "reference.hpp"

namespace reference {
namespace {

void read_pieces(Position& position, const std::string& field) {
  int file = 0;
  int rank = 7;
  for (const char letter : field) {
    if (letter == '/') {
      file = 0;
      --rank;
    } else if (letter >= '1' && letter <= '8') {
      file += letter - '0';
    } else {
      position.put(square_at(file++, rank), letter);
    }
  }
}

void read_right(Position& position, char letter) {
  const Side side = side_of(letter);
  const int rank = home_rank(side);
  const char wing = type_of(letter);
  if (wing != 'k' && wing != 'q') {
    position.grant_right(square_at(wing - 'a', rank));
    position.chess960 = true;
    return;
  }
  const int corner = square_at(wing == 'k' ? 7 : 0, rank);
  const int king = king_square(position, side);
  int rook = corner;
  while (rook != king && position.at(rook) != piece_of(side, 'r')) {
    rook += wing == 'k' ? -1 : 1;
  }
  position.grant_right(rook);
  position.chess960 = position.chess960 || rook != corner || file_of(king) != 4;
}

std::string board_field(const Position& position) {
  std::string field;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const char piece = position.at(square_at(file, rank));
      if (piece != vacant) {
        field += piece;
      } else if (file > 0 && position.at(square_at(file - 1, rank)) == vacant) {
        ++field.back();
      } else {
        field += '1';
      }
    }
    field += rank > 0 ? "/" : "";
  }
  return field;
}

std::string rights_field(const Position& position) {
  std::string field;
  for (const Side side : {Side::white, Side::black}) {
    for (int file = 7; file >= 0; --file) {
      if (position.has_right(square_at(file, home_rank(side)))) {
        const char wing = file == 7 ? 'k' : 'q';
        field += piece_of(side, position.chess960 ? static_cast<char>('a' + file) : wing);
      }
    }
  }
  return field.empty() ? "-" : field;
}

}  // namespace

Position from_fen(std::string_view fen) {
  std::istringstream fields{std::string{fen}};
  std::string board;
  std::string turn;
  std::string rights;
  std::string skipped;
  fields >> board >> turn >> rights >> skipped;

  Position position;
  read_pieces(position, board);
  position.turn = turn == "w" ? Side::white : Side::black;
  for (const char letter : rights) {
    if (letter != '-') {
      read_right(position, letter);
    }
  }
  if (skipped.size() == 2) {
    position.skipped = square_at(skipped[0] - 'a', skipped[1] - '1');
  }
  if (int clock = 0, number = 0; fields >> clock >> number) {
    position.halfmove_clock = clock;
    position.fullmove_number = number;
  }
  return position;
}

std::string to_fen(const Position& position) {
  std::ostringstream fen;
  fen << board_field(position) << (position.turn == Side::white ? " w " : " b ")
      << rights_field(position) << ' ' << (position.skipped ? square_name(*position.skipped) : "-")
      << ' ' << position.halfmove_clock << ' ' << position.fullmove_number;
  return fen.str();
}

std::string to_uci(const Position& position, const Move& move) {
  const bool takes_rook = move.kind == Kind::castling && position.chess960;
  std::string text = square_name(move.from) + square_name(takes_rook ? move.rook : move.to);
  if (move.kind == Kind::promotion) {
    text += move.promotion;
  }
  return text;
}

std::string square_name(int square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

}  // namespace reference
