#include <chessrules/game.hpp>
#include <iostream>

int main() {
  chessrules::Game game;
  for (const char* move : {"d4", "e6", "Nc3", "Bb4", "Ne4"}) {
    if (const auto played = game.play(move); !played) std::cout << played.error().message() << '\n';
  }
  std::cout << chessrules::to_fen(game.position()) << '\n';
}
