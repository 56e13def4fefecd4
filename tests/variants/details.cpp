// Corners of the variants' rules that seeded games seldom reach.

#include <string>
#include <string_view>
#include <vector>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("variants: corners") {

namespace {

// Whether the library proves, with no search, that `color` cannot win.
bool is_hopeless(ChessVariant variant, std::string_view fen, Color color) {
  VariantGame game(board_of(variant, fen), {.automatic_draws = false, .mate_limits = {0}});
  return !game.flag_fall(opposite(color)).value().winner;
}

}  // namespace

TEST_CASE("positions that differ in any one part neither repeat nor share a hash") {
  std::vector<VariantPosition> positions;
  for (const char* checks : {"3+3", "3+2", "2+3", "3+1", "1+3", "2+2", "1+2", "2+1", "1+1", "3+0"})
    positions.push_back(board_of(three_check, std::string("k7/8/8/8/8/8/8/1N5K w - - ") + checks));
  for (const char* rank : {"1N5K[]", "1N~5K[]", "1N5K[N]", "1N5K[n]", "1N5K[NN]", "1N5K[B]"})
    positions.push_back(board_of(crazyhouse, std::string("k7/8/8/8/8/8/8/") + rank + " w - -"));
  for (const ChessVariant variant : {standard, king_of_the_hill, racing_kings, atomic, sandbox})
    positions.push_back(board_of(variant, "k7/8/8/8/8/8/8/1N5K w - -"));
  for (const VariantPosition& one : positions) {
    for (const VariantPosition& other : positions) {
      CHECK(same_position(one, other) == (&one == &other));
      CHECK((one.hash() == other.hash()) == (&one == &other));
    }
  }
}

TEST_CASE("an explosion takes the castling rights of what it blows up, and undo gives them back") {
  const VariantPosition before = board_of(atomic, "r3k1nr/8/8/8/8/8/8/4K1R1 w kq - 0 9");
  VariantPosition position = before;
  const Undo token = position.play(find(position, "g1g8").value());
  const VariantPosition after = board_of(atomic, "r3k3/8/8/8/8/8/8/4K3 b q - 0 9");
  CHECK(position == after);
  CHECK(position.hash() == after.hash());
  position.undo(token);
  CHECK(position == before);
}

TEST_CASE("in atomic, only the rooks of a side whose king is gone lose their rights unasked") {
  CHECK(board_of(atomic, "r6r/8/8/8/8/8/8/4K2R b Kkq -").castling_rooks() == Bitboard(h1));
  VariantSetup setup = setup_of(atomic, "r7/8/8/8/8/8/8/4K3 b - -");
  setup.castling_rooks = Bitboard(h8);
  CHECK_FALSE(VariantPosition::from_setup(setup));
}

TEST_CASE("of several kings in giveaway, the one on the e-file has the right, or else the first") {
  const VariantPosition two = board_of(giveaway, "k7/8/8/8/8/8/8/1K2K2R w K -");
  CHECK(parse_san(two, "O-O")->from() == e1);
  VariantSetup setup = setup_of(giveaway, "7k/8/8/8/8/8/8/R1K2K2 w - -");
  setup.chess960 = true;
  setup.castling_rooks = Bitboard(a1);
  CHECK(parse_san(VariantPosition::from_setup(setup).value(), "O-O-O")->from() == c1);
  const Move by_the_other = find(board_of(giveaway, "k7/8/8/8/8/8/8/5K1R w H -"), "f1h1").value();
  CHECK_FALSE(board_of(giveaway, "k7/8/8/8/8/8/8/4KK1R w K -").is_legal(by_the_other));
}

TEST_CASE("a pocket counts each type of piece") {
  for (const PieceType type : every_piece_type) {
    PiecePocket pocket;
    pocket[type] = 2;
    CHECK(pocket.size() == 2);
    CHECK_FALSE(pocket.empty());
  }
}

