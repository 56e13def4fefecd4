// A program written against 1.0, which has supplied for itself what 1.0 lacked. Whatever a later
// version adds, it must compile, and its own functions must be the ones that are called. So they
// give answers that the library would not.
//
// It has a folder of its own, so that check_names.py does not take its names for the library's.

#include <cstdint>

// Declared ahead, as a header does to save an include. None of these may become an alias.
namespace chessrules {
class Bitboard;
class EpdReader;
class Error;
class Game;
class PgnReader;
class PgnVisitor;
class Undo;
struct GameOptions;
struct Outcome;
struct PgnGame;
struct PgnGameEnd;
struct Piece;
struct Setup;
enum class Color : std::uint8_t;
enum class Square : std::uint8_t;
template <class Note>
class BasicMove;
template <class Tracker>
class BasicPosition;
}  // namespace chessrules

#include <algorithm>
#include <array>
#include <chessrules/chessrules.hpp>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <unordered_set>
#include <version>

#if __has_include(<fmt/core.h>)
#define FMT_HEADER_ONLY
#include <fmt/core.h>
#endif
#ifdef __cpp_lib_format
#include <format>
#endif

#include "../../support/test.hpp"

using namespace chessrules;

// Put where std::sort and a test framework can find them.
namespace chessrules {

bool operator<(Move one, Move other) { return name(one.to()) > name(other.to()); }

std::ostream& operator<<(std::ostream& out, Square square) { return out << '@' << name(square); }

std::ostream& operator<<(std::ostream& out, const Piece& piece) {
  return out << name(piece.type) << '/' << name(piece.color);
}

}  // namespace chessrules

std::ostream& operator<<(std::ostream& out, Move move) {
  return out << move.from() << '>' << move.to();
}

std::ostream& operator<<(std::ostream& out, const Position& position) {
  return out << position.count_legal_moves() << " moves";
}

std::ostream& operator<<(std::ostream& out, Bitboard set) {
  return out << set.size() << " squares";
}

std::ostream& operator<<(std::ostream& out, Color color) { return out << static_cast<int>(color); }

template <std::size_t N>
std::string operator+(const std::string& text, const FixedString<N>& more) {
  return text + '_' + more.str();
}

std::string operator+(const MoveString& text, const char* more) { return text.str() + '_' + more; }

Square& operator++(Square& square) {
  return square = static_cast<Square>((static_cast<int>(square) + 1) % 64);
}

Square operator+(Square square, int step) {
  return static_cast<Square>(static_cast<int>(square) + step);
}

// By whole ranks.
Bitboard operator<<(Bitboard set, int ranks) { return Bitboard(set.bits() << (8 * ranks)); }

Bitboard operator>>(Bitboard set, int ranks) { return Bitboard(set.bits() >> (8 * ranks)); }

bool operator!(Bitboard set) { return set.empty(); }

Color operator!(Color color) { return opposite(color); }

constexpr std::array colors = {Color::black, Color::white};
constexpr std::array piece_types = {PieceType::king, PieceType::queen};
constexpr Bitboard squares = Bitboard::all();

enum class Variant { standard, chess960 };

enum Direction { north = 8, south = -8, east = 1, west = -1 };

struct Node {
  Position position;
  Variant variant = Variant::standard;
};

// From a8, as a board is drawn.
int index(Square square) { return static_cast<int>(square) ^ 56; }

int to_index(Square square) { return index(square); }

int to_index(Color color) { return color == Color::white ? 1 : 0; }

int to_index(PieceType type) { return static_cast<int>(type) + 1; }

PieceType moved_piece(const Position& position, Move move) {
  return position.board().piece_at(move.from())->type;
}

bool captured_piece(const Position& position, Move move) {
  return position.board().piece_at(move.to()).has_value();
}

// In a rook's steps, not a king's.
int distance(Square one, Square other) {
  return std::abs((index(one) % 8) - (index(other) % 8)) +
         std::abs((index(one) / 8) - (index(other) / 8));
}

// Half a turn of the board.
Square flip(Square square) { return static_cast<Square>(63 - static_cast<int>(square)); }

Bitboard flip(Bitboard set) {
  Bitboard turned;
  for (const Square square : set) turned |= Bitboard(flip(square));
  return turned;
}

Bitboard shift(Bitboard set, Direction direction) {
  return direction == north ? set << 1 : set >> 1;
}

std::string to_fen(const Setup& setup) {
  return "setup of " + std::to_string(setup.board.occupied().size());
}

template <>
struct std::hash<Bitboard> {
  std::size_t operator()(Bitboard set) const { return static_cast<std::size_t>(set.size()); }
};

