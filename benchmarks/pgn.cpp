// How fast PGN is read and written. The games are those of the file named by CHESSRULES_PGN, or
// else random ones.

#include <benchmark/benchmark.h>

#include <chessrules/pgn.hpp>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

namespace {

using namespace chessrules;

std::string random_games() {
  std::mt19937 random(1);
  std::string text;
  for (int round = 1; round <= 2000; ++round) {
    Game game;
    while (!game.outcome() && game.moves().size() < 80) {
      const MoveList moves = game.position().legal_moves();
      game.play(moves[random() % moves.size()]).value();
    }
    text += to_pgn(to_pgn_game(game)).value();
  }
  return text;
}

const std::string& input() {
  static const std::string text = [] {
    const char* const path = std::getenv("CHESSRULES_PGN");
    if (path == nullptr) return random_games();
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  }();
  return text;
}

struct Counter : PgnVisitor {
  PgnStep step = PgnStep::read;
  std::uint64_t moves = 0;

  PgnStep begin_moves(const Position& /*start*/) override { return step; }

  PgnStep begin_variation() override { return step; }

  void move(const Position& /*before*/, Move /*played*/) override { ++moves; }
};

void report(benchmark::State& state, std::size_t bytes) {
  if (bytes == 0) state.SkipWithError("CHESSRULES_PGN names no file with games in it");
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(bytes));
}

void visit(benchmark::State& state, PgnStep step) {
  const std::string& text = input();
  Counter counter;
  counter.step = step;
  for ([[maybe_unused]] const auto round : state) {
    for (PgnReader reader(text); reader.read_game(counter);) {
    }
  }
  report(state, text.size());
  if (step == PgnStep::read) state.SetItemsProcessed(static_cast<std::int64_t>(counter.moves));
}

void read_records(benchmark::State& state) {
  const std::string& text = input();
  for ([[maybe_unused]] const auto round : state) {
    PgnReader reader(text);
    while (auto game = reader.read_game()) benchmark::DoNotOptimize(game);
  }
  report(state, text.size());
}

void write_records(benchmark::State& state) {
  std::vector<PgnGame> games;
  PgnReader reader(input());
  while (auto game = reader.read_game()) games.push_back(std::move(*game));
  std::size_t bytes = 0;
  for ([[maybe_unused]] const auto round : state) {
    bytes = 0;
    for (const PgnGame& game : games) bytes += to_pgn(game).value().size();
  }
  report(state, bytes);
}

}  // namespace

BENCHMARK_CAPTURE(visit, every_move, PgnStep::read)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(visit, tags_only, PgnStep::skip)->Unit(benchmark::kMillisecond);
BENCHMARK(read_records)->Unit(benchmark::kMillisecond);
BENCHMARK(write_records)->Unit(benchmark::kMillisecond);
