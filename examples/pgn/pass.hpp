#pragma once

// One pass over the files, which lists their problems and counts them.

#include "commands.hpp"
#include "console.hpp"

#include <chessrules/pgn.hpp>

#include <cstdint>
#include <fstream>
#include <functional>
#include <iosfwd>
#include <string>

namespace pgn_example {

class Pass {
 public:
  /// Deals with the reader's next game, or says that there is none.
  using TakeGame = std::function<bool(chessrules::PgnReader&)>;

  explicit Pass(const Settings& settings);

  /// Returns the program's exit code.
  int run(const TakeGame& take_game);

  void warn(const chessrules::PgnProblem& problem) { list("warning", ++warnings_, problem); }

  void refuse(const chessrules::PgnProblem& problem) { list("error", ++errors_, problem); }

  std::ostream& output();

  [[nodiscard]] std::uint64_t games() const { return games_; }

  [[nodiscard]] std::uint64_t errors() const { return errors_; }

  [[nodiscard]] std::uint64_t warnings() const { return warnings_; }

 private:
  bool open_rejects();
  bool open(const std::string& name, std::ifstream& file);
  void read_recoded(const std::string& name, std::istream& file, const TakeGame& take_game);
  void read(std::istream& file, const chessrules::PgnOptions& options, const TakeGame& take_game);
  void list(const std::string& kind, std::uint64_t count, const chessrules::PgnProblem& problem);
  [[nodiscard]] std::uint64_t unlisted(std::uint64_t count) const;

  const Settings& settings_;
  chessrules::PgnOptions options_;
  std::ofstream rejects_;
  Console console_;
  bool output_on_terminal_;
  bool unread_file_ = false;
  std::uint64_t games_ = 0;
  std::uint64_t errors_ = 0;
  std::uint64_t warnings_ = 0;
};

}  // namespace pgn_example
