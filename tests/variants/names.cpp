#include <string>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("names of variants") {

TEST_CASE("each variant is read back from each of its names") {
  for (const ChessVariant variant : every_chess_variant) {
    CHECK(parse_variant(name(variant)).value() == variant);
    CHECK(parse_variant(pgn_variant_name(variant)).value() == variant);
    CHECK(parse_variant(uci_variant_name(variant)).value() == variant);
  }
}

TEST_CASE("other sites' spellings are read") {
  CHECK(parse_variant("3-Check").value() == three_check);
  CHECK(parse_variant("threeCheck").value() == three_check);
  CHECK(parse_variant(" KOTH ").value() == king_of_the_hill);
  CHECK(parse_variant("Atomic chess").value() == atomic);
  CHECK(parse_variant("Horde chess").value() == horde);
  CHECK(parse_variant("Three check chess").value() == three_check);
  CHECK(parse_variant("House").value() == crazyhouse);
  CHECK(parse_variant("Classical").value() == standard);
  CHECK(parse_variant("zh").value() == crazyhouse);
  CHECK(parse_variant("From Position").value() == standard);
}

TEST_CASE("a game with other rules is not taken for one of these") {
  for (const char* text : {"", "-", "losers", "bughouse", "hordes", "hord", "5check"}) {
    CHECK(parse_variant(text).error().code() == ErrorCode::unknown_variant);
  }
  const std::string message = parse_variant(std::string(1000, '\x1b')).error().message();
  CHECK(message.starts_with("\"\\x1b"));
  CHECK(message.ends_with("suicide and giveaway."));
}

TEST_CASE("each ending of a variant has a name and a sentence") {
  CHECK(describe({black, Termination::horde_destroyed}) ==
        "Black wins by capturing the whole horde.");
  CHECK(describe({std::nullopt, Termination::race_tied}) ==
        "The game is drawn because both kings reached the eighth rank.");
  CHECK(parse_termination("no_move_left").value() == Termination::no_move_left);
  CHECK(article(Termination::king_exploded).empty());
}

TEST_CASE("Chess960 is not taken for plain chess") {
  for (const char* text : {"chess960", "Chess 960", "Fischer Random", "fischerandom"}) {
    CHECK(parse_variant(text).error().message().find("chess960()") != std::string::npos);
  }
}

}  // TEST_SUITE("names of variants")
}  // namespace variant_rules
