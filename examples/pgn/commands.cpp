#include "commands.hpp"

#include "pass.hpp"

#include <chessrules/pgn.hpp>

#include <iostream>
#include <optional>

namespace pgn_example {
namespace {

using namespace chessrules;

// Goes into every variation, so that the commands refuse the same games.
template <class Kind>
class Checker : public GameVisitor<Kind> {
 public:
  using GameVisitor<Kind>::GameVisitor;

  std::uint64_t main_line_moves = 0;
  std::uint64_t variation_moves = 0;

  void move(const typename Kind::Position& /*before*/, Move /*played*/) override { count_move(); }

  void null_move(const typename Kind::Position& /*before*/) override { count_move(); }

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

template <class Kind>
class FenLister : public Checker<Kind> {
 public:
  FenLister(Pass& pass, const Settings& settings) : Checker<Kind>(pass), settings_(&settings) {}

  std::string lines;  // None for a refused game.

  void move(const typename Kind::Position& before, Move /*played*/) override { null_move(before); }

  void null_move(const typename Kind::Position& before) override {
    if (settings_->all_positions && this->in_main_line()) add(before);
  }

  void end_game(const typename Kind::GameEnd& end) override {
    Checker<Kind>::end_game(end);
    add(end.position);
    if (end.refused) lines.clear();
  }

 private:
  void add(const typename Kind::Position& position) { lines.append(to_fen(position)) += '\n'; }

  const Settings* settings_;
};

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

template <class Kind>
int check_as(const Settings& settings) {
  Pass pass(settings);
  std::uint64_t moves = 0;
  std::uint64_t variation_moves = 0;
  const int status = pass.visit<Kind>(
      Checker<Kind>(pass), [&](const Checker<Kind>& game, const PgnGameReport& /*report*/) {
        moves += game.main_line_moves;
        variation_moves += game.variation_moves;
        return Flow::proceed;
      });
  std::cout << counted(pass.games(), "game") << ", " << counted(moves, "move");
  if (variation_moves > 0) std::cout << " and " << variation_moves << " in variations";
  std::cout << ", " << pass.errors() << " refused, " << counted(pass.warnings(), "warning") << '\n';
  return status;
}

template <class Kind>
int print_fens_as(const Settings& settings) {
  Pass pass(settings);
  return pass.visit<Kind>(FenLister<Kind>(pass, settings),
                          [&](const FenLister<Kind>& game, const PgnGameReport& /*report*/) {
                            pass.output() << game.lines;
                            return Flow::proceed;
                          });
}

template <class Kind>
int format_as(const Settings& settings) {
  Pass pass(settings);
  const auto write = [&settings](const typename Kind::Game& game) {
    return game.error ? "" : to_pgn(game, {.keep_line_breaks = settings.keep_line_breaks}).value();
  };
  return pass.transform<Kind>(write, [&](const std::string& text, const PgnGameReport& /*report*/) {
    pass.output() << text;
    return Flow::proceed;
  });
}

}  // namespace

int check(const Settings& settings) {
  return settings.variants ? check_as<Variants>(settings) : check_as<Chess>(settings);
}

int print_fens(const Settings& settings) {
  return settings.variants ? print_fens_as<Variants>(settings) : print_fens_as<Chess>(settings);
}

int format(const Settings& settings) {
  return settings.variants ? format_as<Variants>(settings) : format_as<Chess>(settings);
}

}  // namespace pgn_example
