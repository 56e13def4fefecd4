/// @file
/// What reading on several threads says of each game, and of the file.
#pragma once

#include "../../location.hpp"
#include "../../problem.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chessrules {

/// The facts of a game that are numbered from the start of its file, and so are known only in turn.
struct PgnGameReport {
  PgnGameLocation location{};          ///< Where the game stands.
  std::vector<PgnProblem> warnings{};  ///< What the reader dropped or repaired.
  std::optional<PgnProblem> error{};   ///< Why the reader refused the game.
  std::string text{};                  ///< Its bytes, if PgnOptions::keep_text asks for them.
};

/// What was found in a whole file.
struct PgnFileReport {
  std::uint64_t games = 0;  ///< Those handed over, refused ones too.
  bool is_utf8 = true;      ///< See PgnReader::is_utf8().
};

}  // namespace chessrules
