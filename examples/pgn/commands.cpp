#include "commands.hpp"

#include "pass.hpp"

#include <chessrules/pgn.hpp>

#include <iostream>
#include <optional>

namespace pgn_example {
namespace {

using namespace chessrules;

// Goes into every variation, so that the commands refuse the same games.
class Checker : public GameVisitor {
 public:
  using GameVisitor::GameVisitor;

  std::uint64_t main_line_moves = 0;
  std::uint64_t variation_moves = 0;

  void move(const Position& /*before*/, Move /*played*/) override { count_move(); }

  void null_move(const Position& /*before*/) override { count_move(); }

  PgnStep begin_variation() override {
    ++depth_;
    return PgnStep::read;
  }

  void end_variation() override { --depth_; }

 protected:
  [[nodiscard]] bool in_main_line() const { return depth_ == 0; }

 private:
  void count_move() { ++(in_main_line() ? main_line_moves : variation_moves); }

  int depth_ = 0;
};

class FenLister : public Checker {
 public:
  FenLister(Pass& pass, const Settings& settings) : Checker(pass), settings_(&settings) {}

  std::string lines;  // None for a refused game.

  void move(const Position& before, Move /*played*/) override { null_move(before); }

  void null_move(const Position& before) override {
    if (settings_->all_positions && in_main_line()) add(before);
  }

  void end_game(const PgnGameEnd& end) override {
    Checker::end_game(end);
    add(end.position);
    if (end.refused) lines.clear();
  }

 private:
  void add(const Position& position) { lines.append(to_fen(position)) += '\n'; }

  const Settings* settings_;
};

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace

int check(const Settings& settings) {
  Pass pass(settings);
  std::uint64_t moves = 0;
  std::uint64_t variation_moves = 0;
  const int status =
      pass.visit(Checker(pass), [&](const Checker& game, const PgnGameReport& /*report*/) {
        moves += game.main_line_moves;
        variation_moves += game.variation_moves;
        return Flow::proceed;
      });
  std::cout << counted(pass.games(), "game") << ", " << counted(moves, "move");
  if (variation_moves > 0) std::cout << " and " << variation_moves << " in variations";
  std::cout << ", " << pass.errors() << " refused, " << counted(pass.warnings(), "warning") << '\n';
  return status;
}

int print_fens(const Settings& settings) {
  Pass pass(settings);
  return pass.visit(FenLister(pass, settings),
                    [&](const FenLister& game, const PgnGameReport& /*report*/) {
                      pass.output() << game.lines;
                      return Flow::proceed;
                    });
}

int format(const Settings& settings) {
  Pass pass(settings);
  const auto write = [&settings](const PgnGame& game) {
    return game.error ? "" : to_pgn(game, {.keep_line_breaks = settings.keep_line_breaks}).value();
  };
  return pass.transform(write, [&](const std::string& text, const PgnGameReport& /*report*/) {
    pass.output() << text;
    return Flow::proceed;
  });
}

}  // namespace pgn_example