TEST_CASE("a drag from a square to itself is no drop") {
  const VariantPosition position = board_of(crazyhouse, "k7/8/8/8/8/8/8/1N5K[PN] w - -");
  CHECK_FALSE(find_move(position, e4, e4));
  CHECK_FALSE(find_move(position, b1, b1));
}

TEST_CASE("a king that is dragged onto its rook hears first that there is no castling at all") {
  CHECK(why_not(board_of(antichess, "1k6/8/8/8/8/8/8/4K2R w - -"), "e1h1")
            .starts_with("castling_not_allowed"));
  CHECK(why_not(board_of(king_of_the_hill, "8/8/8/3k4/8/8/8/4K2R w - -"), "e1h1")
            .starts_with("game_over"));
}

TEST_CASE("only a royal king has pinned pieces") {
  constexpr const char* fen = "k3r3/8/8/8/8/8/4N3/4K3 w - -";
  CHECK(board_of(sandbox, fen).pinned(white) == Bitboard(e2));
  CHECK(board_of(antichess, fen).pinned(white).empty());
  CHECK(board_of(sandbox, "k3r3/8/8/8/8/8/4N3/4KK2 w - -").pinned(white).empty());
}

TEST_CASE("a race is won once the other king cannot draw level with its next move") {
  const auto ending = [](const char* fen) { return board_of(racing_kings, fen).outcome(); };
  constexpr Outcome white_wins{white, Termination::race_won};
  CHECK_FALSE(ending("K7/6k1/8/8/8/8/8/8 b - -"));
  CHECK(ending("K7/6k1/8/8/8/8/8/8 w - -") == white_wins);
  CHECK(ending("K7/8/6k1/8/8/8/8/8 b - -") == white_wins);
  CHECK(ending("KR6/6k1/8/8/8/8/8/8 b - -") == white_wins);
  CHECK(ending("K5nn/7k/8/8/8/8/8/8 b - -") == white_wins);
  CHECK(ending("k7/6K1/8/8/8/8/8/8 w - -") == Outcome{black, Termination::race_won});
  CHECK(ending("k7/6K1/8/8/8/8/8/8 b - -") == Outcome{black, Termination::race_won});
}

TEST_CASE("the pieces of each of the horde's smallest mates are enough") {
  for (const char* board :
       {"8/8/8/8/8/8/r7/k1Q5", "8/8/8/8/8/2B5/b7/kb6", "8/8/8/8/8/8/rn6/k1R5",
        "8/8/8/8/8/8/qnN5/kr6", "8/8/8/8/8/8/1Q6/k1B5", "8/8/8/8/8/2N5/8/kR6",
        "8/8/8/8/8/2B5/n7/k1R5", "8/8/8/8/8/2B5/b1B5/k7", "8/8/8/8/8/B2B4/n7/rk6",
        "8/8/8/8/8/8/nB6/knB5", "8/8/8/8/8/2B5/8/kbN5", "8/8/8/8/8/2B5/q1N5/kr6",
        "8/8/8/8/8/2N5/1nN5/k7", "8/8/8/8/8/5B2/5B2/6Bk", "8/8/8/8/8/2B5/3N4/kB6",
        "8/8/8/8/8/2N5/1B6/k1B5"}) {
    INFO(std::string(board));
    const reference::VariantPosition plain =
        reference::from_fen("horde", board + std::string(" b - -"));
    REQUIRE(reference::ending(plain).value().cause == "checkmate");
    const VariantPosition mate = VariantPosition::from_setup(setup_of(plain)).value();
    // The mirror image has the bishops on the other colour.
    for (const VariantPosition& position : {mate, mirrored(mate)})
      CHECK(detail::variants::horde_can_mate(detail::Access::parts(position), white));
  }
  for (const char* few : {"Q7", "R7", "P7", "NN6", "BB6", "B1B5", "BN6", "RB6"})
    CHECK(is_hopeless(horde, std::string("7k/8/8/8/8/8/8/") + few + " b - -", white));
}

