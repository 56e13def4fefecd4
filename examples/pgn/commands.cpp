#include "commands.hpp"

#include "../support/cli.hpp"
#include "../support/terminal.hpp"
#include "console.hpp"

#include <chessrules/pgn.hpp>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <optional>
#include <utility>

namespace pgn_example {
namespace {

using namespace chessrules;

constexpr std::pair<std::string_view, PieceLetters> letters_by_language[] = {
    {"english", PieceLetters{}},          {"dutch", PieceLetters::dutch()},
    {"french", PieceLetters::french()},   {"german", PieceLetters::german()},
    {"italian", PieceLetters::italian()}, {"russian", PieceLetters::russian()},
    {"spanish", PieceLetters::spanish()}};

// One pass over the files, which lists their problems and counts them.
class Pass {
 public:
  explicit Pass(const Settings& settings) : settings_(settings) {
    for (const auto& [language, letters] : letters_by_language) {
      if (language == settings.language) options_.san.letters = letters;
    }
  }

  // `take_game` deals with the reader's next game, or says that there is none.
  int run(const std::function<bool(PgnReader&)>& take_game) {
    for (const std::string& name : settings_.files) {
      std::ifstream file;
      if (name != "-" && !open(name, file)) continue;
      if (name == "-") console_.start_file(name, 0);
      PgnReader reader(name == "-" ? std::cin : file, options_);
      while (std::cout && take_game(reader)) console_.show_progress(++games_, reader.bytes_read());
      console_.hide_progress();
    }
    if (const std::uint64_t left_out = unlisted(errors_) + unlisted(warnings_); left_out > 0) {
      std::cerr << "Problems not listed: " << left_out << ". See --max-problems.\n";
    }
    if (!std::cout.flush()) return example::refuse("Cannot write to standard output.");
    return errors_ > 0 || unread_file_ ? example::exit_refused : example::exit_success;
  }

  void warn(const PgnProblem& problem) { list("warning", ++warnings_, problem); }

  void refuse(const PgnProblem& problem) { list("error", ++errors_, problem); }

  std::ostream& output() {
    if (output_on_terminal_) console_.hide_progress();
    return std::cout;
  }

  [[nodiscard]] std::uint64_t games() const { return games_; }

  [[nodiscard]] std::uint64_t errors() const { return errors_; }

  [[nodiscard]] std::uint64_t warnings() const { return warnings_; }

 private:
  bool open(const std::string& name, std::ifstream& file) {
    std::error_code failure;
    const bool folder = std::filesystem::is_directory(name, failure);
    if (!folder) file.open(name, std::ios::binary);
    if (!file.is_open()) {
      example::refuse("Cannot read " + name + ": " + std::strerror(folder ? EISDIR : errno) + ".");
      unread_file_ = true;
      return false;
    }
    const std::uintmax_t size = std::filesystem::file_size(name, failure);
    console_.start_file(name, failure ? 0 : size);
    return true;
  }

  void list(const std::string& kind, std::uint64_t count, const PgnProblem& problem) {
    if (count > settings_.max_problems) return;
    console_.list(problem.line, problem.column,
                  kind + ": game " + std::to_string(problem.game) + ": " + problem.cause.message());
  }

  [[nodiscard]] std::uint64_t unlisted(std::uint64_t count) const {
    return count > settings_.max_problems ? count - settings_.max_problems : 0;
  }

  const Settings& settings_;
  PgnOptions options_;
  Console console_;
  bool output_on_terminal_ = example::is_terminal(example::Stream::output);
  bool unread_file_ = false;
  std::uint64_t games_ = 0;
  std::uint64_t errors_ = 0;
  std::uint64_t warnings_ = 0;
};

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

std::vector<std::string> languages() {
  std::vector<std::string> names;
  for (const auto& entry : letters_by_language) names.emplace_back(entry.first);
  return names;
}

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
      pass.output() << to_pgn(*game).value();
    }
    return true;
  });
}

}  // namespace pgn_example
