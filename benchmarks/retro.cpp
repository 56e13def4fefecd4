// Un-moves beside legal moves, on the same positions. `per_item` is the time for each one found.

#include <benchmark/benchmark.h>

#include <chessrules/retro.hpp>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace {

using namespace chessrules;

struct Sample {
  Position position;
  Unmove unmove;  // one of its un-moves
};

// Each position after a move of 64 random games, cut off at 100 plies: too many for the processor
// to learn their branches.
std::vector<Sample> make_samples() {
  std::mt19937 random(1);
  std::vector<Sample> samples;
  for (int game = 0; game < 64; ++game) {
    Position position;
    for (int ply = 0; ply < 100 && position.has_legal_move(); ++ply) {
      const MoveList moves = position.legal_moves();
      position.play(moves[random() % moves.size()]);
      const UnmoveList unmoves = legal_unmoves(position);
      samples.push_back({position, unmoves[random() % unmoves.size()]});
    }
  }
  return samples;
}

// Registers a benchmark whose time is that of one call, which returns how many items it found.
template <class Call>
void add(const char* name, Call call) {
  benchmark::RegisterBenchmark(name, [call](benchmark::State& state) {
    static const std::vector<Sample> samples = make_samples();
    std::size_t items = 0;
    while (state.KeepRunningBatch(static_cast<std::int64_t>(samples.size()))) {
      for (const Sample& sample : samples) items += call(sample);
    }
    using benchmark::Counter;
    state.counters["items"] = Counter(static_cast<double>(items), Counter::kAvgIterations);
    state.counters["per_item"] =
        Counter(static_cast<double>(items), Counter::kIsRate | Counter::kInvert);
  });
}

template <class List>
std::size_t size_of(const List& list) {
  benchmark::DoNotOptimize(list.begin());
  benchmark::ClobberMemory();
  return list.size();
}

void add_list(const char* name, UnmoveOptions options) {
  add(name, [options](const Sample& it) { return size_of(legal_unmoves(it.position, options)); });
}

void add_all() {
  add("moves/list", [](const Sample& it) { return size_of(it.position.legal_moves()); });
  add_list("unmoves/list", {});
  add_list("unmoves/list_reachable_material", {.reachable_material = true});
  add_list("unmoves/list_no_uncaptures", {.uncaptures = false});
  add("unmoves/count",
      [](const Sample& it) { return static_cast<std::size_t>(count_legal_unmoves(it.position)); });
  add("unmoves/visit", [](const Sample& it) {
    std::size_t visits = 0;
    for_each_legal_unmove(it.position, [&visits](Unmove unmove) {
      benchmark::DoNotOptimize(unmove.move.bits());
      ++visits;
    });
    return visits;
  });
  add("unmoves/position_before_unchecked", [](const Sample& it) {
    const Position before = position_before_unchecked(it.position, it.unmove);
    benchmark::DoNotOptimize(&before);
    return std::size_t{1};
  });
}

}  // namespace

int main(int argc, char** argv) {
  add_all();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
}
