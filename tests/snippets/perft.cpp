#include <doctest/doctest.h>

#include <atomic>
#include <cassert>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <sstream>
#include <string>

TEST_SUITE("samples: perft") {

using namespace chessrules;

TEST_CASE("perft") {
  //! [perft]
  static_assert(perft(Position{}, 2) == 400);
  assert(perft(Position{}, 4) == 197'281);
  //! [perft]
}

TEST_CASE("run_perft") {
  //! [run_perft]
  const Result<PerftReport> report =
      run_perft(Position{}, 4, {.threads = 2, .table_megabytes = 16});
  assert(report && report->nodes == 197'281);
  for (const PerftBranch& branch : report->branches) {
    if (to_uci(Position{}, branch.move) == "e2e4") assert(branch.nodes == 13'160);
  }
  //! [run_perft]
}

TEST_CASE("count") {
  //! [count]
  const PerftCount count(1, 0);  // 2^64
  assert(count > 18'446'744'073'709'551'615U);
  assert(count.to_string() == "18446744073709551616");
  //! [count]
}

TEST_CASE("statistics") {
  //! [statistics]
  const PerftReport report = run_perft(Position{}, 4, {.statistics = true}).value();
  assert(report.statistics->captures == 1576 && report.statistics->checkmates == 8);
  //! [statistics]
}

TEST_CASE("cancel") {
  //! [cancel]
  std::atomic<bool> cancel = false;  // Any thread or signal handler may set it.
  PerftOptions options{.cancel = &cancel};
  options.on_progress = [&](const PerftProgress& progress) { cancel = progress.fraction > 0.001; };
  const Result<PerftReport> report = run_perft(Position{}, 6, options);
  assert(!report && report.error().code() == ErrorCode::cancelled);
  //! [cancel]
}

TEST_CASE("suite") {
  //! [suite]
  std::istringstream suite(
      "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66\n"
      "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 ;D1 16 ;D2 70\n");
  std::string log;
  PerftSuiteOptions options;
  options.on_fault = [&](const PerftSuiteFault& fault) {
    log += "line " + std::to_string(fault.line) + ": " + fault.error.message();
  };
  const PerftSuiteReport report = run_perft_suite(suite, options).value();
  assert(report.passed == 1 && report.failed == 1);
  assert(log == "line 2: Depth 2 has 71 nodes, not 70.");
  //! [suite]
}

TEST_CASE("read_suite") {
  //! [read_suite]
  std::istringstream suite("4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66\n");
  const std::vector<PerftSuiteEntry> entries = read_perft_suite(suite).value();
  for (const PerftSuiteCount& count : entries[0].counts) {
    assert(count.nodes == perft(entries[0].position, count.depth));
  }
  //! [read_suite]
}

TEST_CASE("work") {
  //! [work]
  std::stringstream work;
  const auto units = split_perft(Position{}, 4, work, {.plies = 2}).value();
  assert(units == 400);

  std::istringstream share(work.str());  // A worker may be given any of the lines.
  std::stringstream results;
  run_perft_work(share, results).value();

  PerftMerger merger = PerftMerger::from_work(work).value();
  merger.add(results).value();
  assert(merger.total().value() == 197'281);
  //! [work]
}

}  // TEST_SUITE("samples: perft")
