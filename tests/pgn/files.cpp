// The PGN writer, and the reader and writer together on whole files.

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "games.hpp"

#include <random>
#include <sstream>

using namespace games;

namespace {

std::string written_moves(const PgnGame& game) {
  const std::string text = to_pgn(game).value();
  return text.substr(text.find("\n\n") + 2);
}

// The writer may change only the tags that describe the start and the result, and a closing brace.
void check_round_trip(const PgnGame& game) {
  const std::string text = to_pgn(game).value();
  INFO(text);
  const std::vector<PgnGame> copies = read_all(text);
  REQUIRE(copies.size() == 1);
  const PgnGame& copy = copies[0];
  CHECK_FALSE(copy.error);
  for (const PgnProblem& warning : copy.warnings) {
    CHECK(warning.cause.code() == ErrorCode::conflicting_result);
  }
  const auto without_braces = [](std::string moves) {
    std::replace(moves.begin(), moves.end(), '}', ')');
    return moves;
  };
  CHECK(without_braces(movetext(copy)) == without_braces(movetext(game)));
  CHECK(copy.start == game.start);
  for (const PgnTag& tag : game.tags) {
    constexpr std::string_view derived = " FEN SetUp Setup Variant Result ";
    if (derived.find(' ' + tag.name + ' ') != std::string_view::npos) continue;
    CHECK(copy.tag(tag.name) == tag.value);
  }
  CHECK(to_pgn(copy).value() == text);
}

// The results of the games, found without reading their moves.
std::vector<PgnResult> skimmed_results(std::string_view text) {
  struct Skimmer : PgnVisitor {
    std::vector<PgnResult> results;

    PgnStep begin_moves(const Position& /*start*/) override { return PgnStep::skip; }

    void end_game(const PgnGameEnd& end) override { results.push_back(end.result); }
  } skimmer;

  for (PgnReader reader(text); reader.read_game(skimmer);) {
  }
  return skimmer.results;
}

void check_every_split(const std::string& text) {
  const std::string whole = outline(text);
  for (std::size_t first = 1; first < text.size(); ++first) {
    Pieces pieces(text, first, text.size());
    CHECK(outline(read_all(PgnReader(pieces.stream))) == whole);
  }
}

constexpr std::string_view sample =
    "\xef\xbb\xbfTitle\r\n[Event \"A \\\"é\\\"\"]\r\n[Result \"1-0\"]\r\n\r\n"
    "{Start} 1. e4 e5!? $14 (1... c5 2. Nf3 (2. c3) {[%clk 0:01:00]} --) 2. Nf3 ; rest\r\n% x\r\n"
    "Nc6 3. Bb5 a6 4. O-O 1-0\r\n\r\n[Event \"b\"]\n[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 9\"]\n"
    "9. a8=Q {open\n[Event \"c\"]\n\n1. d4 d5\n\n1. c4 ½-½";

}  // namespace

TEST_CASE("the writer gives the standard's own example") {
  const std::string expected = R"([Event "F/S Return Match"]
[Site "Belgrade, Serbia JUG"]
[Date "1992.11.04"]
[Round "29"]
[White "Fischer, Robert J."]
[Black "Spassky, Boris V."]
[Result "1/2-1/2"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3
O-O 9. h3 Nb8 10. d4 Nbd7 11. c4 c6 12. cxb5 axb5 13. Nc3 Bb7 14. Bg5 b4 15.
Nb1 h6 16. Bh4 c5 17. dxe5 Nxe4 18. Bxe7 Qxe7 19. exd6 Qf6 20. Nbd2 Nxd6 21.
Nc4 Nxc4 22. Bxc4 Nb6 23. Ne5 Rae8 24. Bxf7+ Rxf7 25. Nxf7 Rxe1+ 26. Qxe1 Kxf7
27. Qe3 Qg5 28. Qxg5 hxg5 29. b3 Ke6 30. a3 Kd6 31. axb4 cxb4 32. Ra5 Nd5 33.
f3 Bc8 34. Kf2 Bf5 35. Ra7 g6 36. Ra6+ Kc5 37. Ke1 Nf4 38. g3 Nxh3 39. Kd2 Kb5
40. Rd6 Kc5 41. Ra6 Nf2 42. g4 Bd3 43. Re6 1/2-1/2

)";
  PgnGame game = read_all(expected).at(0);
  std::reverse(game.tags.begin(), game.tags.end());
  std::ostringstream stream;
  CHECK(write_pgn(stream, game));
  CHECK(stream.str() == expected);
}

TEST_CASE("the writer orders the tags, and makes them agree with the start and the result") {
  PgnGame game{
      {{"b", "1"}, {"Z", "\"\\"}, {"Annotator", "x"}, {"FEN", "stale"}, {"Result", "1-0"}}};
  game.start = "1r2k3/8/8/8/4P3/8/8/4K3 b b e3 0 7"_fen;
  game.result = PgnResult::draw;
  CHECK(to_pgn(game).value() == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "1/2-1/2"]
[Annotator "x"]
[FEN "1r2k3/8/8/8/4P3/8/8/4K3 b q e3 0 7"]
[SetUp "1"]
[Variant "Chess960"]
[Z "\"\\"]
[b "1"]

1/2-1/2

)");
  CHECK(written_moves(PgnGame{{{"Result", "0-1"}}}) == "0-1\n\n");
}

