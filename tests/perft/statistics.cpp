#include <cctype>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "kernel_checks.hpp"

TEST_SUITE("perft statistics") {

using namespace chessrules;

namespace {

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

}  // namespace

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

TEST_CASE("every kernel's statistics agree with the plain generator") {
  for (const Position& position : support::random_positions(53, support::scaled(4))) {
    INFO(support::describe(position));
    Columns expected(9);
    classify(support::to_reference(position), 4, expected);
    for (const PerftKernel kernel : kernel_checks::available_kernels()) {
      INFO(name(kernel));
      REQUIRE(columns_of(*run_perft(position, 4, {.kernel = kernel, .statistics = true})) ==
              expected);
    }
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

}  // TEST_SUITE("perft statistics")
