#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "text.hpp"

TEST_SUITE("variants: PGN") {

using namespace variant_text;

namespace {

std::vector<VariantPgnGame> read_all(std::string_view text) {
  std::vector<VariantPgnGame> games;
  for (VariantPgnGame& game : VariantPgnReader(text)) games.push_back(std::move(game));
  return games;
}

VariantPgnGame read_one(std::string_view text) {
  return VariantPgnReader(text).read_game().value();
}

std::string tagged(std::string_view variant, std::string_view rest) {
  return std::string("[Variant \"").append(variant).append("\"]\n").append(rest);
}

// What follows the seven tags of the roster.
std::string written(const VariantPgnGame& game) {
  const std::string text = to_pgn(game).value();
  return text.substr(text.find('\n', text.find("[Result ")) + 1);
}

}  // namespace

TEST_CASE("the Variant tag is read as Lichess, Chess.com and FICS spell it") {
  constexpr std::pair<const char*, ChessVariant> names[] = {{"Three-check", three_check},
                                                            {"3-Check", three_check},
                                                            {"King of the Hill", king_of_the_hill},
                                                            {"Racing Kings", racing_kings},
                                                            {"Horde", horde},
                                                            {"Antichess", antichess},
                                                            {"suicide", suicide},
                                                            {"Giveaway", giveaway},
                                                            {"atomic", atomic},
                                                            {"Crazyhouse", crazyhouse},
                                                            {"Sandbox", sandbox},
                                                            {"From Position", standard},
                                                            {"Odds Chess", standard},
                                                            {"wild/5", standard},
                                                            {"nocastle", standard},
                                                            {"Illegal", standard},
                                                            {"Give away chess", giveaway},
                                                            {"Anti chess", antichess},
                                                            {"Crazy House", crazyhouse},
                                                            {"Three check chess", three_check},
                                                            {"?", standard}};
  for (const auto& [spelling, variant] : names) {
    const VariantPgnGame game = read_one(tagged(spelling, "*"));
    CHECK_FALSE(game.error);
    CHECK(game.start == VariantPosition(variant));
  }
  for (const char* other : {"Bughouse", "losers", "wild/0", "Duck 960"}) {
    CHECK(read_one(tagged(other, "*")).error.value().cause.code() ==
          ErrorCode::unsupported_variant);
  }
}

TEST_CASE("each game of a file has its own rules") {
  const auto games = read_all(
      tagged("Crazyhouse", "1. e4 d5 2. exd5 Qxd5 3. P@e4!? (3. @c4 {a fork} @e6) Qa5 *\n\n") +
      tagged("Antichess", "1. e4 d5 2. Nf3 *\n\n") + "[Event \"?\"]\n1. e4 d5 2. Nf3 *\n\n" +
      tagged("Atomic", "1. e4 d5 2. exd5 *"));
  REQUIRE(games.size() == 4);
  CHECK(written(games[0]) ==
        "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 $5 (3. P@c4 {a fork} 3... P@e6) "
        "3... Qa5 *\n\n");
  CHECK(games[1].error.value().cause.code() == ErrorCode::capture_compulsory);
  CHECK(written(games[2]) == "\n1. e4 d5 2. Nf3 *\n\n");
  CHECK(to_fen(games[3].end_position().value()) ==
        "rnbqkbnr/ppp1pppp/8/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2");
}

TEST_CASE("Lichess's FEN tags are read, and written in the common spelling") {
  const VariantPgnGame game =
      read_one(tagged("Three-check", "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0\"]\n1. Ra8+ 1-0"));
  CHECK(game.warnings.empty());
  CHECK(to_game(game).value().outcome() == Outcome{Color::white, Termination::third_check});
  CHECK(written(game) ==
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1\"]\n[SetUp \"1\"]\n[Variant "
        "\"Three-check\"]\n\n1. Ra8# 1-0\n\n");
}

TEST_CASE("a result that contradicts the variant's ending brings a warning") {
  const VariantPgnGame game = read_one(tagged("Atomic", "1. Nf3 a6 2. Ne5 a5 3. Nxf7# 0-1"));
  REQUIRE(game.warnings.size() == 1);
  CHECK(game.warnings[0].cause.code() == ErrorCode::conflicting_result);
  CHECK(game.warnings[0].cause.message().starts_with("White has won "));
}

TEST_CASE("a variant is played from a Chess960 start") {
  constexpr std::string_view rest =
      "[FEN \"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1\"]\n1. O-O-O *";
  for (const char* spelling : {"Atomic960", "Atomic"}) {
    const VariantPgnGame game = read_one(tagged(spelling, rest));
    CHECK(game.warnings.size() == (spelling == std::string_view("Atomic") ? 1 : 0));
    CHECK(written(game) ==
          "[FEN \"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1\"]\n[SetUp \"1\"]\n[Variant "
          "\"Atomic\"]\n\n1. O-O-O *\n\n");
  }
}

TEST_CASE("a shuffled start with no castling keeps the tag that other programs know") {
  const VariantPgnGame game{.start = VariantPosition::chess960(antichess, 0).value()};
  CHECK(written(game) ==
        "[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w - - 0 1\"]\n[SetUp \"1\"]\n"
        "[Variant \"Antichess\"]\n\n*\n\n");
}

TEST_CASE("a FEN without a king is a sandbox, and stays readable by other programs") {
  const std::string lesson = "[FEN \"8/8/8/3p4/8/8/8/3R4 w - - 0 1\"]\n[SetUp \"1\"]\n";
  for (const std::string& tags : {lesson, lesson + tagged("From Position", "")}) {
    const VariantPgnGame game = read_one(tags + "1. Rxd5 *");
    CHECK(game.start.variant() == sandbox);
    CHECK(game.warnings.empty());
    CHECK(written(game) == tags + "\n1. Rxd5 *\n\n");
  }
  // Any other fault in a FEN is still one.
  CHECK(read_one("[FEN \"4k3/8/8/8/8/8/8/K3R3 w - - 0 1\"] *").error.value().cause.code() ==
        ErrorCode::waiting_side_in_check);
  CHECK(read_one(tagged("Crazyhouse", lesson + "*")).error.value().cause.code() ==
        ErrorCode::missing_king);
}

TEST_CASE("PgnReader refuses them, and names the reader that does not") {
  for (const std::string& text : {tagged("Atomic", "*"), tagged("Odds Chess", "*"),
                                  std::string("[FEN \"8/8/8/8/8/8/8/R7 w - -\"] *")}) {
    const Error error = PgnReader(text).read_game().value().error.value().cause;
    CHECK(error.message().find("VariantPgnReader") != std::string::npos);
  }
}

TEST_CASE("the writer follows an edited start, or an edited Variant tag") {
  VariantPgnGame by_tag = read_one(tagged("Three-check", "1. e4 *"));
  VariantPgnGame by_field = by_tag;
  CHECK(by_tag == by_field);
  by_tag.set_tag("Variant", "antichess");
  by_field.start = VariantPosition(antichess);
  CHECK(by_tag != by_field);
  CHECK(written(by_tag) == "[Variant \"antichess\"]\n\n1. e4 *\n\n");
  CHECK(written(by_field) == "[Variant \"Antichess\"]\n\n1. e4 *\n\n");
  by_tag.set_tag("Variant", "Racing Kings");
  CHECK(written(by_tag).starts_with("[Variant \"Three-check\"]\n\n{The Variant tag was set to"));
}

TEST_CASE("a move tree holds drops, and takes no game of another variant") {
  auto tree =
      VariantPgnTree::from_pgn_game(read_one(tagged("Crazyhouse", "1. e4 d5 2. exd5 *"))).value();
  const auto drop = tree.add_line(tree.line_end(tree.root()), "2...Qxd5 3.P@e4").value();
  CHECK(tree.numbered_san(drop) == "1.e4 d5 2.exd5 Qxd5 3.P@e4");
  CHECK(tree.merge(read_one(tagged("Crazyhouse", "1. d4 *"))));
  CHECK(tree.merge(read_one(tagged("Atomic", "1. c4 *"))).error().code() ==
        ErrorCode::position_not_in_tree);
  CHECK(written(tree.to_pgn_game()).ends_with("1. e4 (1. d4) 1... d5 2. exd5 Qxd5 3. P@e4 *\n\n"));
}

TEST_CASE("seeded games read back, on one thread and on several") {
  support::Random random(22);
  std::stringstream file;
  std::vector<VariantPosition> ends;
  for (int round = 0; round < 25; ++round) {
    for (const ChessVariant variant : every_chess_variant) {
      const VariantGame game = seeded_game(random, variant, 120);
      REQUIRE(write_pgn(file, to_pgn_game(game)));
      ends.push_back(game.position());
    }
  }
  const std::vector<VariantPgnGame> games = read_all(file.str());
  REQUIRE(games.size() == ends.size());
  std::size_t at = 0;
  const auto compare = [&](const VariantPgnGame& game) {
    CHECK(game.warnings.empty());
    CHECK(game == games.at(at));
    CHECK(game.end_position().value() == ends.at(at++));
  };
  CHECK(read_pgn_in_parallel<VariantPosition>(file, 3, compare).value().games == games.size());
}

TEST_CASE("the odd files' variant games end where python-chess ends them" *
          support::needs_shared_data()) {
  // But for the last halfmove clock: on Lichess a pawn's drop resets it, and python-chess has 8.
  constexpr std::pair<const char*, std::string_view> files[] = {
      {"chessops-headers-and-moves-on-the-same-line.pgn",
       "rnbqk1nr/pppp1ppp/4p3/8/1b4Q1/4P3/P1PP1PPP/RNB1KBNR b - - 1 3;"
       "rnbqk1nr/pppp1ppp/4p3/8/1b4Q1/4P3/P1PP1PPP/RNB1KBNR b - - 1 3;"
       "rnbqk1nr/pppp1ppp/4p3/8/1b4Q1/4P3/P1PP1PPP/RNB1KBNR b - - 1 3;"},
      {"pythonchess-antichess-programfox.pgn",
       "8/2k5/8/8/8/8/6b1/8 w - - 0 32;"
       "8/6k1/3K4/8/8/3k4/8/8 w - - 4 33;"},
      {"pythonchess-knightvuillaume-jannlee-zh-lichess.pgn",
       "r4rk1/ppp1nppp/6b1/8/2B1pP2/4Pq2/PPP4P/R1BqK3[RBNNNPPp] w - - 1 25;"},
      {"pythonchess-saturs-jannlee-zh-lichess.pgn",
       "r4r2/ppp2ppk/pb1p1pNp/K2NpP2/3qn3/1B3b2/PP5P/8[QRRBNPP] w - - 2 62;"}};
  for (const auto& [file, expected] : files) {
    std::string ends;
    for (const VariantPgnGame& game :
         read_all(support::read_file(support::data_path(std::string("pgn/odd/") + file)))) {
      CHECK_FALSE(game.error);
      ends += to_fen(game.end_position().value()).str() + ';';
      CHECK(to_game(read_one(to_pgn(game).value())).value().moves() ==
            to_game(game).value().moves());
    }
    CHECK(ends == expected);
  }
}

}  // TEST_SUITE("variants: PGN")