template <>
struct std::hash<Piece> {
  std::size_t operator()(Piece piece) const { return name(piece.type).size(); }
};

template <std::size_t N>
struct std::hash<FixedString<N>> {
  std::size_t operator()(const FixedString<N>& text) const { return text.size(); }
};

template <>
struct std::less<Move> {
  bool operator()(Move one, Move other) const { return one.from() > other.from(); }
};

template <>
struct std::less<Position> {
  bool operator()(const Position& one, const Position& other) const {
    return one.fullmove_number() < other.fullmove_number();
  }
};

// Serves fmt and std::format alike: it writes what the program's own operator<< does.
struct StreamFormatter {
  constexpr auto parse(auto& context) { return context.begin(); }

  auto format(const auto& value, auto& context) const {
    std::ostringstream text;
    text << value;
    const std::string letters = text.str();
    return std::copy(letters.begin(), letters.end(), context.out());
  }
};

#ifdef FMT_VERSION
template <>
struct fmt::formatter<Square> : StreamFormatter {};

template <>
struct fmt::formatter<Move> : StreamFormatter {};

template <>
struct fmt::formatter<Position> : StreamFormatter {};
#endif

#ifdef __cpp_lib_format
template <>
struct std::formatter<Square> : StreamFormatter {};

template <>
struct std::formatter<Move> : StreamFormatter {};

template <>
struct std::formatter<Position> : StreamFormatter {};
#endif

// Members that are named like hooks, and are the program's own business.
struct Bystander {
  int* stray_calls;

  void begin_move(const auto&... /*anything*/) const { ++*stray_calls; }

  void end_move(const auto&... /*anything*/) const { ++*stray_calls; }

  void begin_undo(const auto&... /*anything*/) const { ++*stray_calls; }

  void undo_move(const auto&... /*anything*/) const { ++*stray_calls; }

  void undo(const auto&... /*anything*/) const { ++*stray_calls; }

  void push(const auto&... /*anything*/) const { ++*stray_calls; }

  void pop(const auto&... /*anything*/) const { ++*stray_calls; }

  void drop(const auto&... /*anything*/) const { ++*stray_calls; }
};

struct OccupancyTracker : Bystander {
  Bitboard occupied{};

  void put(Piece /*piece*/, Square square) { occupied |= Bitboard(square); }

  void remove(Piece /*piece*/, Square square) { occupied -= Bitboard(square); }
};

struct MoveCounter : Bystander {
  int* moves;

  void operator()(Move /*move*/) const { ++*moves; }
};

struct PlyCounter : PgnVisitor, Bystander {
  int plies = 0;

  explicit PlyCounter(int& calls) : Bystander{&calls} {}

  void move(const Position& /*before*/, Move /*played*/) override { ++plies; }
};

