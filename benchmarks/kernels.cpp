// Each perft kernel that this processor has, on the six standard positions and two endings.

#include <benchmark/benchmark.h>

#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdint>
#include <string>

namespace {

using namespace chessrules;

struct Tree {
  const char* fen;
  int depth;
  std::uint64_t leaves;
};

// The Chess Programming Wiki's positions and counts.
constexpr Tree trees[] = {
    {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119060324},
    {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193690690},
    {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, 178633661},
    {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5, 15833292},
    {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5, 89941194},
    {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5, 164075551},
    // Two endings, with Stockfish's counts.
    {"8/1p3k2/p7/8/1P6/P4K2/8/8 w - - 0 1", 8, 70877884},
    {"6k1/5p2/6p1/8/7P/2r3P1/5PK1/R7 w - - 0 1", 6, 58450103},
};

void count(benchmark::State& state, PerftKernel kernel, const Tree& tree) {
  const Position position = parse_fen(tree.fen).value();
  for ([[maybe_unused]] const auto round : state) {
    if (perft(position, tree.depth, kernel).value() != tree.leaves) {
      state.SkipWithError("the count is wrong");
      break;
    }
  }
  state.counters["leaves"] = {static_cast<double>(tree.leaves),
                              benchmark::Counter::kIsIterationInvariantRate};
}

}  // namespace

int main(int argc, char** argv) {
  for (const PerftKernel kernel :
       {PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon, PerftKernel::portable}) {
    if (!is_available(kernel)) continue;
    int number = 0;
    for (const Tree& tree : trees) {
      const std::string title = std::string(name(kernel)) + '/' + std::to_string(++number);
      benchmark::RegisterBenchmark(title.c_str(), count, kernel, tree)
          ->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
}