TEST_CASE("a move of Black's has a number only after something other than White's move") {
  CHECK(written_moves(read_all("e4! e5 f4 {a} d5 (Nc6 --) d4 (d3) a6 *").at(0)) ==
        "1. e4 $1 1... e5 2. f4 {a} 2... d5 (2... Nc6 3. --) 3. d4 (3. d3) 3... a6 *\n\n");
}

TEST_CASE("setting a tag keeps its place, and a new one comes last") {
  PgnGame game = read_all(R"([A "1"] [B "2"] [C "3"] *)").at(0);
  game.set_tag("B", "two");
  game.set_tag("D", "four");
  CHECK(game.tags == std::vector<PgnTag>{{"A", "1"}, {"B", "two"}, {"C", "3"}, {"D", "four"}});
}

TEST_CASE("a caller's text cannot break out of a tag or a comment") {
  PgnGame game = read_all("1. e4 *").at(0);
  game.set_tag("White", "a\"]\n[Black \"\x1b\xe9\\");
  game.main_line.moves[0].comments = {"} 1-0\n\x1b[2J"};
  const PgnGame copy = read_all(to_pgn(game).value()).at(0);
  CHECK(copy.tag("White") == "a\"] [Black \"�é\\");
  CHECK(movetext(copy) == "e2e4 {) 1-0 �[2J} *");

  for (std::size_t padding = 1; padding < 80; ++padding) {
    game = PgnGame{};
    game.main_line.comments_before = {std::string(padding, 'x') + repeat(" [Event \"x\"]", 9) +
                                      repeat(" %", 50)};
    check_round_trip(game);
    for (const std::string& line : support::split(written_moves(game), '\n')) {
      CHECK((!line.starts_with('%') && (line.size() < 80 || padding == 79)));
    }
  }
}

TEST_CASE("the writer refuses what it cannot write, and reports a stream that fails") {
  PgnGame game = read_all("1. e4 e5 *").at(0);
  std::ostream broken(nullptr);
  CHECK(write_pgn(broken, game).error().code() == ErrorCode::write_failed);
  CHECK(to_pgn(PgnGame{{{"A \"x\"] [B", ""}}}).error().code() == ErrorCode::invalid_tag);
  CHECK(to_pgn(PgnGame{{{"A", "1"}, {"A", "2"}}}).error().code() == ErrorCode::invalid_tag);
  std::swap(game.main_line.moves[0], game.main_line.moves[1]);
  std::ostringstream stream;
  CHECK_FALSE(write_pgn(stream, game));
  CHECK(stream.str().empty());
  CHECK_FALSE(game.end_position());
}

TEST_CASE("a Game becomes a record, and comes back") {
  support::Random random(6);
  for (const Position& start : support::random_positions(6, support::scaled(200))) {
    Game game(start, {.automatic_draws = false});
    for (const Move move : support::random_game(random, start, 30)) REQUIRE(game.play(move));
    const PgnGame record = to_pgn_game(game);
    check_round_trip(record);
    CHECK(to_game(read_all(to_pgn(record).value()).at(0)).value().position() == game.position());
  }
  Game flagged;
  REQUIRE(flagged.flag_fall(Color::black));
  CHECK(outline({to_pgn_game(flagged)}) == "[Termination=time forfeit] 1-0");
  CHECK(to_game(read_all("1. e4 -- *").at(0)).error().code() == ErrorCode::null_move);
  CHECK(to_game(read_all("1. e4 x *").at(0)).error().code() == ErrorCode::san_syntax);
  const PgnGame shuffling = read_all(repeat("Nf3 Nf6 Ng1 Ng8 ", 5) + "*").at(0);
  CHECK(to_game(shuffling));
  CHECK(to_game(shuffling, {.mate_limits = {.max_nodes = 1}}));
  CHECK(to_game(shuffling, {.automatic_draws = true}).error().code() == ErrorCode::game_over);
}

TEST_CASE("splitting the input at any byte changes nothing") {
  check_every_split(std::string(sample));
  check_every_split(utf16(u"\ufeff[A \"\U0001F600\"]\r\n1. e4\r\nx *", std::endian::little));
}

TEST_CASE("damaged text is read the same in pieces, can be written, and spares the next game") {
  constexpr std::string_view marks =
      "{}()[]\"\\;%$*.-/ \n\r\x01\x80\xc2\xa0"
      "10e4";
  std::mt19937 random(9);
  for (int round = 0; round < support::scaled(1500); ++round) {
    std::string text(sample);
    for (int change = 0; change < 4; ++change) {
      const std::size_t at = 4 + (random() % (text.size() - 4));
      const std::size_t dropped = random() % 3;
      text.replace(at, dropped, 1, marks[random() % marks.size()]);
    }
    text += "\n\n[Event \"last\"]\n\n1. a3 *";
    INFO(text);
    const std::vector<PgnGame> all = read_all(text);
    Pieces pieces(text, 1, 1 + (random() % 9));
    CHECK(outline(read_all(PgnReader(pieces.stream))) == outline(all));
    CHECK(outline({all.back()}) == "[Event=last] a2a3 *");
    for (const PgnGame& game : all) check_round_trip(game);
  }
}

