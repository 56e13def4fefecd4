// The program that each way of getting the library must be able to build.

#include <chessrules/chessrules.hpp>
#include <iostream>

int main() {
  std::cout << CHESSRULES_VERSION_STRING << ' ' << chessrules::Position{}.count_legal_moves()
            << '\n';
}
