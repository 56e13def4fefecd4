#include "reference_variants.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iterator>

namespace reference {
namespace {

std::size_t place(int square) { return static_cast<std::size_t>(square); }

std::size_t place(Side side) { return side == Side::white ? 0 : 1; }

int count(const Position& position, char piece) {
  return static_cast<int>(std::ranges::count(position.board, piece));
}

bool has_pieces(const Position& position, Side side) {
  return std::ranges::any_of(position.board,
                             [side](char piece) { return belongs_to(piece, side); });
}

bool has_king(const Position& position, Side side) {
  return count(position, piece_of(side, 'k')) > 0;
}

bool touch(int one, int two) {
  return (std::max)(std::abs(file_of(one) - file_of(two)), std::abs(rank_of(one) - rank_of(two))) ==
         1;
}

void explode(VariantPosition& position, int target) {
  for (int square = 0; square < 64; ++square) {
    const char piece = position.at(square);
    if (square != target && (!touch(square, target) || type_of(piece) == 'p')) continue;
    position.put(square, vacant);
    position.revoke_right(square);
  }
}

void keep_pockets(const VariantPosition& before, const Move& move, VariantPosition& next) {
  if (is_capture(before, move)) {
    const bool was_pawn = move.kind == Kind::en_passant || before.promoted[place(move.to)];
    next.pockets += piece_of(before.turn, was_pawn ? 'p' : type_of(before.at(move.to)));
    std::ranges::sort(next.pockets);
  }
  next.promoted[place(move.from)] = false;
  next.promoted[place(move.to)] = before.promoted[place(move.from)] || move.kind == Kind::promotion;
}

bool aims_to_lose(const VariantPosition& position) {
  return position.variant == "antichess" || position.variant == "suicide" ||
         position.variant == "giveaway";
}

// At first it is the one on the e-file, or else the first on its home rank.
int castling_king(const VariantPosition& position, Side side) {
  if (position.castling_kings) return (*position.castling_kings)[place(side)];
  for (const int file : {4, 0, 1, 2, 3, 5, 6, 7}) {
    const int square = square_at(file, home_rank(side));
    if (position.at(square) == piece_of(side, 'k')) return square;
  }
  return -1;
}

// A side's rights last until that king moves or is taken, whatever its other kings do.
void keep_rights(const VariantPosition& before, const Move& move, VariantPosition& next) {
  next.castling_kings = {castling_king(before, Side::white), castling_king(before, Side::black)};
  for (const Side side : {Side::white, Side::black}) {
    for (int file = 0; file < 8; ++file) {
      const int rook = square_at(file, home_rank(side));
      const auto stays = [&](int square) { return square != move.from && square != move.to; };
      next.rights[place(rook)] =
          before.has_right(rook) && stays(rook) && stays(castling_king(before, side));
    }
  }
}

std::vector<Move> candidates(const VariantPosition& position) {
  std::vector<Move> moves = pseudo_legal_moves(position);
  if (aims_to_lose(position)) {
    // Chess knows only one king, so for castling the others are shown to it as mere obstacles.
    std::erase_if(moves, [](const Move& move) { return move.kind == Kind::castling; });
    Position alone = static_cast<const Position&>(position);
    std::ranges::replace(alone.board, piece_of(position.turn, 'k'), piece_of(position.turn, 'n'));
    if (const int king = castling_king(position, position.turn); king >= 0)
      alone.put(king, piece_of(position.turn, 'k'));
    std::ranges::copy_if(pseudo_legal_moves(alone), std::back_inserter(moves),
                         [](const Move& move) { return move.kind == Kind::castling; });
  }
  for (Move move : std::vector<Move>(moves)) {
    if (aims_to_lose(position) && move.promotion == 'q') {
      move.promotion = 'k';
      moves.push_back(move);
    }
    if (position.variant == "horde" && position.at(move.from) == 'P' && rank_of(move.from) == 0 &&
        move.to == move.from + 8 && position.at(move.to + 8) == vacant) {
      moves.push_back({move.from, move.to + 8});
    }
  }
  for (const char type : {'p', 'n', 'b', 'r', 'q'}) {
    if (position.pockets.find(piece_of(position.turn, type)) == std::string::npos) continue;
    for (int square = type == 'p' ? 8 : 0; square < (type == 'p' ? 56 : 64); ++square) {
      if (position.at(square) == vacant) moves.push_back({square, square, Kind::normal, type});
    }
  }
  return moves;
}

// Walks the king a square at a time, from its own up to the one before its target.
bool walks_into_check(const VariantPosition& position, const Move& castling) {
  int square = castling.from;
  do {
    VariantPosition trial = position;
    trial.put(castling.from, vacant);
    trial.put(square, piece_of(position.turn, 'k'));
    if (in_check(trial, position.turn)) return true;
    square += castling.to > castling.from ? 1 : -1;
  } while (castling.to != castling.from && square != castling.to);
  return false;
}

bool is_allowed(const VariantPosition& position, const Move& move) {
  const Side us = position.turn;
  if (move.kind == Kind::castling && walks_into_check(position, move)) return false;
  const VariantPosition next = after(position, move);
  if (position.variant == "atomic" && !has_king(next, us)) return false;
  if (position.variant == "atomic" && !has_king(next, other(us))) return true;
  if (position.variant == "racing_kings" && in_check(next, other(us))) return false;
  return !in_check(next, us);
}

// The legal moves, had the variant no ending of its own.
std::vector<Move> allowed_moves(const VariantPosition& position) {
  std::vector<Move> moves = candidates(position);
  std::erase_if(moves, [&](const Move& move) { return !is_allowed(position, move); });
  const auto captures = [&](const Move& move) { return is_capture(position, move); };
  if (aims_to_lose(position) && std::ranges::any_of(moves, captures)) {
    std::erase_if(moves, [&](const Move& move) { return !captures(move); });
  }
  return moves;
}

std::optional<Ending> race_ending(const VariantPosition& position) {
  const bool white = rank_of(king_square(position, Side::white)) == 7;
  const bool black = rank_of(king_square(position, Side::black)) == 7;
  if (white && black) return Ending{std::nullopt, "race_tied"};
  if (black) return Ending{Side::black, "race_won"};
  if (!white) return std::nullopt;
  for (const Move& move : allowed_moves(position)) {
    if (position.at(move.from) == 'k' && rank_of(move.to) == 7) return std::nullopt;
  }
  return Ending{Side::white, "race_won"};
}

std::optional<Ending> own_ending(const VariantPosition& position) {
  const std::string& variant = position.variant;
  if (variant == "racing_kings") return race_ending(position);
  for (const Side side : {Side::white, Side::black}) {
    const int king = king_square(position, side);
    if (variant == "three_check" && position.checks_left[place(side)] == 0)
      return Ending{side, "third_check"};
    if (variant == "king_of_the_hill" && (king == 27 || king == 28 || king == 35 || king == 36)) {
      return Ending{side, "king_on_hill"};
    }
    if (variant == "horde" && !has_pieces(position, side))
      return Ending{other(side), "horde_destroyed"};
    if (aims_to_lose(position) && !has_pieces(position, side))
      return Ending{side, "no_pieces_left"};
    if (variant == "atomic" && !has_king(position, side))
      return Ending{other(side), "king_exploded"};
  }
  return std::nullopt;
}

}  // namespace

bool in_check(const VariantPosition& position, Side side) {
  if (aims_to_lose(position) || count(position, piece_of(side, 'k')) != 1) return false;
  if (position.variant == "atomic" && has_king(position, other(side)) &&
      touch(king_square(position, side), king_square(position, other(side)))) {
    return false;
  }
  return in_check(static_cast<const Position&>(position), side);
}

VariantPosition after(const VariantPosition& position, const Move& move) {
  VariantPosition next = position;
  Position& chess = next;
  if (is_drop(move)) {
    // The piece is put down, and then makes a move of no length.
    const char piece = piece_of(position.turn, move.promotion);
    next.pockets.erase(next.pockets.find(piece), 1);
    next.put(move.to, piece);
    chess = after(chess, move);
    return next;
  }
  chess = after(chess, move);
  if (aims_to_lose(position)) keep_rights(position, move, next);
  if (position.variant == "crazyhouse") keep_pockets(position, move, next);
  if (position.variant == "atomic" && is_capture(position, move)) explode(next, move.to);
  if (position.variant == "three_check" && in_check(next, next.turn))
    --next.checks_left[place(position.turn)];
  if (rank_of(move.from) == 0) next.skipped.reset();
  for (int file = 0; file < 8 && !has_king(next, next.turn); ++file) {
    next.revoke_right(square_at(file, home_rank(next.turn)));
  }
  return next;
}

std::vector<Move> legal_moves(const VariantPosition& position) {
  return own_ending(position) ? std::vector<Move>() : allowed_moves(position);
}

std::optional<Ending> ending(const VariantPosition& position) {
  if (std::optional<Ending> own = own_ending(position)) return own;
  if (!allowed_moves(position).empty()) return std::nullopt;
  if (position.variant == "suicide") {
    int lead = 0;
    for (const char piece : position.board)
      lead += piece == vacant ? 0 : side_of(piece) == Side::white ? 1 : -1;
    if (lead == 0) return Ending{std::nullopt, "stalemate"};
    return Ending{lead < 0 ? Side::white : Side::black, "fewer_pieces"};
  }
  if (aims_to_lose(position)) return Ending{position.turn, "no_move_left"};
  if (in_check(position, position.turn)) return Ending{other(position.turn), "checkmate"};
  return Ending{std::nullopt, "stalemate"};
}

VariantPosition from_fen(std::string_view variant, std::string_view fen) {
  VariantPosition position;
  position.variant = variant;
  const std::size_t gap = fen.find(' ');
  std::string plain;
  int square = 0;  // counted from a8, as FEN goes
  for (const char letter : fen.substr(0, gap)) {
    if (letter == '~') {
      position.promoted[place((square - 1) ^ 56)] = true;
    } else if (square < 64) {
      plain += letter;
      if (letter != '/') square += letter <= '8' ? letter - '0' : 1;
    } else if (letter != '/' && letter != '[' && letter != ']') {
      position.pockets += letter;
    }
  }
  std::ranges::sort(position.pockets);
  plain += fen.substr(gap);
  if (const std::size_t plus = plain.find('+'); plus != std::string::npos) {
    position.checks_left = {plain[plus - 1] - '0', plain[plus + 1] - '0'};
    plain.erase(plus - 2, 4);
  }
  static_cast<Position&>(position) = from_fen(plain);
  return position;
}

std::string describe(const VariantPosition& position) {
  std::string text = position.variant + ": " + to_fen(position) + " [" + position.pockets + "] " +
                     std::to_string(position.checks_left[0]) + '+' +
                     std::to_string(position.checks_left[1]);
  for (int square = 0; square < 64; ++square) {
    if (position.promoted[place(square)]) text += " ~" + square_name(square);
  }
  return text;
}

}  // namespace reference
