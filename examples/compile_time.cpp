// The rules in constant expressions. The compiler replays a game and solves a problem, so a wrong
// move below is a compile error, and the program only prints what is already known.

#include <chessrules/notation.hpp>
#include <initializer_list>
#include <iostream>
#include <optional>
#include <string_view>

namespace {

using namespace chessrules;

constexpr Position replay(std::initializer_list<std::string_view> moves) {
  Position position;
  for (const std::string_view san : moves) position.play(parse_san(position, san).value());
  return position;
}

// Legall's mate.
constexpr Position legall = replay(
    {"e4", "e5", "Nf3", "d6", "Bc4", "Bg4", "Nc3", "g6", "Nxe5", "Bxd1", "Bxf7+", "Ke7", "Nd5#"});
constexpr FenString legall_fen = to_fen(legall);
static_assert(legall.is_checkmate());
static_assert(legall_fen == "rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 2 7");

// A refusal is a constant too.
static_assert(parse_san(replay({"d4", "e6", "Nc3", "Bb4"}), "Ne4").error().article() == "3.9");

// A visitor needs no list, which saves many of the steps that a compiler allows.
template <class Test>
constexpr std::optional<Move> first_move(const Position& position, Test passes) {
  std::optional<Move> found;
  position.for_each_legal_move([&](Move move) {
    if (!passes(position.after_unchecked(move))) return Flow::proceed;
    found = move;
    return Flow::stop;
  });
  return found;
}

constexpr bool has_no_mate_in_one(const Position& position) {
  return !first_move(position, [](const Position& next) { return next.is_checkmate(); });
}

constexpr std::optional<Move> mate_in_two(const Position& position) {
  return first_move(position, [](const Position& next) {
    return !first_move(next, has_no_mate_in_one) && !next.is_stalemate();
  });
}

// A problem attributed to Paul Morphy.
constexpr std::string_view problem_fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
constexpr Position problem = parse_fen(problem_fen).value();
constexpr MoveString key_move = to_san(problem, mate_in_two(problem).value());
static_assert(key_move == "Ra6");

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) {
    const bool help = std::string_view(argv[1]) == "--help" || std::string_view(argv[1]) == "-h";
    (help ? std::cout : std::cerr) << "Usage: compile_time\n"
                                      "Prints what the compiler worked out. It has no options.\n";
    return help ? 0 : 2;
  }
  std::cout << "Legall's mate ends in " << legall_fen << '\n'
            << "The mate in two from " << problem_fen << " starts with " << key_move << '\n';
  return std::cout.flush() ? 0 : 1;
}
