// The everyday calls, over enough varied positions that the processor cannot learn their branches.

#include <benchmark/benchmark.h>

#include <chessrules/notation.hpp>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <random>
#include <vector>

namespace {

using namespace chessrules;

struct Sample {
  Position position;
  Move move;   // legal here
  Move stale;  // from two plies before, as an engine's killer move is; legal or not
  FenString fen;
  MoveString uci;
  MoveString san;
};

// Every position of 64 random games, each cut off at 100 plies.
std::vector<Sample> make_samples() {
  std::mt19937 random(1);
  std::vector<Sample> samples;
  for (int game = 0; game < 64; ++game) {
    Position position;
    Move stale[2];
    for (int ply = 0; ply < 100 && position.has_legal_move(); ++ply) {
      const MoveList moves = position.legal_moves();
      const Move move = moves[random() % moves.size()];
      samples.push_back({position, move, stale[ply % 2], to_fen(position), to_uci(position, move),
                         to_san(position, move)});
      stale[ply % 2] = moves[random() % moves.size()];
      position.play(move);
    }
  }
  return samples;
}

// Registers a benchmark whose time is that of one call.
template <class Call>
void add(const char* name, Call call) {
  benchmark::RegisterBenchmark(name, [call](benchmark::State& state) {
    static std::vector<Sample> samples = make_samples();
    while (state.KeepRunningBatch(static_cast<std::int64_t>(samples.size()))) {
      for (Sample& sample : samples) {
        const auto result = call(sample);
        benchmark::DoNotOptimize(&result);
      }
    }
  });
}

void add_generation() {
  add("generate/list", [](Sample& it) { return it.position.legal_moves(); });
  add("generate/count", [](Sample& it) { return it.position.count_legal_moves(); });
  add("generate/any", [](Sample& it) { return it.position.has_legal_move(); });
  add("generate/visit", [](Sample& it) {
    unsigned sum = 0;
    it.position.for_each_legal_move([&sum](Move move) { sum += move.bits(); });
    return sum;
  });
  add("generate/captures_and_promotions",
      [](Sample& it) { return it.position.legal_moves({MoveClass::captures_and_promotions}); });
  add("generate/quiet", [](Sample& it) { return it.position.legal_moves({MoveClass::quiet}); });
  add("generate/checks", [](Sample& it) { return it.position.legal_moves({MoveClass::checks}); });
  add("generate/from_one_square",
      [](Sample& it) { return it.position.legal_moves({.from = Bitboard(it.move.from())}); });
}

void add_moves() {
  add("move/after", [](Sample& it) { return it.position.after(it.move); });
  add("move/after_unchecked", [](Sample& it) { return it.position.after_unchecked(it.move); });
  add("move/play_and_undo", [](Sample& it) {
    const Undo token = it.position.play_unchecked(it.move);
    benchmark::ClobberMemory();
    it.position.undo(token);
    return it.position.hash();
  });
  add("move/hash_after", [](Sample& it) { return it.position.hash_after(it.move); });
  add("move/is_legal", [](Sample& it) { return it.position.is_legal(it.stale); });
  add("move/gives_check", [](Sample& it) { return it.position.gives_check(it.move); });
}

void add_notation() {
  add("notation/parse_fen", [](Sample& it) { return parse_fen(it.fen); });
  add("notation/to_fen", [](Sample& it) { return to_fen(it.position); });
  add("notation/parse_uci", [](Sample& it) { return parse_uci(it.position, it.uci); });
  add("notation/to_uci", [](Sample& it) { return to_uci(it.position, it.move); });
  add("notation/parse_san", [](Sample& it) { return parse_san(it.position, it.san); });
  add("notation/to_san", [](Sample& it) { return to_san(it.position, it.move); });
}

}  // namespace

int main(int argc, char** argv) {
  add_generation();
  add_moves();
  add_notation();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
}
