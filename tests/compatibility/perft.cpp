// Every public name of <chessrules/perft.hpp>, as a user writes it, and work and result files as
// they were stored.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/chessrules.hpp>

#include <sstream>

using namespace chessrules;

namespace {

// Written from the manual's description of version 1, with published counts.
constexpr const char* stored_work = R"(
perft-unit 1 0123456789abcdef 1 3 1 2 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 cc0d953fa9ee515f
perft-unit 1 0123456789abcdef 2 3 2 1 r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1 a29932eca403d036
perft-unit 1 0123456789abcdef 3 3 18446744073709551616 2 bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 0 1 f0b9e3e6881e1eac
)";
constexpr const char* stored_results = R"(
perft-result 1 0123456789abcdef 1 cc0d953fa9ee515f 400 9184e3de4877a1ee
perft-result 1 0123456789abcdef 2 a29932eca403d036 48 b3737ab837e479e4
perft-result 1 0123456789abcdef 3 f0b9e3e6881e1eac 528 f5d70b1702ae3ac1
)";

PerftCount total_of(std::istream& work, std::istream& results) {
  PerftMerger merger = PerftMerger::from_work(work).value();
  merger.add(results).value();
  return merger.total().value();
}

struct Spectator : NoTracker {};

}  // namespace

TEST_CASE("work and result files of version 1 stay readable") {
  constexpr PerftCount sum(528, 400 + (2 * 48));
  std::istringstream work(stored_work);
  std::istringstream results(stored_results);
  CHECK(total_of(work, results) == sum);

  std::istringstream share(stored_work);
  std::stringstream recounted;
  CHECK(run_perft_work(share, recounted, {}).value() == 3);
  work = std::istringstream(stored_work);
  CHECK(total_of(work, recounted) == sum);
}

TEST_CASE("perft and its kernels") {
  static_assert(perft(Position{}, 0) == 1 && perft(BasicPosition<Spectator>{}, 2) == 400);
  static_assert(max_perft_depth >= 64 && max_perft_threads >= 4096);
  CHECK(perft({}, 3) == 8902);

  std::string names;
  for (const PerftKernel kernel : {PerftKernel::automatic, PerftKernel::avx512, PerftKernel::avx2,
                                   PerftKernel::neon, PerftKernel::portable}) {
    CHECK(perft({}, 3, kernel).value_or(0) == (is_available(kernel) ? 8902U : 0U));
    names.append(name(kernel)) += ' ';
  }
  CHECK(names == "auto avx512 avx2 neon portable ");
  CHECK(is_available(fastest_perft_kernel()));
}

TEST_CASE("counts of 128 bits") {
  constexpr PerftCount count(1, 2);
  static_assert(count.high() == 1 && count.low() == 2 && count.to_double() == 0x1p64);
  static_assert(PerftCount() == 0 && PerftCount(2) < count && count > 2);
  static_assert(count.to_string() == "18446744073709551618");
  std::ostringstream out;
  out << count;
  CHECK(out.str() == count.to_string());
}

TEST_CASE("a run") {
  const std::atomic<bool> cancel = false;
  double done = 0;
  const PerftOptions options{
      .threads = 1,
      .table_megabytes = 1,
      .kernel = PerftKernel::portable,
      .statistics = true,
      .cancel = &cancel,
      .on_progress = [&](const PerftProgress& progress) { done = progress.fraction; }};
  const PerftReport report = run_perft(BasicPosition<Spectator>{}, 3, options).value();
  CHECK((report.nodes == 8902 && done == 1));
  const PerftBranch branch = report.branches.at(0);
  CHECK(branch.nodes == perft(Position().after(branch.move), 2));
  CHECK(report.statistics == PerftStatistics{.captures = PerftCount(34),
                                             .en_passant = {},
                                             .castles = {},
                                             .promotions = {},
                                             .checks = PerftCount(12),
                                             .discovered_checks = {},
                                             .double_checks = {},
                                             .checkmates = {}});
}

TEST_CASE("a suite") {
  std::istringstream suite("7k/8/8/8/8/8/8/K7 w - - ;D1 3 ;D2 9\n7k/8/8/8/8/8/8/K7 w - - ;D1 4");
  const PerftSuiteOptions options{
      .counting = {}, .max_nodes = 5, .chess960 = false, .on_fault = [](const PerftSuiteFault& at) {
        CHECK((at.line == 2 && at.error.code() == ErrorCode::wrong_count));
      }};
  const PerftSuiteReport report = run_perft_suite(suite, options).value();
  CHECK((report.passed == 1 && report.failed == 1 && report.counts == 2));
  CHECK((report.unreadable == 0 && report.skipped == 0));
}

TEST_CASE("a split") {
  const PerftSplitOptions options{
      .plies = 1, .max_units = 20, .cancel = nullptr, .on_progress = nullptr};
  std::stringstream work;
  CHECK(split_perft({}, 2, work, options).value() == 20);
  std::istringstream share(work.str());
  std::stringstream results;
  run_perft_work(share, results).value();
  CHECK(total_of(work, results) == 400);
}
