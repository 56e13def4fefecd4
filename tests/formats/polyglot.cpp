#include <chessrules/notation.hpp>
#include <string>

#include "../support/test.hpp"

TEST_SUITE("Polyglot") {

using namespace chessrules;

static_assert(polyglot_key(Position{}) == 0x463b96181691fc9c);

TEST_CASE("Polyglot keys are the nine published ones") {
  const auto key_after = [](const std::string& moves) {
    Position position;
    for (const std::string& san : support::split(moves, ' ')) {
      if (!san.empty()) position.play(parse_san(position, san).value());
    }
    return polyglot_key(position);
  };
  CHECK(key_after("") == 0x463b96181691fc9c);
  CHECK(key_after("e4") == 0x823c9b50fd114196);
  CHECK(key_after("e4 d5") == 0x0756b94461c50fb0);
  CHECK(key_after("e4 d5 e5") == 0x662fafb965db29d4);
  CHECK(key_after("e4 d5 e5 f5") == 0x22a48b5a8e47ff78);
  CHECK(key_after("e4 d5 e5 f5 Ke2") == 0x652a607ca3f242c1);
  CHECK(key_after("e4 d5 e5 f5 Ke2 Kf7") == 0x00fdd303c946bdd9);
  CHECK(key_after("a4 b5 h4 b4 c4") == 0x3c8123ea7b067637);
  CHECK(key_after("a4 b5 h4 b4 c4 bxc3 Ra3") == 0x5c3f9b829b279560);
}

TEST_CASE("a Polyglot key counts a double step beside a pinned pawn") {
  const Position stepped = "8/8/8/K2pP2r/8/8/8/7k w - d6 0 2"_fen;
  const Position still = "8/8/8/K2pP2r/8/8/8/7k w - - 0 2"_fen;
  CHECK(stepped == still);
  CHECK(polyglot_key(stepped) != polyglot_key(still));
  CHECK(polyglot_key(Position::chess960(518).value()) == polyglot_key(Position{}));
}

TEST_CASE("a Polyglot key counts a Chess960 right by its side of the king") {
  const auto key_of_rights = [](const std::string& board, const char* rights) {
    return polyglot_key(parse_fen(board + rights).value()) ^
           polyglot_key(parse_fen(board + "-").value());
  };
  const std::string usual = "4k3/8/8/8/8/8/8/R3K2R w ";
  CHECK(key_of_rights("4k3/8/8/8/8/8/8/RKR5 w ", "C") == key_of_rights(usual, "K"));
  CHECK(key_of_rights("4k3/8/8/8/8/8/8/5RKR w ", "F") == key_of_rights(usual, "Q"));
}

}  // TEST_SUITE("Polyglot")
