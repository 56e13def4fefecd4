#include "commands.hpp"

#include "pass.hpp"

#include <chessrules/pgn.hpp>

#include <iostream>
#include <optional>

namespace pgn_example {
namespace {

using namespace chessrules;

// Goes into every variation, so that all three commands refuse the same games.
class Checker : public PgnVisitor {
 public:
  explicit Checker(Pass& pass) : pass_(pass) {}

  std::uint64_t main_line_moves = 0;
  std::uint64_t variation_moves = 0;

  void move(const Position& before, Move /*played*/) override { null_move(before); }

  void null_move(const Position& before) override {
    ++(depth_ == 0 ? main_line_moves : variation_moves);
    if (depth_ == 0) leave(before);
  }

  PgnStep begin_variation() override {
    ++depth_;
    return PgnStep::read;
  }

  void end_variation() override { --depth_; }

  void warning(const PgnProblem& problem) override { pass_.warn(problem); }

  void error(const PgnProblem& problem) override { pass_.refuse(problem); }

 private:
  // Is called for each position of the main line but the last.
  virtual void leave(const Position& /*position*/) {}

  Pass& pass_;
  int depth_ = 0;
};

class FenPrinter : public Checker {
 public:
  FenPrinter(Pass& pass, const Settings& settings)
      : Checker(pass), pass_(pass), settings_(settings) {}

  void end_game(const PgnGameEnd& end) override {
    add(end.position);
    if (!end.refused) pass_.output() << lines_;
    lines_.clear();
  }

 private:
  void leave(const Position& position) override {
    if (settings_.all_positions) add(position);
  }

  void add(const Position& position) { lines_.append(to_fen(position)) += '\n'; }

  Pass& pass_;
  const Settings& settings_;
  std::string lines_;  // Held back until the game is known to be good.
};

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace

int check(const Settings& settings) {
  Pass pass(settings);
  Checker checker(pass);
  const int status = pass.run([&](PgnReader& reader) { return reader.read_game(checker); });
  std::cout << counted(pass.games(), "game") << ", " << counted(checker.main_line_moves, "move");
  if (checker.variation_moves > 0) {
    std::cout << " and " << checker.variation_moves << " in variations";
  }
  std::cout << ", " << pass.errors() << " refused, " << counted(pass.warnings(), "warning") << '\n';
  return status;
}

int print_fens(const Settings& settings) {
  Pass pass(settings);
  FenPrinter printer(pass, settings);
  return pass.run([&](PgnReader& reader) { return reader.read_game(printer); });
}

int format(const Settings& settings) {
  Pass pass(settings);
  return pass.run([&](PgnReader& reader) {
    const std::optional<PgnGame> game = reader.read_game();
    if (!game) return false;
    for (const PgnProblem& warning : game->warnings) pass.warn(warning);
    if (game->error) {
      pass.refuse(*game->error);
    } else {
      pass.output() << to_pgn(*game, {.keep_line_breaks = settings.keep_line_breaks}).value();
    }
    return true;
  });
}

}  // namespace pgn_example
