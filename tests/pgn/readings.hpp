#pragma once

// What the reader makes of a text, as records and as calls of a visitor.

#include <chessrules/pgn.hpp>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "../support/test.hpp"
#include "games.hpp"

namespace games {

struct Case {
  std::string_view text;
  std::string_view expected;
};

// However the text is cut into pieces.
inline void check_cases(std::initializer_list<Case> cases, const PgnOptions& options = {}) {
  for (const Case& one : cases) {
    INFO(one.text);
    CHECK(outline(one.text, options) == one.expected);
    Pieces bytes(std::string(one.text), 1, 1);
    CHECK(outline(read_all(PgnReader(bytes.stream, options))) == one.expected);
  }
}

struct Log : PgnVisitor {
  PgnStep moves_step = PgnStep::read;
  std::string text;

  void begin_game(std::uint64_t number, std::uint64_t line) override {
    text += '#' + std::to_string(number) + '@' + std::to_string(line) + ' ';
  }

  PgnStep begin_moves(const Position& /*start*/) override { return moves_step; }

  void move(const Position& before, Move played) override {
    text += to_uci(before, played).str() + ' ';
  }

  void error(const PgnProblem& problem) override { text += brief(problem) + ' '; }

  void end_game(const PgnGameEnd& end) override {
    (text += name(end.result)) += end.refused ? "! " : " ";
  }
};

inline std::string visit_all(std::string_view text, PgnStep moves_step = PgnStep::read) {
  Log log;
  log.moves_step = moves_step;
  for (PgnReader reader(text); reader.read_game(log);) {
  }
  return log.text;
}

}  // namespace games
