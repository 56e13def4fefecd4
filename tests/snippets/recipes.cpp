// The recipes of docs/engine.md.

#include <algorithm>
#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("samples: recipes") {

using namespace chessrules;

namespace {

//! [exchange]
constexpr int worth[] = {100, 300, 300, 500, 900, 20'000};  // pawn to king

// What `side` gains by going on to capture on `square`, where a piece worth `prize` stands.
int recapture(const Board& board, Square square, Color side, Bitboard remaining, int prize) {
  const Bitboard attackers = board.attackers(square, remaining);
  for (const PieceType type : every_piece_type) {
    if (const Bitboard takers = attackers & board.pieces(side, type)) {
      remaining -= Bitboard(takers.first());
      return std::max(
          0, prize - recapture(board, square, opposite(side), remaining, worth[to_index(type)]));
    }
  }
  return 0;
}

// What `move` gains once the captures on its square end. Pins and promotions are left aside.
int exchange_gain(const Position& position, Move move) {
  const std::optional<Piece> victim = position.captured_piece(move);
  const Board after = position.after_unchecked(move).board();
  return (victim ? worth[to_index(victim->type)] : 0) -
         recapture(after, move.to(), opposite(position.side_to_move()), after.occupied(),
                   worth[to_index(position.moved_piece(move).type)]);
}

//! [exchange]

struct BookMove {
  Move move;
  std::uint64_t weight;
};

// `book` is the whole file: entries of 16 bytes, in the order of their keys.
std::vector<BookMove> book_moves(std::string_view book, const Position& position) {
  const auto field = [book](std::size_t entry, std::size_t start, std::size_t size) {
    std::uint64_t number = 0;
    for (const char byte : book.substr((16 * entry) + start, size))
      number = (number << 8U) | static_cast<unsigned char>(byte);
    return number;
  };
  const std::uint64_t key = polyglot_key(position);
  std::size_t entry = 0;
  for (std::size_t end = book.size() / 16; entry < end;) {
    const std::size_t middle = (entry + end) / 2;
    if (field(middle, 0, 8) < key) {
      entry = middle + 1;
    } else {
      end = middle;
    }
  }
  std::vector<BookMove> moves;
  for (; entry < book.size() / 16 && field(entry, 0, 8) == key; ++entry) {
    const std::uint64_t bits = field(entry, 8, 2);
    const auto type = static_cast<PieceType>(std::min<std::uint64_t>(bits >> 12U, 5));
    // A book has castling as the king taking its rook, which find_move() understands.
    const auto move =
        find_move(position, static_cast<Square>(bits / 64 % 64), static_cast<Square>(bits % 64),
                  type == PieceType::pawn ? std::nullopt : std::optional(type));
    if (move) moves.push_back({*move, field(entry, 10, 2)});
  }
  return moves;
}

// `probe` is Fathom's tb_probe_wdl(), or a function like it.
unsigned probe_tablebase(const auto& probe, const Position& position) {
  const auto bits = [&position](auto which) { return position.board().pieces(which).bits(); };
  using enum PieceType;
  return probe(bits(Color::white), bits(Color::black), bits(king), bits(queen), bits(rook),
               bits(bishop), bits(knight), bits(pawn),
               static_cast<unsigned>(position.halfmove_clock()),
               position.castling_rooks() ? 1U : 0U,  // No table has castling.
               static_cast<unsigned>(position.en_passant_square().value_or(Square::a1)),
               position.side_to_move() == Color::white);
}

std::string entry_of(std::uint64_t key, std::uint64_t move, std::uint64_t weight) {
  std::string bytes;
  for (const std::uint64_t word : {key, (move << 48U) | (weight << 32U)}) {
    for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(word >> shift);
  }
  return bytes;
}

}  // namespace

TEST_CASE("exchanges end as the Chess Programming Wiki's examples do") {
  const auto gain = [](const Position& position, const char* move) {
    return exchange_gain(position, parse_san(position, move).value());
  };
  CHECK(gain("1k1r4/1pp4p/p7/4p3/8/P5P1/1PP4P/2K1R3 w - - 0 1"_fen, "Rxe5") == 100);
  CHECK(gain("1k1r3q/1ppn3p/p4b2/4p3/8/P2N2P1/1PP1R1BP/2K1Q3 w - - 0 1"_fen, "Nxe5") == 100 - 300);
  // The king may not take back, since the second rook stands behind the first.
  CHECK(gain("4k3/4p3/8/8/8/8/4R3/K3R3 w - - 0 1"_fen, "Rxe7") == 100);
  // Taking en passant opens the file for the rook.
  CHECK(gain("4k3/8/8/3pP3/8/8/3r4/K7 w - d6 0 1"_fen, "exd6") == 0);
}

TEST_CASE("a book gives the legal moves that it has for a position") {
  const auto moves_in = [](const std::string& book, const Position& position) {
    std::string text;
    for (const BookMove& found : book_moves(book, position))
      text += to_san(position, found.move) + ' ' + std::to_string(found.weight) + ' ';
    return text;
  };
  constexpr std::uint64_t start = 0x463b96181691fc9c;
  const std::string book = entry_of(1, 0x031c, 9) + entry_of(start, 0x031c, 300) +
                           entry_of(start, 0x0324, 5) + entry_of(start, 0x0195, 2) +
                           entry_of(0x823c9b50fd114196, 0x0ca2, 1);
  CHECK(moves_in(book, {}) == "e4 300 Nf3 2 ");
  CHECK(moves_in(book, Position().after(*parse_uci(Position(), "e2e4"))) == "c5 1 ");
  const Position late = "8/P7/4k3/8/8/8/8/4K2R w K - 0 1"_fen;
  CHECK(moves_in(book, late).empty());
  const std::uint64_t key = polyglot_key(late);
  CHECK(moves_in(entry_of(key, 0x0107, 1) + entry_of(key, 0x1c38, 2), late) == "O-O 1 a8=N 2 ");
}

TEST_CASE("a prober gets its arguments in Fathom's order") {
  std::vector<std::uint64_t> given;
  const auto probe = [&given](auto... arguments) {
    given = {std::uint64_t{arguments}...};
    return 2U;
  };
  CHECK(probe_tablebase(probe, "k7/8/8/Pp6/8/8/8/KQRBN3 w - b6 0 1"_fen) == 2);
  CHECK(given == std::vector<std::uint64_t>{0x10000001f, 0x0100000200000000, 0x0100000000000001, 2,
                                            4, 8, 16, 0x300000000, 0, 0, 41, 1});
}

}  // TEST_SUITE("samples: recipes")
