#pragma once

// What two files built with different -m flags ask of each other.

#include <chessrules/perft.hpp>
#include <chessrules/rules.hpp>

#include <cstdint>
#include <vector>

struct Answers {
  chessrules::Position next;  // after the move asked about
  std::uint64_t hash = 0;
  std::uint64_t leaves = 0;
  int count = 0;
  std::vector<chessrules::Move> moves;
  std::vector<chessrules::BasicMove<int>> quiet_moves;
  chessrules::Bitboard queen_attacks;

  bool operator==(const Answers&) const = default;
};

// Static, so that each file has a copy compiled with its own flags.
static Answers answers(const chessrules::Position& position, chessrules::Move move) {
  const auto moves = position.legal_moves();
  const auto quiet =
      position.legal_moves<chessrules::BasicMove<int>>({chessrules::MoveClass::quiet});
  return {position.after(move),
          position.hash_after(move),
          chessrules::perft(position, 3),
          position.count_legal_moves(),
          {moves.begin(), moves.end()},
          {quiet.begin(), quiet.end()},
          chessrules::queen_attacks(move.to(), position.board().occupied())};
}

Answers tuned_answers(const chessrules::Position& position, chessrules::Move move);
std::uint64_t tuned_perft(int depth);
