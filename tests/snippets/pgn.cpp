#include "../support/test.hpp"

#include <chessrules/pgn_parallel.hpp>

#include <cassert>
#include <sstream>
#include <vector>

TEST_SUITE("samples: pgn") {

using namespace chessrules;

TEST_CASE("read") {
  //! [read]
  std::istringstream file(  // or std::ifstream file(path, std::ios::binary);
      "[White \"Morphy\"]\n\n1. e4 {Best by test} (1. d4 d5) e5!? 1-0\n\n"
      "[White \"Patzer\"]\n\n1. e4 e5 2. Ke3 *\n");
  PgnReader reader(file);
  for (const PgnGame& game : reader) {  // or reader.read_game(), which gives none after the last
    if (game.error) {
      assert(game.error->game == 2 && game.error->line == 7 && game.error->column == 13);
      assert(game.error->cause.code() == ErrorCode::not_how_piece_moves);
      continue;
    }
    assert(game.tag("White") == "Morphy" && game.result == PgnResult::white_wins);
    const PgnMove& first = game.main_line.moves[0];
    assert(to_san(game.start, *first.move) == "e4");
    assert(first.comments[0] == "Best by test" && first.variations[0].moves.size() == 2);
  }
  //! [read]
}

TEST_CASE("visitor") {
  //! [visitor]
  struct CaptureCounter : PgnVisitor {
    int captures = 0;
    int bad_games = 0;

    void move(const Position& before, Move played) override {
      if (before.is_capture(played)) ++captures;
    }

    void error(const PgnProblem& /*problem*/) override { ++bad_games; }
  };

  CaptureCounter counter;
  PgnReader reader("1. e4 d5 2. exd5 Qxd5 *");
  while (reader.read_game(counter)) {
  }
  assert(counter.captures == 2 && counter.bad_games == 0);
  //! [visitor]
}

TEST_CASE("stopping in mid-game") {
  //! [skip_rest]
  struct FirstCapture : PgnVisitor {
    int move_number = 0;

    void move(const Position& before, Move played) override {
      if (!before.is_capture(played)) return;
      move_number = before.fullmove_number();
      skip_rest_of_game();
    }
  };

  FirstCapture first;
  PgnReader("1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxa2 *").read_game(first);
  assert(first.move_number == 2);
  //! [skip_rest]
}

TEST_CASE("the words of a refused line") {
  //! [words_around]
  const std::string_view text = "1. e4 (1. d4 d4 {a slip} 2. c4 $1 (2. Nf3) e6 +=) e5 *";
  const PgnProblem fault = PgnReader(text).read_game()->error.value();
  const std::vector<std::string_view> words{"1.", "d4", "d4", "2.", "c4", "e6"};
  assert(PgnReader::words_around(text, fault) == words);
  //! [words_around]
}

TEST_CASE("coming back to a game") {
  //! [seek]
  std::istringstream file("1. e4 *\n\n1. d4 *\n\n1. c4 *\n");
  PgnReader reader(file, {.keep_text = true});
  std::vector<PgnGameLocation> index;
  for (const PgnGame& game : reader) index.push_back(game.location);
  assert(index[1].offset == 9 && index[1].length == 9 && index[1].line == 3);

  reader.seek(index[1]).value();
  assert(reader.read_game()->text == "1. d4 *\n\n");
  //! [seek]
}

TEST_CASE("reading on several threads") {
  //! [parallel]
  struct PlyCounter : PgnVisitor {
    int plies = 0;

    void move(const Position& /*before*/, Move /*played*/) override { ++plies; }
  };

  std::istringstream file("1. e4 e5 *\n\n1. d4 Ke7 *\n\n1. c4 *\n");
  std::vector<int> lengths;
  const auto take = [&](const PlyCounter& game, const PgnGameReport& report) {
    if (!report.error) lengths.push_back(game.plies);
  };
  const PgnFileReport whole = visit_pgn_in_parallel(file, 4, PlyCounter{}, take).value();
  assert(whole.games == 3 && lengths == std::vector({2, 1}));
  //! [parallel]
}

TEST_CASE("commands") {
  //! [commands]
  const std::string comment = "[%eval -0.35] [%clk 0:01:30] [%csl Rf7] Risky.";
  assert(find_pgn_clock(comment) == std::chrono::seconds(90));
  assert(find_pgn_evaluation(comment)->centipawns == -35);
  assert(find_pgn_command(comment, "csl") == "Rf7");
  //! [commands]
}

TEST_CASE("training") {
  //! [training]
  struct Sample {
    Position position;
    int score;  // For White.
    PgnResult label;
  };

  struct Sampler : PgnAnnotatedVisitor {
    std::vector<Sample> samples;

    void annotated_move(const Position& before, const PgnAnnotatedMove& played) override {
      const auto score = find_pgn_evaluation(played.comment, before.side_to_move());
      if (score && score->centipawns)
        samples.push_back({before, *score->centipawns, tagged_result()});
    }
  };

  Sampler sampler;
  PgnReader("[Result \"0-1\"]\n\n1. f3 {book} e5 {+0.85/14 0.89s} 0-1").read_game(sampler);
  assert(sampler.samples[0].score == -85 && sampler.samples[0].label == PgnResult::black_wins);
  //! [training]
}

TEST_CASE("write") {
  //! [write]
  Game game;
  for (const char* move : {"f3", "e5", "g4", "Qh4"}) game.play(move).value();

  PgnGame record = to_pgn_game(game);
  record.set_tag("Event", "Club night");
  record.main_line.moves[2].nags = {4};
  const std::string text = to_pgn(record).value();
  assert(text.starts_with("[Event \"Club night\"]\n[Site \"?\"]\n"));
  assert(text.ends_with("\n\n1. f3 e5 2. g4 $4 2... Qh4# 0-1\n\n"));
  //! [write]
}

TEST_CASE("to_game") {
  //! [to_game]
  const PgnGame record = PgnReader("1. Nf3 Nf6 2. Ng1 Ng8 *").read_game().value();
  const Game game = to_game(record).value();
  assert(game.repetitions() == 2);
  //! [to_game]
}

TEST_CASE("epd") {
  //! [epd]
  EpdRecord record = parse_epd("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"Back rank\";").value();
  assert(record.find("bm")->moves[0].to() == Square::a8);
  assert(record.find("id")->operands[0] == "Back rank");

  record.operations.push_back({"dm", {"1"}});
  assert(to_epd(record).value() ==
         "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; dm 1; id \"Back rank\";");
  //! [epd]
}

TEST_CASE("epd_reader") {
  //! [epd_reader]
  std::istringstream file("# Mates\n6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\nnot a position\n");
  EpdReader reader(file);
  while (const std::optional<Result<EpdRecord>> record = reader.read_record()) {
    assert(record->has_value() == (reader.line() == 2));
  }
  //! [epd_reader]
}

TEST_CASE("polyglot_key") {
  //! [polyglot_key]
  static_assert(polyglot_key(Position{}) == 0x463b96181691fc9c);
  //! [polyglot_key]
}

TEST_CASE("pack") {
  //! [pack]
  const Position position = Position::chess960(0).value();
  PackedPosition bytes = pack(position).value();
  assert(unpack(bytes).value() == position);

  bytes[0] = 9;
  assert(unpack(bytes).error().code() == ErrorCode::unknown_packed_version);
  //! [pack]
}

TEST_CASE("salvaging a game") {
  //! [salvage]
  const std::string text = "1. e4 e5 2. Nf3 (2. Ke3 d5) Nc6 3. Bb6 a6 1-0";
  const PgnGame game = PgnReader(text, {.salvage = true}).read_game().value();
  assert(!game.error && game.warnings.size() == 2);
  assert(game.main_line.moves.size() == 4 && game.result == PgnResult::white_wins);
  //! [salvage]
}

}  // TEST_SUITE("samples: pgn")
