// What Game::play costs: on real games, with and without the automatic draws, and late in a very
// long game. Usage: benchmarks/run game [--benchmark_...] [FILE.pgn...]

#include <benchmark/benchmark.h>

#include <chessrules/game.hpp>
#include <chessrules/pgn.hpp>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <random>
#include <vector>

namespace {

using namespace chessrules;

struct Record {
  Position start;
  std::vector<Move> moves;
};

// Each game is cut where the Laws end it, so that both settings play the same moves.
void read_records(std::istream& file, std::vector<Record>& records) {
  PgnReader reader(file);
  while (const std::optional<PgnGame> read = reader.read_game()) {
    Game game(read->start);
    for (const PgnMove& recorded : read->main_line.moves) {
      if (!recorded.move || !game.play(*recorded.move)) break;
    }
    if (!game.moves().empty()) records.push_back({read->start, game.moves()});
  }
}

void report_time_per_move(benchmark::State& state, std::size_t moves) {
  state.counters["per_move"] = {
      static_cast<double>(moves),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void replay(benchmark::State& state, const std::vector<Record>* records, GameOptions options) {
  std::size_t moves = 0;
  for (const Record& record : *records) moves += record.moves.size();
  for ([[maybe_unused]] const auto round : state) {
    for (const Record& record : *records) {
      Game game(record.start, options);
      for (const Move move : record.moves) game.play(move).value();
      benchmark::DoNotOptimize(game.outcome());
    }
  }
  report_time_per_move(state, moves);
  state.counters["games"] = static_cast<double>(records->size());
}

// No capture or pawn move is made, so any earlier position might be repeated.
Game long_quiet_game(std::size_t plies) {
  const Position start = parse_fen("rn2k3/8/8/8/8/8/8/4K1NR w - - 0 1").value();
  Game game(start, {.automatic_draws = false});
  std::mt19937 random(1);
  while (game.moves().size() < plies) {
    const MoveList moves = game.position().legal_moves({.only = MoveClass::quiet});
    if (moves.empty()) {
      game.undo().value();
    } else {
      game.play(moves[random() % moves.size()]).value();
    }
  }
  return game;
}

void play_and_undo_after(benchmark::State& state) {
  Game game = long_quiet_game(static_cast<std::size_t>(state.range(0)));
  const MoveList moves = game.position().legal_moves({.only = MoveClass::quiet});
  for ([[maybe_unused]] const auto round : state) {
    for (const Move move : moves) {
      game.play(move).value();
      benchmark::DoNotOptimize(game.repetitions());
      game.undo().value();
    }
  }
  report_time_per_move(state, moves.size());
}

BENCHMARK(play_and_undo_after)->ArgName("plies")->Arg(100)->Arg(17'700)->Arg(1'000'000);

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::vector<Record> records;
  for (int at = 1; at < argc; ++at) {
    const std::size_t before = records.size();
    if (std::ifstream file(argv[at], std::ios::binary); file) read_records(file, records);
    if (records.size() == before) {
      std::cerr << "error: Found no game to read in argument " << at << ".\n";
      return 1;
    }
  }
  if (records.empty()) {
    std::cerr << "Name PGN files to time real games too.\n";
  } else {
    benchmark::RegisterBenchmark("replay/automatic_draws", replay, &records, GameOptions{});
    benchmark::RegisterBenchmark("replay/regardless", replay, &records,
                                 GameOptions{.automatic_draws = false});
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
