// Files of positions and their counts.

#include <atomic>
#include <chessrules/perft.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "../../support/test.hpp"

TEST_SUITE("perft suites") {

using namespace chessrules;

namespace {

const std::string rook = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

struct Checked {
  Result<PerftSuiteReport> report;
  std::vector<PerftSuiteFault> faults;
};

Checked check(const std::string& text, PerftSuiteOptions options = {}) {
  std::vector<PerftSuiteFault> faults;
  options.on_fault = [&](const PerftSuiteFault& fault) { faults.push_back(fault); };
  std::istringstream suite(text);
  const Result<PerftSuiteReport> report = run_perft_suite(suite, options);
  return {report, faults};
}

}  // namespace

TEST_CASE("a suite names each faulty line and goes on to the rest") {
  const Checked checked = check(rook + " ;D1 15 ;D2 67 ;D3 1\n\n# a comment\n" +  //
                                "8/8/8/8/8/8/8/8 w - - ;D1 0\n" + rook + " ;D3 1197\n");
  REQUIRE(checked.report);
  CHECK(checked.report->passed == 1);
  CHECK(checked.report->failed == 1);
  CHECK(checked.report->unreadable == 1);
  CHECK(checked.report->counts == 3);
  REQUIRE(checked.faults.size() == 2);
  CHECK(checked.faults[0].line == 4);
  CHECK(checked.faults[0].error.code() == ErrorCode::missing_king);
  CHECK(checked.faults[1].line == 1);
  CHECK(checked.faults[1].error.message() == "Depth 2 has 66 nodes, not 67.");
}

TEST_CASE("a suite is read as people write and save it") {
  const std::string clean = rook + " ;D1 15 ;D2 66";
  std::string utf16 = "\xff\xfe";
  for (const char letter : clean + "\r\n") utf16 += {letter, '\0'};
  for (const std::string& text :
       {clean, "\xef\xbb\xbf" + clean + "\r\n", "\r" + clean + "\r", utf16,
        "\t" + rook + ";d1\t15;  D2  66; \n", rook + " D1 15; D2 66;",
        std::string("4k3/8/8/8/8/8/8/4K2R w K - id \"a;D1 1\"; D2 66; c0 x; D1 15")}) {
    INFO(text);
    const Checked checked = check(text);
    REQUIRE(checked.report);
    CHECK(checked.report->passed == 1);
    CHECK(checked.report->counts == 2);
    CHECK(checked.faults.empty());
  }
}

TEST_CASE("no slip in a suite's line is passed over") {
  for (const std::string& tail :
       std::vector<std::string>{"", ";D2", ";D2 6 6", ";D2 -66", ";D3 1,197", ";E2 66", ";D65 1",
                                ";D2x 66", ";D2 66 D3 1", ";id \"open ;D2 1", ";id x D2 1",
                                ";D2 " + std::string(40, '9'), std::string(5000, ' ') + ";D2 1"}) {
    INFO(tail.substr(0, 50));
    const Checked checked =
        check(rook + (tail.empty() ? "" : " ;D1 15 ") + tail + "\n" + rook + ";D0 1");
    REQUIRE(checked.faults.size() == 1);
    CHECK(checked.faults[0].error.code() == ErrorCode::invalid_suite);
    CHECK(checked.report.value().passed == 1);
  }
}

TEST_CASE("max_nodes skips the larger counts, and progress covers the whole suite") {
  std::vector<double> fractions;
  PerftSuiteOptions options{.max_nodes = 66};
  options.counting.on_progress = [&](PerftProgress done) { fractions.push_back(done.fraction); };
  const Checked checked = check(rook + ";D1 15;D60 67;D2 66\n" + rook + ";D3 1197", options);
  CHECK(checked.report.value().counts == 2);
  CHECK(checked.report->skipped == 1);
  CHECK(fractions.front() == doctest::Approx(0.19).epsilon(0.01));
  CHECK(fractions.back() == 1);
}

TEST_CASE("one table serves shallow and deep lines, and a count past 128 bits fails its line") {
  const std::string kings = "7k/8/8/8/8/8/8/K7 w - - 0 1";
  const Checked checked = check(kings + ";D8 466210;D25 65948967885802996486;D8 466210;D64 1",
                                {.counting = {.table_megabytes = 16}});
  REQUIRE(checked.faults.size() == 1);
  CHECK(checked.faults[0].error.message() == "Depth 64 has 2^128 or more nodes, not 1.");
}

TEST_CASE("what is no suite is refused") {
  std::string junk;
  for (int line = 0; line < 5000; ++line) junk += "junk\n";
  for (const std::string& text : {std::string(), std::string("# nothing\n\n"), junk}) {
    const Checked checked = check(text);
    CHECK((!checked.report && checked.report.error().code() == ErrorCode::invalid_suite));
    CHECK(checked.faults.size() <= 1000);
  }
  std::istringstream broken(rook + ";D1 15");
  broken.setstate(std::ios::badbit);
  CHECK(run_perft_suite(broken).error().code() == ErrorCode::read_failed);
  const std::atomic<bool> cancel = true;
  CHECK(check(rook + ";D1 15", {.counting = {.cancel = &cancel}}).report.error().code() ==
        ErrorCode::cancelled);
}

TEST_CASE("every public suite is read and passes" * support::needs_shared_data()) {
  for (const std::string& path : support::data_files("perft", ".epd")) {
    INFO(path);
    const Checked checked =
        check(support::read_file(path), {.counting = {.table_megabytes = 1},
                                         .max_nodes = 30'000,
                                         .chess960 = path.find("tricky") != std::string::npos});
    CHECK(checked.faults.empty());
    CHECK(checked.report.value().passed + checked.report->skipped ==
          support::read_lines(path).size());
  }
}

TEST_CASE("a suite can be read without being checked, bare FENs and all") {
  std::istringstream suite("# A comment.\n" + rook + " ;D2 67 ;D1 15\nnonsense\n" + rook + '\n');
  std::vector<std::uint64_t> unreadable;
  PerftSuiteOptions options{.chess960 = true};
  options.on_fault = [&](const PerftSuiteFault& fault) { unreadable.push_back(fault.line); };
  const std::vector<PerftSuiteEntry> entries = read_perft_suite(suite, options).value();
  CHECK(unreadable == std::vector<std::uint64_t>{3});
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].line == 2);
  CHECK(entries[0].position.is_chess960());
  REQUIRE(entries[0].counts.size() == 2);
  CHECK(entries[0].counts[0].depth == 2);
  CHECK(entries[0].counts[0].nodes == 67);
  CHECK(entries[1].line == 4);
  CHECK(entries[1].counts.empty());

  std::istringstream empty("# Only a comment.\n");
  CHECK(read_perft_suite(empty).error().code() == ErrorCode::invalid_suite);
}

}  // TEST_SUITE("perft suites")
