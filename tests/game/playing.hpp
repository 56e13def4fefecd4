#pragma once

// Games set up from a FEN and a line of moves.

#include <chessrules/game.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../support/test.hpp"

namespace playing {

using namespace chessrules;

inline constexpr std::string_view start_fen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr std::string_view there_and_back = "Nf3 Nf6 Ng1 Ng8";
inline constexpr GameOptions regardless{.automatic_draws = false};

inline void play(Game& game, std::string_view moves, int times = 1) {
  for (int round = 0; round < times; ++round) {
    for (const std::string& move : support::split(moves, ' ')) {
      if (!move.empty()) game.play(move).value();
    }
  }
}

inline Game game_from(std::string_view fen, std::string_view moves = "", GameOptions options = {}) {
  Game game(parse_fen(fen).value(), options);
  play(game, moves);
  return game;
}

inline Game game_after(std::string_view moves) { return game_from(start_fen, moves); }

inline Move move_in(const Game& game, std::string_view san) {
  return parse_san(game.position(), san).value();
}

inline Outcome drawn_by(Termination termination) { return {std::nullopt, termination}; }

// All that can be seen of a game.
inline std::string state_of(const Game& game) {
  std::string state = to_fen(game.position()).str() + ' ' + std::to_string(game.repetitions());
  for (const Move move : game.moves()) state += ' ' + std::to_string(move.bits());
  return game.outcome() ? state + describe(*game.outcome()) : state;
}

template <class T>
bool refused(const Result<T>& result, ErrorCode code) {
  return !result && result.error().code() == code;
}

}  // namespace playing
