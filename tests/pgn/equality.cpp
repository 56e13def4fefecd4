#include <chessrules/pgn.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

#include "../support/test.hpp"
#include "games.hpp"

TEST_SUITE("Comparing PGN records") {

using namespace games;

static_assert(std::equality_comparable<PgnGame> && std::equality_comparable<PgnLine> &&
              std::equality_comparable<PgnMove> && std::equality_comparable<PgnProblem>);

TEST_CASE("records that differ in any one thing are unequal") {
  const std::vector<std::string> texts = {"1. e4 *",
                                          "1. d4 *",
                                          "1. -- *",
                                          "1. e4 e5 *",
                                          "1. e4 1-0",
                                          "1. e4 $1 *",
                                          "1. e4 {a} *",
                                          "{a} 1. e4 *",
                                          "1. e4 (1. d4) *",
                                          "1. e4 (1. c4) *",
                                          "1. e4 (1. d4) {a} *",
                                          "1. e4 (1. d4 (1. c4)) *",
                                          "1. e4 (1. d4) (1. c4) *",
                                          "[A \"a\"] 1. e4 *",
                                          "1. e4",
                                          "1.  e4",
                                          "1. e4 e4 *",
                                          "1. e4 d4 *"};
  for (const std::string& one : texts) {
    for (const std::string& other : texts) {
      INFO(one, " | ", other);
      CHECK((read_all(one) == read_all(other)) == (one == other));
    }
  }
  CHECK(PgnGame{} != PgnGame{.start = "7k/8/8/8/8/8/8/K7 w - - 0 1"_fen});
}

TEST_CASE("moves compare with their variations, and problems with their causes") {
  const auto first_move = [](const char* text) { return read_all(text)[0].main_line.moves[0]; };
  CHECK(first_move("1. e4 (1. d4 d5) e5 *") == first_move("1. e4 (1. d4 d5) c5 *"));
  CHECK(first_move("1. e4 (1. d4 d5) *") != first_move("1. e4 (1. d4 f5) *"));
  const Error cause(ErrorCode::user_defined, "a");
  CHECK(PgnProblem{cause} == PgnProblem{cause});
  for (const PgnProblem& other :
       {PgnProblem{cause, 2}, PgnProblem{cause, 1, 2}, PgnProblem{cause, 1, 1, 2},
        PgnProblem{Error(ErrorCode::pinned, "a")}, PgnProblem{Error(ErrorCode::user_defined, "b")},
        PgnProblem{Error(ErrorCode::user_defined, "a", Bitboard::all())},
        PgnProblem{Error(ErrorCode::user_defined, "a", {}, 1)}}) {
    CHECK(PgnProblem{cause} != other);
  }
}

TEST_CASE("how a record was made does not count") {
  PgnGame built{.result = PgnResult::white_wins};
  built.main_line.moves.push_back({parse_san(Position(), "e4").value()});
  CHECK(built == read_all("1. e4 1-0")[0]);
}

TEST_CASE("the deepest variation is compared, with no recursion") {
  PgnLine line;
  PgnLine* deepest = &line;
  for (std::size_t depth = 0; depth < 200'000; ++depth) {
    deepest = &deepest->moves.emplace_back().variations.emplace_back();
  }
  const PgnLine copy = line;
  CHECK(line == copy);
  deepest->comments_after = {"a"};
  CHECK(line != copy);
}

}  // TEST_SUITE("Comparing PGN records")
