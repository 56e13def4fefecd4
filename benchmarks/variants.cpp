// Perft from the start of each variant, beside a user's counting walk of standard chess.
// `items_per_second` is leaves a second.

#include <benchmark/benchmark.h>

#include <chessrules/variants.hpp>
#include <cstdint>
#include <string>

namespace {

using namespace chessrules;

template <class AnyPosition>
std::uint64_t count_leaves(const AnyPosition& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves())
    leaves += count_leaves(position.after_unchecked(move), depth - 1);
  return leaves;
}

template <class AnyPosition, class Count>
void add(const std::string& name, AnyPosition start, Count count) {
  benchmark::RegisterBenchmark(name.c_str(), [start, count](benchmark::State& state) {
    std::uint64_t leaves = 0;
    for ([[maybe_unused]] const auto round : state) {
      AnyPosition position = start;
      benchmark::DoNotOptimize(&position);
      benchmark::ClobberMemory();
      leaves += count(position);
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(leaves));
  })->Unit(benchmark::kMillisecond);
}

}  // namespace

int main(int argc, char** argv) {
  add("walk/position", Position(), [](const Position& it) { return count_leaves(it, 6); });
  for (const ChessVariant variant : every_chess_variant) {
    // These two have few moves at first.
    const int depth = variant == ChessVariant::horde || variant == ChessVariant::antichess ? 7 : 6;
    add("perft/" + std::string(name(variant)), VariantPosition(variant),
        [depth](const VariantPosition& it) { return perft(it, depth); });
    add("walk/" + std::string(name(variant)), VariantPosition(variant),
        [depth](const VariantPosition& it) { return count_leaves(it, depth); });
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
}
