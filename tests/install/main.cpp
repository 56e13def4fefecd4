// The program that each way of getting the library must be able to build.

#ifdef AMALGAMATED
#include "chessrules.hpp"
#else
#include <chessrules/chessrules.hpp>
#endif

#include <iostream>

int main() {
  std::cout << CHESSRULES_VERSION_STRING << ' ' << chessrules::perft(chessrules::Position{}, 4)
            << '\n';
}
