#include <chessrules/notation.hpp>
#include <cstddef>
#include <string>
#include <string_view>

#include "../support/test.hpp"
#include "move_text.hpp"

TEST_SUITE("UCI") {

using namespace chessrules;
using namespace move_text;

TEST_CASE("UCI text is two squares and a promotion, and nothing else") {
  CHECK(shown(rich, parse_uci(rich, "b7a8n")) == "b7a8n");
  CHECK(shown(rich, parse_uci(rich, "b7b8Q")) == "b7b8q");
  const auto check_refused = [](std::string_view text, ErrorCode code, std::size_t offset) {
    INFO(text);
    const Result<Move> move = parse_uci(rich, text);
    REQUIRE_FALSE(move);
    CHECK(move.error().code() == code);
    CHECK(move.error().offset() == offset);
  };
  check_refused({}, ErrorCode::empty_text, 0);
  check_refused("0000", ErrorCode::null_move, 0);
  for (const char* text : {"e", "Nf3", "i5e6", "e9e6", "E5E6", " e5e6"}) {
    check_refused(text, ErrorCode::uci_syntax, 0);
  }
  for (const char* text : {"e5", "e5e", "e5-e6", "e5e0"})
    check_refused(text, ErrorCode::uci_syntax, 2);
  check_refused("e5e6+", ErrorCode::uci_syntax, 4);
  check_refused(std::string_view("e5e6\0", 5), ErrorCode::uci_syntax, 4);
  check_refused("b7b8qq", ErrorCode::uci_syntax, 5);
  CHECK(to_uci(start, Move{}) == "0000");
}

TEST_CASE("UCI castling is two squares in standard chess, and onto the rook in Chess960") {
  CHECK(shown(castles, parse_uci(castles, "e1g1")) == "e1g1");
  CHECK(shown(castles, parse_uci(castles, "e1h1")) == "e1g1");
  CHECK(shown(castles, parse_uci(castles, "e1a1")) == "e1c1");
  CHECK(to_uci(castles, parse_uci(castles, "e1c1").value(), {UciCastling::king_takes_rook}) ==
        "e1a1");
  const Position shuffled = "r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1"_fen;
  CHECK(shown(shuffled, parse_uci(shuffled, "e1h1")) == "e1h1");
  CHECK(shown(shuffled, parse_uci(shuffled, "e1g1")) == "e1h1");
  CHECK(shown(shuffled, parse_uci(shuffled, "O-O-O")) == "e1a1");
  CHECK_FALSE(parse_uci(castles, "O-O"));
  const Position beside = "4k3/8/8/8/8/8/8/5K1R w H - 0 1"_fen;
  CHECK(parse_uci(beside, "f1g1").value().kind() == MoveKind::normal);
  CHECK(parse_uci(beside, "f1h1").value().kind() == MoveKind::castling);
}

}  // TEST_SUITE("UCI")
