#include "bridge.hpp"

#include <stdexcept>

namespace support {
namespace {

using namespace chessrules;

constexpr std::string_view letters = "pnbrqk";  // in PieceType's order

char letter_of(PieceType type) { return letters[static_cast<std::size_t>(type)]; }

Color color_of(reference::Side side) {
  return side == reference::Side::white ? Color::white : Color::black;
}

reference::Side side_of(Color color) {
  return color == Color::white ? reference::Side::white : reference::Side::black;
}

}  // namespace

Setup to_setup(const reference::Position& position) {
  Setup setup;
  for (const Square square : Bitboard::all()) {
    if (const char piece = position.at(static_cast<int>(square)); piece != reference::vacant) {
      const auto type = static_cast<PieceType>(letters.find(reference::type_of(piece)));
      setup.board.put({color_of(reference::side_of(piece)), type}, square);
    }
    if (position.has_right(static_cast<int>(square))) setup.castling_rooks |= Bitboard(square);
  }
  setup.side_to_move = color_of(position.turn);
  if (position.skipped) setup.en_passant_square = static_cast<Square>(*position.skipped);
  setup.halfmove_clock = position.halfmove_clock;
  setup.fullmove_number = position.fullmove_number;
  setup.chess960 = position.chess960;
  return setup;
}

Position to_library(const reference::Position& position) {
  return Position::from_setup(to_setup(position)).value();
}

Move to_library(const Position& position, const reference::Move& move) {
  for (const Move candidate : position.legal_moves()) {
    if (to_reference(position, candidate) == move) return candidate;
  }
  throw std::runtime_error(reference::to_uci(to_reference(position), move) + " is not listed in " +
                           describe(position));
}

reference::Position to_reference(const Position& position) {
  const Setup setup = position.to_setup();
  reference::Position plain;
  for (const Square square : setup.board.occupied()) {
    const Piece piece = setup.board.piece_at(square).value();
    plain.put(static_cast<int>(square),
              reference::piece_of(side_of(piece.color), letter_of(piece.type)));
  }
  for (const Square rook : setup.castling_rooks) plain.grant_right(static_cast<int>(rook));
  plain.turn = side_of(setup.side_to_move);
  if (setup.en_passant_square) plain.skipped = static_cast<int>(*setup.en_passant_square);
  plain.halfmove_clock = setup.halfmove_clock;
  plain.fullmove_number = setup.fullmove_number;
  plain.chess960 = setup.chess960;
  return plain;
}

reference::Move to_reference(const Position& position, Move move) {
  reference::Move plain{static_cast<int>(move.from()), static_cast<int>(move.to())};
  if (move.promotion()) plain.promotion = letter_of(*move.promotion());
  switch (move.kind()) {
    case MoveKind::normal: break;
    case MoveKind::promotion: plain.kind = reference::Kind::promotion; break;
    case MoveKind::en_passant: plain.kind = reference::Kind::en_passant; break;
    case MoveKind::castling: {
      const auto side =
          file_of(move.to()) == File::g ? CastlingSide::kingside : CastlingSide::queenside;
      plain.kind = reference::Kind::castling;
      plain.rook = static_cast<int>(position.castling_rook(position.side_to_move(), side).value());
    }
  }
  return plain;
}

Position position_from(std::string_view fen) { return to_library(reference::from_fen(fen)); }

std::string describe(const Position& position) { return reference::to_fen(to_reference(position)); }

std::vector<Position> random_positions(std::uint64_t seed, int count, Theme theme) {
  Random random(seed);
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    positions.push_back(to_library(random_position(random, theme)));
  }
  return positions;
}

std::vector<Position> random_positions(std::uint64_t seed, int count) {
  Random random(seed);
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    const Theme theme = all_themes[positions.size() % all_themes.size()];
    positions.push_back(to_library(random_position(random, theme)));
  }
  return positions;
}

std::vector<Move> random_game(Random& random, const Position& start, int max_plies) {
  std::vector<Move> game;
  Position position = start;
  for (const reference::Move& move : random_game(random, to_reference(start), max_plies)) {
    game.push_back(to_library(position, move));
    position.play(game.back());
  }
  return game;
}

}  // namespace support
