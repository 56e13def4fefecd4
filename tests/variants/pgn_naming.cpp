// The ways in which a PGN game says which game it is.

#include <string>
#include <string_view>
#include <utility>

#include "text.hpp"

TEST_SUITE("variants: naming in PGN") {

using namespace variant_text;

namespace {

std::string tag_line(std::string_view tag_name, std::string_view value) {
  return std::string("[").append(tag_name).append(" \"").append(value).append("\"]\n");
}

// The variant that the game is read as, or why it is refused.
template <class Reader = VariantPgnReader>
std::string read_as(const std::string& tags, ChessVariant option = standard) {
  const auto game = Reader(tags + "*", {.variant = option}).read_game().value();
  return std::string(game.error ? name(game.error->cause.code()) : name(game.start.variant()));
}

std::string written_tag(const std::string& tags) {
  const std::string text = to_pgn(VariantPgnReader(tags + "*").read_game().value()).value();
  return std::string(VariantPgnReader(text).read_game().value().tag("Variant").value_or("none"));
}

}  // namespace

TEST_CASE("FICS's Event tag names the game, and no other event does") {
  for (const auto& [event, game] : {std::pair{"FICS rated atomic game", "atomic"},
                                    {"FICS unrated suicide game", "suicide"},
                                    {"FICS rated crazyhouse game", "crazyhouse"},
                                    {"FICS rated losers game", "unsupported_variant"},
                                    {"FICS unrated bughouse game", "unsupported_variant"},
                                    {"FICS rated wild/0 game", "unsupported_variant"}}) {
    CHECK(read_as(tag_line("Event", event)) == game);
    CHECK(read_as<PgnReader>(tag_line("Event", event)) == "unsupported_variant");
  }
  for (const char* event :
       {"FICS rated blitz game", "FICS rated standard game", "FICS rated wild/5 game",
        "Atomic Open", "FICS rated atomic game 2", "FICS rated team atomic game",
        "Not a FICS rated losers game", "FICS rated game"}) {
    CHECK(read_as(tag_line("Event", event)) == "standard");
    CHECK(read_as<PgnReader>(tag_line("Event", event)) == "standard");
  }
  const Error losers = PgnReader(tag_line("Event", "FICS rated losers game") + "*")
                           .read_game()
                           .value()
                           .error.value()
                           .cause;
  CHECK(losers.message().find("\"losers\"") != std::string::npos);
  CHECK_FALSE(losers.suggests(Remedy::variant_reader));
}

TEST_CASE("a FEN's pockets or checks name the game") {
  for (const auto& [fen, game] : {std::pair{"6k1/8/8/8/8/8/8/R3K3[n] w - - 0 1", "crazyhouse"},
                                  {"6k1/8/8/8/8/8/8/R3K3[] w - - 0 1", "crazyhouse"},
                                  {"6k1/8/8/8/8/8/8/R3K3/Nq w - - 0 1", "crazyhouse"},
                                  {"6k1/8/8/8/8/8/8/R3K3 w - - 0 1 QNrp", "crazyhouse"},
                                  {"6k1/8/8/8/8/8/8/R3K3 w - - 1+3 0 1", "three_check"},
                                  {"6k1/8/8/8/8/8/8/R3K3 w - - 0 1 +0+0", "three_check"}}) {
    for (const std::string& other :
         {std::string(), tag_line("Variant", "From Position"), tag_line("Variant", "Chess960")}) {
      CHECK(read_as(other + tag_line("FEN", fen), atomic) == game);
      CHECK(read_as<PgnReader>(other + tag_line("FEN", fen)) == "unsupported_variant");
    }
  }
  for (const char* other : {"Standard", "Atomic"}) {
    CHECK(read_as(tag_line("Variant", other) +
                  tag_line("FEN", "6k1/8/8/8/8/8/8/R3K3[n] w - - 0 1")) == "conflicting_tags");
  }
  CHECK(read_as(tag_line("FEN", "6k1/8/8/8/8/8/8/R3K3/ w - - 0 1")) == "standard");
}

TEST_CASE("Chess.com's FEN has the pockets last") {
  constexpr std::string_view fen = "6k1/8/8/8/8/8/8/R3K3 w - - 0 22 QNrp";
  CHECK(to_fen(parse_fen(crazyhouse, fen).value()) == "6k1/8/8/8/8/8/8/R3K3[QNrp] w - - 0 22");
  CHECK(parse_fen(crazyhouse, fen, {Strictness::strict}).error().code() ==
        ErrorCode::fen_not_standard);
  CHECK(parse_fen(atomic, fen).error().code() == ErrorCode::fen_trailing_text);
  CHECK_FALSE(parse_fen(crazyhouse, "6k1/8/8/8/8/8/8/R3K3[b] w - - 0 22 Q"));
}

TEST_CASE("the option names the game only where the file does not") {
  CHECK(read_as("", atomic) == "atomic");
  CHECK(read_as(tag_line("Variant", "?"), atomic) == "atomic");
  CHECK(read_as(tag_line("Variant", "Standard"), atomic) == "standard");
  CHECK(read_as(tag_line("Event", "FICS rated blitz game"), atomic) == "standard");
  CHECK(read_as(tag_line("Event", "FICS rated suicide game"), atomic) == "suicide");
  CHECK(read_as<PgnReader>("", atomic) == "unsupported_variant");
}

TEST_CASE("a right Variant tag is written back as it was") {
  for (const char* spelling : {"3check", "kingofthehill", "racingkings", "Three-check", "suicide",
                               "nocastle", "normal", "fischerandom", "wild/fr"}) {
    CHECK(written_tag(tag_line("Variant", spelling)) == spelling);
  }
  CHECK(written_tag(tag_line("Variant", "Antichess960")) == "Antichess");
  CHECK(written_tag(tag_line("Variant", "Racingkings960")) == "Racing Kings");
  CHECK(written_tag(tag_line("Event", "FICS rated atomic game")) == "Atomic");
  CHECK(written_tag(tag_line("Event", "FICS rated blitz game")) == "none");
}

TEST_CASE("chess stays chess, whatever event it is given") {
  PgnGame game;
  game.set_tag("Event", "FICS rated atomic game");
  CHECK(read_as<PgnReader>(to_pgn(game).value()) == "standard");
}

TEST_CASE("a saved game keeps Chess960 with no castling right") {
  const VariantPosition start =
      parse_fen(atomic, "6k1/8/8/8/8/8/8/R3K3 w - - 0 1", {.chess960 = true}).value();
  CHECK(restore_game<VariantGame>(save_game(VariantGame(start))).value().position().is_chess960());
}

}  // TEST_SUITE("variants: naming in PGN")
