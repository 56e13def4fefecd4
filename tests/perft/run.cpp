// run_perft(), suites and work files. They share a file because each file compiles every kernel.

#include <atomic>
#include <cctype>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "suite_tests.hpp"
#include "work_tests.hpp"

using namespace chessrules;

namespace {

constexpr std::uint64_t ones = ~std::uint64_t{0};
constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

// In the order of the published tables.
using Columns = std::vector<std::uint64_t>;

Columns columns_of(const PerftReport& report) {
  const PerftStatistics& all = *report.statistics;
  return {report.nodes.low(),          all.captures.low(),      all.en_passant.low(),
          all.castles.low(),           all.promotions.low(),    all.checks.low(),
          all.discovered_checks.low(), all.double_checks.low(), all.checkmates.low()};
}

// The same definitions, move by move on the plain generator.
void classify(const reference::Position& position, int depth, Columns& columns) {
  using reference::Kind;
  for (const reference::Move& move : reference::legal_moves(position)) {
    const reference::Position next = reference::after(position, move);
    if (depth > 1) {
      classify(next, depth - 1, columns);
      continue;
    }
    const auto checkers = attackers(next, king_square(next, next.turn), position.turn);
    const bool mate = !checkers.empty() && reference::legal_moves(next).empty();
    const int rook_to = move.to + (reference::file_of(move.to) == 6 ? -1 : 1);
    const int striker = move.kind == Kind::castling ? rook_to : move.to;
    const bool holds[] = {true,
                          is_capture(position, move),
                          move.kind == Kind::en_passant,
                          move.kind == Kind::castling,
                          move.kind == Kind::promotion,
                          !checkers.empty(),
                          !mate && checkers.size() == 1 && checkers[0] != striker,
                          !mate && checkers.size() > 1,
                          mate};
    for (std::size_t at = 0; at < columns.size(); ++at) columns[at] += holds[at] ? 1U : 0U;
  }
}

// A row of a Markdown table, in lower case and without spaces.
std::vector<std::string> cells_of(const std::string& line) {
  std::string plain;
  for (const char letter : line.substr(1, line.rfind('|') - 1)) {
    if (letter != ' ') plain += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return support::split(plain, '|');
}

// The columns that a published heading adds to. Some tables tell more kinds of check apart.
std::vector<std::size_t> columns_under(const std::string& heading) {
  const std::pair<std::string_view, std::vector<std::size_t>> meanings[] = {
      {"nodes", {0}},
      {"captures", {1}},
      {"e.p.", {2}},
      {"enpassants", {2}},
      {"castles", {3}},
      {"promotions", {4}},
      {"checks", {5}},
      {"discoverychecks", {6}},
      {"doublechecks", {7}},
      {"checkmates", {8}},
      {"direct_checks", {5}},
      {"single_discovered_checks", {5, 6}},
      {"direct_discovered_checks", {5, 7}},
      {"double_discovered_checks", {5, 7}}};
  for (const auto& [known, columns] : meanings) {
    if (heading == known) return columns;
  }
  return heading.ends_with("_mates") ? std::vector<std::size_t>{5, 8} : std::vector<std::size_t>{};
}

void check_published_row(const Position& position, const std::vector<std::string>& headings,
                         const std::vector<std::string>& cells) {
  const PerftOptions options{.table_megabytes = std::stod(cells[1]) > 1e7 ? 1024U : 0U,
                             .statistics = true};
  const Columns found = columns_of(run_perft(position, std::stoi(cells[0]), options).value());
  Columns expected = found;
  std::vector<bool> given(found.size());
  for (std::size_t at = 0; at < cells.size(); ++at) {
    for (const std::size_t column : columns_under(headings[at])) {
      expected[column] = (given[column] ? expected[column] : 0) + std::stoull(cells[at]);
      given[column] = true;
    }
  }
  CHECK(given[0]);
  CHECK(given[8] == (cells.size() > 2));
  CHECK(found == expected);
}

ErrorCode refusal(int depth, const PerftOptions& options) {
  const Result<PerftReport> report = run_perft(Position{}, depth, options);
  REQUIRE_FALSE(report);
  return report.error().code();
}

}  // namespace

TEST_CASE("a count is written, read and ordered across all 128 bits") {
  const std::pair<PerftCount, std::string_view> known[] = {
      {PerftCount(), "0"},
      {PerftCount(ones), "18446744073709551615"},
      {PerftCount(1, 0), "18446744073709551616"},
      {PerftCount(109, 4'404'846'019'023'345'816), "2015099950053364471960"},
      {PerftCount(ones, ones), "340282366920938463463374607431768211455"}};
  for (const auto& [count, text] : known) {
    CHECK(count.to_string() == text);
    CHECK(detail::parse_count(text) == count);
  }
  for (const char* text : {"", "-1", "1 ", "1e3", "340282366920938463463374607431768211456"}) {
    CHECK_FALSE(detail::parse_count(text));
  }
  static_assert(PerftCount(1, 0) > PerftCount(ones) && PerftCount(1, 5) != 5 && PerftCount(4) < 5);
  static_assert(PerftCount(2, 0).to_double() == 0x1p65);
}

TEST_CASE("sums and products are exact, and say when they pass 128 bits") {
  PerftCount sum(ones);
  CHECK((detail::add_to(sum, PerftCount(1)) && sum == PerftCount(1, 0)));
  sum = {};
  CHECK(detail::add_product_to(sum, PerftCount(ones), PerftCount(ones)));
  CHECK(sum == PerftCount(ones - 1, 1));
  CHECK(detail::add_product_to(sum, PerftCount(2), PerftCount(ones)));
  CHECK(sum == PerftCount(ones, ones));
  CHECK_FALSE(detail::add_to(sum, PerftCount(1)));
  const auto fits = [](PerftCount one, PerftCount other) {
    PerftCount product;
    return detail::add_product_to(product, one, other);
  };
  CHECK(fits({1, 1}, PerftCount(ones)));
  CHECK_FALSE(fits({1, 2}, PerftCount(ones)));
  CHECK_FALSE(fits(PerftCount(ones), {2, 0}));
  CHECK_FALSE(fits({1, 0}, {1, 0}));
}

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

TEST_CASE("a table's key tells apart all that a count depends on, in each half") {
  std::vector<detail::TableKey> keys;
  for (const std::string_view piece : {"P", "N", "B", "R", "Q", "p", "n", "b", "r", "q", "1"}) {
    for (const std::string_view rest : {"w K d6", "w K -", "w - -", "b - -"}) {
      const std::string fen =
          "6k1/8/8/3pP3/" + std::string(piece) + "7/8/8/4K2R " + std::string(rest);
      for (const int depth : {3, 4}) keys.push_back(detail::table_key(*parse_fen(fen), depth));
    }
  }
  int alike = 0;
  for (const detail::TableKey& one : keys) {
    for (const detail::TableKey& other : keys) {
      alike += one.zobrist == other.zobrist || (one.mixed ^ other.mixed) << 32U == 0 ? 1 : 0;
    }
  }
  CHECK(alike == static_cast<int>(keys.size()));
}

TEST_CASE("a table verifies 96 bits, and takes no entry of which a word was overwritten") {
  for (const auto width : {detail::EntryWidth::narrow, detail::EntryWidth::wide}) {
    const detail::ZeroedMemory memory(std::size_t{1} << 20U);
    const detail::PerftTable<1> table(memory, width);
    const detail::TableKey key{0x0123456789abcdef, 0x76543210};  // Of the first bucket.
    detail::Counts<1> found;
    table.store(key, 9, {{PerftCount(0x1'0000'0007)}});
    CHECK(table.find(key, found) == (width == detail::EntryWidth::wide));
    table.store(key, 9, {{PerftCount(0xffffffff)}});
    REQUIRE(table.find(key, found));
    CHECK(found.nodes() == (width == detail::EntryWidth::wide ? 0x1'0000'0007U : 0xffffffffU));
    for (unsigned bit = 0; bit < 64; ++bit) {
      CHECK_FALSE(table.find({key.zobrist ^ (std::uint64_t{1} << bit), key.mixed}, found));
      CHECK_FALSE(table.find({key.zobrist, key.mixed ^ (std::uint64_t{1} << (bit % 32))}, found));
    }
    auto* const words = static_cast<std::atomic<std::uint64_t>*>(memory.data());
    for (const int word : {1, 7}) words[word] ^= 1;
    CHECK_FALSE(table.find(key, found));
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

TEST_CASE("statistics are those that are published") {
  const Columns published{4'085'603, 757'163, 1929, 128'013, 15'172, 25'523, 42, 6, 43};
  CHECK(columns_of(*run_perft(*parse_fen(kiwipete), 4, {.statistics = true})) == published);
  CHECK(columns_of(
            *run_perft(Position{}, 5, {.threads = 2, .table_megabytes = 1, .statistics = true})) ==
        Columns{4'865'609, 82'719, 258, 0, 0, 27'351, 6, 0, 347});
  CHECK(run_perft(Position{}, 0, {.statistics = true})->statistics == PerftStatistics{});
}

TEST_CASE("statistics agree with the plain generator, move by move") {
  int round = 0;
  for (const Position& position : support::random_positions(52, support::scaled(1000))) {
    INFO(support::describe(position));
    const int depth = ++round % 10 == 0 ? 2 : 1;
    Columns expected(9);
    classify(support::to_reference(position), depth, expected);
    REQUIRE(columns_of(*run_perft(position, depth, {.statistics = true})) == expected);
  }
}

// CHESSRULES_STATISTICS_LIMIT=1e10 makes this the full check.
TEST_CASE("statistics match every published row" * support::needs_shared_data()) {
  const char* const asked = std::getenv("CHESSRULES_STATISTICS_LIMIT");
  const double limit = asked != nullptr ? std::stod(asked) : 1e6;
  Position position;
  std::vector<std::string> headings;
  int rows = 0;
  for (const std::string& line :
       support::split(support::read_file(support::data_path("perft/published.md")), '\n')) {
    if (line.ends_with('`')) position = parse_fen(support::split(line, '`')[1]).value();
    if (!line.starts_with("| ")) continue;
    const std::vector<std::string> cells = cells_of(line);
    if (cells[0] == "depth") {
      headings = cells;
    } else if (std::stod(cells[1]) <= limit) {
      INFO(line);
      check_published_row(position, headings, cells);
      ++rows;
    }
  }
  CHECK(rows >= 30);
  if (asked != nullptr) MESSAGE(rows, " rows");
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
  REQUIRE(run_perft(forced, 8, {.on_progress = note}));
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