// Written to the derived stream, which a template of the library's might match better.
template <class T>
std::string printed(const T& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

Move opening(std::string_view san) { return parse_san(Position(), san).value(); }

TEST_CASE("a program's own stream operators are the ones that print") {
  CHECK(printed(Square::e4) == "@e4");
  CHECK(printed(Color::black) == "1");
  CHECK(printed(Piece{Color::black, PieceType::rook}) == "rook/black");
  CHECK(printed(opening("e4")) == "@e2>@e4");
  CHECK(printed(Position()) == "20 moves");
  CHECK(printed(Bitboard(File::a)) == "8 squares");
}

TEST_CASE("they also print a move with a note and a position with a tracker") {
  int stray_calls = 0;
  CHECK(printed(BasicMove<int>(opening("e4"), 7)) == "@e2>@e4");
  CHECK(printed(BasicPosition<OccupancyTracker>(Position(), {{&stray_calls}})) == "20 moves");
}

TEST_CASE("a program's own order on moves is the one that sorts") {
  std::array moves = {opening("a4"), opening("h3"), opening("Nf3")};
  std::sort(moves.begin(), moves.end());
  CHECK(printed(moves[0]) + printed(moves[1]) + printed(moves[2]) == "@h2>@h3@g1>@f3@a2>@a4");
  const bool h3_first = BasicMove<int>(moves[0], 0) < BasicMove<int>(moves[2], 0);
  CHECK(h3_first);
}

TEST_CASE("a program's own arithmetic on text, squares and bitboards is kept") {
  const MoveString uci = to_uci(Position(), opening("e4"));
  const std::string command = "bestmove";
  CHECK(command + uci == "bestmove_e2e4");
  CHECK(std::string("bestmove") + to_uci(Position(), opening("d4")) == "bestmove_d2d4");
  CHECK(uci + "ponder" == "e2e4_ponder");

  Square square = Square::h8;
  CHECK(name(++square) == "a1");
  CHECK(name(Square::e2 + north) == "e3");
  CHECK((Bitboard(Square::e2) << 2).bits() == Bitboard(Square::e4).bits());
  CHECK((Bitboard(Square::e2) >> 1).bits() == Bitboard(Square::e1).bits());
  const bool none = !Bitboard();
  CHECK(none);
  CHECK(name(!Color::white) == "black");
}

TEST_CASE("a program's own names and helpers are not ambiguous") {
  const Node node;
  CHECK(node.variant == Variant::standard);
  CHECK(name(colors[0]) == "black");
  CHECK(piece_types.size() == 2);
  CHECK(squares.size() == 64);
  CHECK(index(Square::a8) == 0);
  CHECK(to_index(Square::a1) == 56);
  CHECK(to_index(Color::white) == 1);
  CHECK(to_index(PieceType::pawn) == 1);
  CHECK(name(moved_piece(node.position, opening("Nf3"))) == "knight");
  CHECK_FALSE(captured_piece(node.position, opening("Nf3")));
  CHECK(distance(Square::a1, Square::h8) == 14);
  CHECK(name(flip(Square::b1)) == "g8");
  CHECK(name(flip(Bitboard(Square::b1)).first()) == "g8");
  CHECK(name(shift(Bitboard(Square::b1), north).first()) == "b2");
  CHECK(to_fen(node.position.to_setup()) == "setup of 32");
}

TEST_CASE("a program's own specialisations are the ones that are used") {
  CHECK(std::hash<Bitboard>()(Bitboard(Rank::first)) == 8);
  CHECK(std::hash<Piece>()({Color::white, PieceType::queen}) == 5);
  CHECK(std::hash<MoveString>()(to_san(Position(), opening("Nf3"))) == 3);
  CHECK(std::unordered_set<Bitboard>{Bitboard::dark(), Bitboard::light()}.size() == 2);
  CHECK(std::set<Move>{opening("e3"), opening("e4")}.size() == 1);
  CHECK(std::set<Position>{Position(), Position().after(opening("e4"))}.size() == 1);
#ifdef FMT_VERSION
  CHECK(fmt::format("{} {} {}", Square::e4, opening("e4"), Position()) == "@e4 @e2>@e4 20 moves");
#endif
#ifdef __cpp_lib_format
  CHECK(std::format("{} {} {}", Square::e4, opening("e4"), Position()) == "@e4 @e2>@e4 20 moves");
#endif
}

TEST_CASE("empty braces still mean the start position, or the default options") {
  constexpr std::string_view start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  CHECK(chessrules::to_fen({}) == start);
  CHECK(chessrules::to_fen({}, {}) == start);
  CHECK(parse_fen(start, {}).has_value());
  CHECK(parse_fen({}, {}).error().code() == ErrorCode::empty_text);
  CHECK(to_uci({}, parse_san({}, "Nf3", {}).value(), {}) == "g1f3");
  CHECK(to_san({}, parse_uci({}, "g1f3").value(), {}) == "Nf3");
  CHECK(find_move({}, Square::e2, Square::e4, {}).has_value());
  CHECK(perft({}, 2) == 400);
  CHECK(Game({}, {}).position().count_legal_moves() == 20);
}

TEST_CASE("a tracker is called for pieces alone, on undo too, whatever other members it has") {
  int stray_calls = 0;
  BasicPosition<OccupancyTracker> position(Position(), {{&stray_calls}});
  const Bitboard at_start = position.board().occupied();
  const Undo token = position.play(opening("e4"));
  CHECK((position.board().tracker().occupied ^ at_start).bits() ==
        Bitboard(Square::e2, Square::e4).bits());
  position.undo(token);
  CHECK(position.board().tracker().occupied.bits() == at_start.bits());
  CHECK(position.after(opening("d4")).board().tracker().occupied.contains(Square::d4));
  CHECK(stray_calls == 0);
}

TEST_CASE("a visitor is called as before, whatever other members it has") {
  int stray_calls = 0;
  int moves = 0;
  Position().for_each_legal_move(MoveCounter{{&stray_calls}, &moves});
  CHECK(moves == 20);

  PlyCounter counter(stray_calls);
  PgnReader reader(std::string_view("1. e4 e5 (1... c5) 2. Nf3 *"));
  CHECK(reader.read_game(counter));
  CHECK(counter.plies == 3);
  CHECK(stray_calls == 0);
}
