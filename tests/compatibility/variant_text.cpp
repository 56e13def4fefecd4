// The variants' notation, games, PGN, diagrams and suites.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include <chessrules/variants.hpp>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#include "../support/test.hpp"

TEST_SUITE("variants: text, games and PGN") {

using namespace chessrules;

static_assert(std::is_same_v<VariantGame, BasicVariantGame<>>);
static_assert(std::is_same_v<VariantPgnGame, BasicVariantPgnGame<>>);
static_assert(std::is_same_v<VariantPgnGameEnd, BasicVariantPgnGameEnd<>>);
static_assert(std::is_same_v<VariantPerftSuiteEntry, BasicVariantPerftSuiteEntry<>>);
static_assert(std::is_base_of_v<BasicPgnReader<Position>, PgnReader>);
static_assert(std::is_base_of_v<BasicPgnVisitor<Position, PgnGameEnd>, PgnVisitor>);

TEST_CASE("notation and diagrams") {
  const VariantPosition position =
      parse_fen(ChessVariant::crazyhouse, "k7/8/8/8/8/8/8/K7/N w - - 0 1", {Strictness::tolerant})
          .value();
  const VariantFenString fen = to_fen(position, {.counters = false});
  CHECK(fen == "k7/8/8/8/8/8/8/K7[N] w - -");
  CHECK(to_san(position, parse_uci(position, "N@b6").value(), {}) == "N@b6+");
  CHECK(to_uci(position, parse_san(position, "N@b6", {}).value(), {}) == "N@b6");
  for (const std::string& diagram :
       {to_ascii(position), to_unicode(position), to_ansi(position), to_svg(position, {})}) {
    CHECK(diagram.find("knight") != std::string::npos);
  }
}

TEST_CASE("a saved game of a variant") {
  constexpr std::string_view saved = R"pgn([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1-0"]
[ChessrulesAutomaticDraws "1"]
[ChessrulesChecksum "16475594708881344716"]
[ChessrulesEnding "resignation"]
[ChessrulesMaxNodes "500000"]
[ChessrulesVersion "1"]
[Variant "Crazyhouse"]

1. e4 d5 2. exd5 Qxd5 3. @e4 1-0

)pgn";
  const VariantGame game = restore_game<VariantGame>(saved).value();
  CHECK(to_fen(game.position()) ==
        "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3");
  CHECK(game.outcome() == Outcome{Color::white, Termination::resignation});
  CHECK(restore_game<VariantGame>(save_game(game))->moves() == game.moves());
}

TEST_CASE("PGN") {
  VariantGame played(ChessVariant::atomic, {.automatic_draws = false});
  REQUIRE(played.play("e4"));
  VariantPgnGame record = to_pgn_game(played);
  record.set_tag("White", "A");
  std::ostringstream out;
  REQUIRE(write_pgn(out, record, {}));
  CHECK(out.str() == to_pgn(record, {}).value());

  const VariantPgnGame game = VariantPgnReader(out.str()).read_game().value();
  CHECK((game.tag("White") == "A" && !game.error && game.warnings.empty()));
  CHECK(game.end_position().value() == to_game(game, {}).value().position());
  CHECK(VariantPgnTree::from_pgn_game(game).value().to_pgn_game() == game);
  CHECK(pgn_limits_for(game).max_tags == PgnLimits().max_tags);

  struct Ends : VariantPgnVisitor {
    VariantPosition last;

    void end_game(const VariantPgnGameEnd& end) override { last = end.position; }
  };

  std::vector<VariantPosition> ends;
  std::istringstream files[] = {std::istringstream(out.str()), std::istringstream(out.str()),
                                std::istringstream(out.str())};
  const auto end_of = [](VariantPgnGame& read) { return read.end_position().value(); };
  CHECK(read_variant_pgn_in_parallel(files[0], 2,
                                     [&](VariantPgnGame& read) { ends.push_back(end_of(read)); }));
  CHECK(transform_variant_pgn_in_parallel(
      files[1], 2, end_of, [&](VariantPosition& end, PgnGameReport&) { ends.push_back(end); }));
  CHECK(visit_variant_pgn_in_parallel(
      files[2], 2, Ends(), [&](Ends& copy, PgnGameReport&) { ends.push_back(copy.last); }));
  CHECK(ends == std::vector(3, played.position()));
}

TEST_CASE("perft suites") {
  const std::string line = "2k5/8/8/8/8/8/8/4K3[Qn] w - - ;D1 67 ;D2 3083\n";
  std::istringstream suite(line);
  CHECK(run_perft_suite(ChessVariant::crazyhouse, suite, {}).value().passed == 1);
  suite = std::istringstream(line);
  const VariantPerftSuiteEntry entry =
      read_perft_suite(ChessVariant::crazyhouse, suite, {}).value().at(0);
  CHECK((entry.line == 1 && entry.counts.at(0).nodes == perft(entry.position, 1)));
}

TEST_CASE("a board on the screen") {
  const VariantGame game(ChessVariant::atomic);
  const VariantPosition& position = game.position();
  const MoveList moves = position.legal_moves({.to = Bitboard(Square::e4)});
  CHECK(position.move_effects(moves[0]).from == Square::e2);
  CHECK(position.explosion_of(moves[0]).empty());
  CHECK(position.premove_targets(Square::b8).size() == 3);
  CHECK_FALSE(position.is_checkmate());
  CHECK_FALSE(position.is_stalemate());
  CHECK_FALSE(game.describe({Color::white, Termination::timeout}).empty());
}

}  // TEST_SUITE("variants: text, games and PGN")
