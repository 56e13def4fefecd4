#include <atomic>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("run_perft") {

using namespace chessrules;

namespace {

ErrorCode refusal(int depth, const PerftOptions& options) {
  const Result<PerftReport> report = run_perft(Position{}, depth, options);
  REQUIRE_FALSE(report);
  return report.error().code();
}

}  // namespace

TEST_CASE("threads and a crowded table change no count") {
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t megabytes : {0U, 1U}) {
      const PerftOptions options{.threads = threads, .table_megabytes = megabytes};
      CHECK(run_perft(Position{}, 5, options)->nodes == 4'865'609);
      CHECK(run_perft("8/8/2k5/5q2/5n2/8/5K2/8 b - - 0 1"_fen, 4, options)->nodes == 23'527);
      CHECK(run_perft("8/P1k5/K7/8/8/8/8/8 w - - 0 1"_fen, 6, options)->nodes == 92'683);
    }
  }
  const Position third = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"_fen;
  CHECK(run_perft(third, 7, {.threads = 3, .table_megabytes = 1})->nodes == 178'633'661);
}

TEST_CASE("a table changes no count where captures thin out the families") {
  const Position five = "8/8/2k5/3p4/4P3/3K1n2/8/8 w - - 0 1"_fen;
  CHECK(run_perft(five, 6, {.table_megabytes = 1})->nodes ==
        reference::perft(support::to_reference(five), 6));
}

TEST_CASE("a table and threads change no branch's count, on every theme") {
  int depth = 0;
  for (const Position& position : support::random_positions(55, support::scaled(24))) {
    INFO(support::describe(position));
    depth = depth == 5 ? 6 : 5;
    if (perft(position, depth - 2) > 300'000) continue;
    const PerftOptions options{.threads = depth - 4, .table_megabytes = 1};
    const PerftReport report = run_perft(position, depth, options).value();
    for (const PerftBranch& branch : report.branches) {
      CHECK(branch.nodes == perft(position.after(branch.move), depth - 1));
    }
  }
}

TEST_CASE("tasks cut by reply make up the tree, whichever side moves last") {
  // Castling, promotion and en passant are among the replies. The counts are Stockfish's.
  const Position white = "4k2r/8/8/8/1p6/8/P5p1/4K3 w k - 0 1"_fen;
  for (const Position& position : {white, color_flipped(white)}) {
    for (const std::size_t megabytes : {0U, 1U}) {
      CHECK(run_perft(position, 7, {.table_megabytes = megabytes})->nodes == 20'091'987);
      CHECK(run_perft(position, 8, {.threads = 2, .table_megabytes = megabytes})->nodes ==
            508'447'970);
    }
  }
}

TEST_CASE("branches counted as one family have the plain generator's counts") {
  for (const Position& position : support::random_positions(54, support::scaled(4))) {
    INFO(support::describe(position));
    const PerftReport report = run_perft(position, 4).value();
    for (const PerftBranch& branch : report.branches) {
      CHECK(branch.nodes ==
            reference::perft(support::to_reference(position.after(branch.move)), 3));
    }
  }
  // White has more moves than a family holds, and one of them mates.
  const Position wide = "7k/7p/5P1P/8/8/1Q6/R7/K1Q5 w - - 0 1"_fen;
  for (const std::size_t megabytes : {0U, 1U}) {
    const PerftReport report = *run_perft(wide, 6, {.threads = 2, .table_megabytes = megabytes});
    for (const PerftBranch& branch : report.branches) {
      CHECK(branch.nodes == detail::walk(wide.after(branch.move), 5));
    }
  }
  for (const int depth : {4, 6}) {
    CHECK(run_perft("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"_fen, depth)->nodes == 0);
  }
}

TEST_CASE("each branch has the plain generator's count") {
  for (const Position& position : support::random_positions(51, support::scaled(30))) {
    INFO(support::describe(position));
    for (int depth = 0; depth <= 2; ++depth) {
      const PerftReport report = run_perft(position, depth).value();
      CHECK(report.nodes == reference::perft(support::to_reference(position), depth));
      CHECK(report.branches.size() == (depth == 0 ? 0 : position.legal_moves().size()));
      CHECK_FALSE(report.statistics);
      for (const PerftBranch& branch : report.branches) {
        const reference::Position child = support::to_reference(position.after(branch.move));
        CHECK(branch.nodes == reference::perft(child, depth - 1));
      }
    }
  }
}

TEST_CASE("counts past 64 bits are exact, with threads and statistics too") {
  // From the sums over pairs of squares in tests/examples/test_perft.py.
  const Position kings = "7k/8/8/8/8/8/8/K7 w - - 0 1"_fen;
  for (const bool statistics : {false, true}) {
    const PerftOptions options{.threads = 2, .table_megabytes = 32, .statistics = statistics};
    CHECK(run_perft(kings, 25, options)->nodes.to_string() == "65948967885802996486");
  }
  const Result<PerftReport> beyond = run_perft(kings, 64, {.threads = 2, .table_megabytes = 32});
  CHECK((!beyond && beyond.error().code() == ErrorCode::count_overflow));
}

TEST_CASE("options out of range are refused") {
  CHECK(refusal(-1, {}) == ErrorCode::depth_out_of_range);
  CHECK(refusal(max_perft_depth + 1, {}) == ErrorCode::depth_out_of_range);
  CHECK(refusal(1, {.threads = 0}) == ErrorCode::threads_out_of_range);
  CHECK(refusal(1, {.threads = max_perft_threads + 1}) == ErrorCode::threads_out_of_range);
  CHECK(refusal(1, {.table_megabytes = SIZE_MAX}) == ErrorCode::table_unavailable);
  const PerftKernel absent =
      is_available(PerftKernel::neon) ? PerftKernel::avx2 : PerftKernel::neon;
  CHECK(refusal(1, {.kernel = absent}) == ErrorCode::kernel_unavailable);
}

TEST_CASE("progress rises to 1, and one legal move still gives many pieces of work") {
  const Position forced = "k7/8/8/8/8/8/6qP/7K w - - 0 1"_fen;
  REQUIRE(forced.count_legal_moves() == 1);
  std::vector<double> fractions;
  const auto note = [&](const PerftProgress& progress) { fractions.push_back(progress.fraction); };
  REQUIRE(run_perft(forced, 11, {.on_progress = note}));
  CHECK(fractions.size() > 100);
  CHECK(fractions.back() == 1);
  CHECK(fractions[fractions.size() - 2] > 0.9);
  for (std::size_t at = 1; at < fractions.size(); ++at) CHECK(fractions[at - 1] <= fractions[at]);
}

TEST_CASE("cancelling ends a count that would take for ever, in the midst of its pieces") {
  for (const std::size_t megabytes : {0U, 1U}) {
    std::atomic<bool> cancel = false;
    auto cancel_later = [&] {
      cancel = perft(Position{}, 5) != 0;  // Long enough for the run to be under way.
    };
    detail::ThreadGroup threads(1);
    REQUIRE(threads.start(cancel_later));
    CHECK(refusal(30, {.threads = 2, .table_megabytes = megabytes, .cancel = &cancel}) ==
          ErrorCode::cancelled);
  }
}

TEST_CASE("an exception from the callback passes through, with the threads ended") {
  PerftOptions options{.threads = 3};
  options.on_progress = [](const PerftProgress& /*progress*/) { throw std::runtime_error("stop"); };
  CHECK_THROWS_AS((void)run_perft(Position{}, 8, options), std::runtime_error);
}

}  // TEST_SUITE("run_perft")