TEST_CASE("the 55 cases give their games" * support::needs_shared_data()) {
  const auto rows = support::read_lines(support::data_path("pgn/cases/EXPECTED.tsv"));
  REQUIRE(rows.size() == 1 + 55);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const auto fields = support::split(rows[row], '\t');
    INFO(fields[0]);
    const std::string text = support::read_file(support::data_path("pgn/cases/" + fields[0]));
    const std::vector<PgnGame> all = read_all(text);
    REQUIRE(all.size() == 2);
    for (std::size_t at = 0; at < 2; ++at) {
      CHECK_FALSE(all[at].error);
      CHECK((fields[1] == "0" || all[at].warnings.empty()));
      CHECK(std::to_string(all[at].main_line.moves.size()) == fields[2 + (2 * at)]);
      CHECK(to_fen(all[at].end_position().value()).str().starts_with(fields[3 + (2 * at)] + ' '));
      check_round_trip(all[at]);
    }
    check_every_split(text);
  }
}

TEST_CASE("each odd file is read, or refused for its known fault" * support::needs_shared_data()) {
  constexpr std::pair<std::string_view, std::string_view> faults[] = {
      {"chessjs-0", "<br"},
      {"chesslibrary-black2move", "cannot castle"},
      {"chesslibrary-corrupted", "Kx"},
      {"same-line", "Antichess"},
      {"antichess", "Antichess"},
      {"zh-lichess", "Crazyhouse"},
      {"kokopu-escaped-text", "braces"},  // The standard has no escapes in comments.
      {"kokopu-misc", "ghij"},            // Likewise.
      {"nested-comment", "which"},        // Nor do its comments nest.
      {"kokopu-linebreak", "e5"},
      {"kokopu-semantic-error", "e5"},
      {"syntactic-error-1", "pawn"},
      {"syntactic-error-2", "no PGN game"},
      {"syntactic-error-3", "no PGN game"},
      {"syntactic-error-5", "Site"}};
  for (const std::string& path : support::data_files("pgn/odd", ".pgn")) {
    INFO(path);
    const std::string text = support::read_file(path);
    const std::vector<PgnGame> all = read_all(text);
    CHECK(all.empty() == text.empty());
    std::string first_error;
    std::vector<PgnResult> results;
    for (const PgnGame& game : all) {
      results.push_back(game.result);
      if (game.error && first_error.empty()) first_error = game.error->cause.message();
      check_round_trip(game);
    }
    CHECK(skimmed_results(text) == results);
    std::string_view expected;
    for (const auto& [file, cause] : faults) {
      if (path.find(file, path.rfind('/')) != std::string::npos) expected = cause;
    }
    CHECK(first_error.empty() == expected.empty());
    CHECK(first_error.find(expected) != std::string::npos);
    Pieces bytes(text, 1, 1);
    CHECK(outline(read_all(PgnReader(bytes.stream))) == outline(all));
  }
}

TEST_CASE("real games end where python-chess ends them" * support::needs_shared_data()) {
  struct RealFile {
    std::string_view name;
    int games;
    std::uint64_t digest;  // From compare_python_chess.py.
  };

  constexpr RealFile files[] = {
      {"chess960-tcec-s16.pgn", 90, 0x26ee6174e17542cf},
      {"chessdb-famous_games.pgn", 500, 0x8e0d6d459e9d853e},
      {"chessdb-newyork1924.pgn", 110, 0x09ff865074792fe7},
      {"engine-cup.pgn", 900, 0xcc8cedd5f4018516},
      {"lichess-db.pgn", 438, 0xfd1c0be6aa7e6ec3},
      {"masters-Carlsen.pgn", 2851, 0x760b830b14d1705b},
      {"masters-Ivanchuk.pgn", 4196, 0x3a62be7b3a3f759f},
      {"masters-Kasparov.pgn", 2110, 0xaa1c6d95f0695e2f},
      {"masters-Korchnoi.pgn", 4569, 0x905083f48e1322f4},
      {"masters-Tal.pgn", 2431, 0xb8f53252b97fe060},
      {"world-championships.pgn", 580, 0xed56fc7028c3b5c8},
  };
  for (const RealFile& file : files) {
    INFO(file.name);
    const std::string text =
        support::read_file(support::data_path("pgn/real/" + std::string(file.name)));
    PgnReader reader(text);
    int count = 0;
    std::uint64_t digest = 0xcbf29ce484222325;
    while (const auto game = reader.read_game()) {
      REQUIRE_FALSE(game->error);
      for (const char byte : to_fen(game->end_position().value()).str() + '\n') {
        digest = (digest ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
      }
      if (++count <= support::scaled(40)) check_round_trip(*game);
    }
    CHECK(count == file.games);
    CHECK(digest == file.digest);
  }
}
