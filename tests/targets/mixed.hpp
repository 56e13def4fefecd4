#pragma once

// What two files built with different -m flags ask of each other.

#include <chessrules/perft.hpp>
#include <chessrules/rules.hpp>

#include <cstddef>
#include <cstdint>

struct Answers {
  chessrules::Position next;  // after the move asked about
  std::uint64_t hash = 0;
  std::uint64_t leaves = 0;
  std::size_t moves = 0;
  chessrules::Bitboard queen_attacks;

  bool operator==(const Answers&) const = default;
};

// Static, so that each file has a copy compiled with its own flags.
static Answers answers(const chessrules::Position& position, chessrules::Move move) {
  return {position.after(move), position.hash_after(move), chessrules::perft(position, 3),
          position.legal_moves().size(),
          chessrules::queen_attacks(move.to(), position.board().occupied())};
}

Answers tuned_answers(const chessrules::Position& position, chessrules::Move move);
std::uint64_t tuned_perft(int depth);