TEST_CASE("in crazyhouse, any two minor pieces may mate, wherever they are") {
  for (const char* rank : {"K7[]", "KB6[]", "K7[b]", "KN6[]", "K7[n]"})
    CHECK(is_hopeless(crazyhouse, std::string("7k/8/8/8/8/8/8/") + rank + " w - -", white));
  for (const char* rank : {"KB6[b]", "KN6[B]", "K7[Nn]", "KN~6[]", "K7[p]", "K7[r]", "K7[Q]"})
    CHECK_FALSE(is_hopeless(crazyhouse, std::string("7k/8/8/8/8/8/8/") + rank + " w - -", white));
}

TEST_CASE("on a teaching board, chess's rule of material holds only for a position of chess") {
  CHECK(is_hopeless(sandbox, "7k/8/8/8/8/8/8/KN6 w - -", white));
  CHECK_FALSE(is_hopeless(sandbox, "7k/8/8/8/8/8/8/KKK5 w - -", white));
  CHECK_FALSE(is_hopeless(sandbox, "7k/8/8/8/8/8/8/QQ6 w - -", white));
}

TEST_CASE("too little material in antichess and suicide") {
  // The bishops never meet.
  CHECK(lacks_material(suicide, "8/8/2b5/8/8/8/8/2B5 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "8/8/2b5/8/8/8/8/1B6 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "8/8/2b5/8/8/8/8/2R5 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "8/8/2b1n3/8/8/8/8/2B5 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "8/8/2b5/8/8/3PP3/8/2B5 w - -", white));
  // The rule of two lone knights does not hold for three.
  CHECK_FALSE(lacks_material(antichess, "n7/8/8/8/8/8/8/N1N5 w - -", white));
  CHECK_FALSE(lacks_material(antichess, "n1n5/8/8/8/8/8/8/N7 w - -", white));
  // Each side keeps to its own colour of squares, so the pawns stay locked.
  constexpr const char* locked = "8/8/2b5/3p4/3P4/8/8/2B5 w - -";
  CHECK(lacks_material(antichess, locked, black));
  CHECK_FALSE(lacks_material(suicide, locked, white));
  CHECK_FALSE(lacks_material(antichess, "8/8/8/3p4/3P4/8/8/2B5 w - -", white));
}

TEST_CASE("in atomic, locked pawns are dead beside one side's bishops that attack none") {
  CHECK(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/8/K7 w - -", white));
  CHECK(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/8/K1B5 w - -", white));
  CHECK(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/8/K1B5 w - -", black));
  CHECK_FALSE(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/8/KB6 w - -", white));
  CHECK_FALSE(is_hopeless(atomic, "5b1k/8/8/3p4/3P4/8/8/K1B5 w - -", white));
  CHECK_FALSE(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/8/K1N5 w - -", white));
  CHECK_FALSE(is_hopeless(atomic, "7k/8/8/3pp3/3PP3/8/8/K7 w - -", white));
  CHECK_FALSE(is_hopeless(atomic, "7k/p7/8/3p4/3P4/8/8/K7 w - -", black));
  CHECK_FALSE(is_hopeless(atomic, "7k/8/8/3p4/3P4/8/7P/K7 w - -", white));
  CHECK_FALSE(is_hopeless(atomic, "7k/8/3p4/8/3P4/8/8/K7 w - -", white));
}

TEST_CASE("a variant's win counts only if it comes before the game is drawn by counting") {
  const auto winner_on_time = [](ChessVariant variant, const char* fen) {
    return VariantGame(board_of(variant, fen)).flag_fall(black).value().winner;
  };
  CHECK(winner_on_time(king_of_the_hill, "k7/8/8/8/8/8/4K3/8 w - - 147 90") == white);
  CHECK_FALSE(winner_on_time(king_of_the_hill, "k7/8/8/8/8/8/4K3/8 w - - 148 90"));
  CHECK(winner_on_time(crazyhouse, "k7/8/8/8/8/8/8/4K2R[] w - - 149 90") == white);
}

}  // TEST_SUITE("variants: corners")
}  // namespace variant_rules
