// Splitting a perft, counting its units and merging their results.

#include <algorithm>
#include <atomic>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "../../support/bridge.hpp"
#include "../../support/test.hpp"

TEST_SUITE("perft work files") {

using namespace chessrules;

namespace {

std::string split(const Position& position, int depth, int plies) {
  std::ostringstream work;
  REQUIRE(split_perft(position, depth, work, {.plies = plies}));
  return work.str();
}

std::string count(const std::string& units, const PerftOptions& options = {}) {
  std::istringstream work(units);
  std::ostringstream results;
  REQUIRE(run_perft_work(work, results, options));
  return results.str();
}

Result<PerftCount> merge(const std::string& units, const std::string& lines) {
  std::istringstream work(units);
  std::istringstream results(lines);
  Result<PerftMerger> merger = PerftMerger::from_work(work);
  if (!merger) return merger.error();
  if (const Result<void> added = merger->add(results); !added) return added.error();
  return merger->total();
}

template <class T>
ErrorCode cause(const Result<T>& result) {
  REQUIRE_FALSE(result);
  return result.error().code();
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n') + 1); }

std::string later_lines(const std::string& text) { return text.substr(text.find('\n') + 1); }

std::string sealed(const std::string& line) {
  return line + ' ' + detail::checksum_text(detail::checksum_of(line)).str() + '\n';
}

}  // namespace

TEST_CASE("a split has a unit for each distinct position (OEIS A083276)") {
  const std::size_t distinct[] = {1, 20, 400, 5362, 72'078};
  for (int plies = 0; plies <= 4; ++plies) {
    CHECK(support::split(split(Position{}, 4, plies), '\n').size() - 1 == distinct[plies]);
  }
}

TEST_CASE("split, work and merge give the whole count, in any order") {
  const std::string units = split(Position{}, 5, 3);
  const std::string results = count(units, {.threads = 2, .table_megabytes = 1});
  CHECK(merge(units, results).value() == 4'865'609);
  CHECK(merge(later_lines(units) + first_line(units), later_lines(results) + first_line(results))
            .value() == 4'865'609);
  CHECK(count("").empty());

  int round = 0;
  for (const Position& position : support::random_positions(53, support::scaled(33))) {
    INFO(support::describe(position));
    const std::uint64_t nodes = reference::perft(support::to_reference(position), 2);
    if (nodes == 0) continue;
    const std::string some = split(position, 2, ++round % 3);
    CHECK(merge(some, count(some)).value() == nodes);
  }
}

TEST_CASE("multiplicities and totals are exact past 64 bits") {
  const Position kings = "7k/8/8/8/8/8/8/K7 w - - 0 1"_fen;
  const std::string units = split(kings, 25, 25);
  CHECK(merge(units, count(units)).value().to_string() == "65948967885802996486");
  const std::string huge = sealed("perft-unit 1 0000000000000000 1 1 2" + std::string(38, '0') +
                                  " 1 " + to_fen(kings).str());
  CHECK(cause(merge(huge, count(huge))) == ErrorCode::count_overflow);
}

TEST_CASE("files of version 1 stay readable") {
  // Sealed by a separate program, from the manual's definition.
  const std::string units =
      "perft-unit 1 0123456789abcdef 1 2 3 2 4k3/8/8/8/8/8/8/4K2R w K - 0 1 0a349d07b8081768\n"
      "perft-unit 1 0123456789abcdef 2 2 5 2 4k3/8/8/8/8/8/8/R3K3 w A - 0 1 c9220cc438dc817b\n";
  const std::string results =
      "perft-result 1 0123456789abcdef 1 0a349d07b8081768 66 7c5e8b435789e6ae\n"
      "perft-result 1 0123456789abcdef 2 c9220cc438dc817b 71 32360b0ceb76de6d\n";
  CHECK(count(units) == results);
  CHECK(merge(units, results).value() == (3 * 66) + (5 * 71));
  std::string saved = "\xef\xbb\xbf# saved by an editor\r\n";
  for (const char letter : results) {
    saved += letter == '\n' ? " \r\n\r\n" : (letter == ' ' ? " \t" : std::string(1, letter));
  }
  CHECK(merge(units.substr(0, units.size() - 1), saved).value() == (3 * 66) + (5 * 71));
}

TEST_CASE("a merge refuses what is missing, repeated or foreign") {
  const std::string units = split(Position{}, 3, 1);
  const std::string results = count(units);
  const std::string others = split(Position{}, 2, 1);
  CHECK(cause(merge(units, later_lines(results))) == ErrorCode::missing_work_line);
  CHECK(cause(merge(units, results + first_line(results))) == ErrorCode::repeated_work_line);
  CHECK(cause(merge(units, count(others))) == ErrorCode::foreign_work_line);
  CHECK(cause(merge(units, units)) == ErrorCode::invalid_work_line);
  CHECK(cause(merge(units, "perft-result 2 anything")) == ErrorCode::newer_work_format);
  const std::string start = results.substr(0, results.find(" 1 ", 16));
  for (const char* number : {" 0 ", " 1 ", " 21 "}) {
    CHECK(cause(merge(units, sealed(start + number + "0000000000000000 400"))) ==
          ErrorCode::foreign_work_line);
  }
  for (const char* fields : {" 1 0000000000000000", " 1 0000000000000000 x", " 1 0 400"}) {
    CHECK(cause(merge(units, sealed(start + fields))) == ErrorCode::invalid_work_line);
  }

  CHECK(cause(merge("", results)) == ErrorCode::no_work);
  CHECK(cause(merge(later_lines(units), results)) == ErrorCode::missing_work_line);
  CHECK(cause(merge(units + first_line(units), results)) == ErrorCode::repeated_work_line);
  CHECK(cause(merge(first_line(others) + later_lines(units), results)) ==
        ErrorCode::foreign_work_line);
}

TEST_CASE("a line that is cut off or changed at any byte is refused") {
  const std::string unit = split(Position{}, 3, 0);
  const std::string result = count(unit);
  for (std::size_t at = 1; at + 1 < unit.size(); ++at) {
    std::string changed = unit;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    CHECK(cause(merge(unit.substr(0, at), result)) == ErrorCode::invalid_work_line);
    CHECK(cause(merge(changed, result)) == ErrorCode::invalid_work_line);
  }
  for (std::size_t at = 1; at + 1 < result.size(); ++at) {
    std::string changed = result;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    CHECK(cause(merge(unit, result.substr(0, at))) == ErrorCode::invalid_work_line);
    CHECK(cause(merge(unit, changed)) == ErrorCode::invalid_work_line);
  }
}

TEST_CASE("a worker writes nothing if any unit is unsound, sealed or not") {
  const std::string good = split(Position{}, 3, 0);
  for (const char* fields :
       {"0 1 1 1 k7/8/8/8/8/8/8/K7 w - -", "2 1 1 1 k7/8/8/8/8/8/8/K7 w - -",
        "1 1 1 65 k7/8/8/8/8/8/8/K7 w - -", "1 1 1 1 8/8/8/8/8/8/8/K7 w - -"}) {
    std::istringstream work(good + sealed(std::string("perft-unit 1 0000000000000000 ") + fields));
    std::ostringstream results;
    CHECK(cause(run_perft_work(work, results)) == ErrorCode::invalid_work_line);
    CHECK(results.str().empty());
  }
}

TEST_CASE("refused results leave a merger as it was") {
  std::stringstream work(split(Position{}, 3, 1));
  const std::string results = count(work.str());
  PerftMerger merger = PerftMerger::from_work(work).value();
  std::istringstream cut_off(results.substr(0, results.size() - 5));
  CHECK_FALSE(merger.add(cut_off));
  std::istringstream whole(results);
  CHECK(merger.add(whole));
  CHECK(merger.total().value() == 8902);
}

TEST_CASE("a split that cannot be made is refused") {
  std::ostringstream work;
  const std::atomic<bool> cancel = true;
  CHECK(cause(split_perft(Position{}, 2, work, {.plies = 3})) == ErrorCode::depth_out_of_range);
  CHECK(cause(split_perft(Position{}, 2, work, {.plies = -1})) == ErrorCode::depth_out_of_range);
  CHECK(cause(split_perft(Position{}, 9, work, {.plies = 9, .max_units = 400})) ==
        ErrorCode::too_many_units);
  CHECK(cause(split_perft(Position{}, 9, work, {.cancel = &cancel})) == ErrorCode::cancelled);
  CHECK(cause(split_perft("k7/1Q6/1K6/8/8/8/8/8 b - - 0 1"_fen, 5, work)) == ErrorCode::no_work);
  CHECK(work.str().empty());
  CHECK(split_perft(Position{}, 9, work, {.plies = 2, .max_units = 400}).value() == 400);
  work.setstate(std::ios::badbit);
  CHECK(cause(split_perft(Position{}, 3, work)) == ErrorCode::write_failed);
}

TEST_CASE("a share of several batches is counted whole, or leaves no result") {
  const std::string units = split(Position{}, 4, 2);
  const auto run = [](const std::string& lines, const PerftOptions& options, std::size_t batch) {
    std::istringstream work(lines);
    std::ostringstream results;
    const bool counted{
        detail::ShareCounter<std::char_traits<char>>(options, batch).run(work, results)};
    CHECK(counted != results.str().empty());
    return results.str();
  };
  for (const std::size_t batch : {1U, 7U, 200U, 399U, 400U}) {
    std::vector<double> fractions;
    PerftOptions options{.threads = 2, .table_megabytes = 1};
    options.on_progress = [&](const PerftProgress& now) { fractions.push_back(now.fraction); };
    CHECK(merge(units, run(units, options, batch)).value() == 197'281);
    CHECK(std::is_sorted(fractions.begin(), fractions.end()));
    CHECK(std::count(fractions.begin(), fractions.end(), 1.0) == 1);
  }

  CHECK(run(units + "perft-unit 1 cut off\n", {}, 7).empty());
  std::atomic<bool> cancel = false;
  PerftOptions options{.cancel = &cancel};
  options.on_progress = [&](const PerftProgress& now) { cancel = now.fraction > 0.9; };
  CHECK(run(units, options, 7).empty());
}

}  // TEST_SUITE("perft work files")
