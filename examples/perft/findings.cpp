#include "findings.hpp"

#include <chessrules/diagram.hpp>
#include <chessrules/notation.hpp>
#include <iomanip>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "../support/terminal.hpp"

namespace example {
namespace {

using chessrules::PerftCount;
using chessrules::PerftStatistics;
using Json = nlohmann::json;

struct Statistic {
  const char* label;
  const char* key;
  PerftCount PerftStatistics::* field;
};

constexpr Statistic statistics[] = {
    {"Captures", "captures", &PerftStatistics::captures},
    {"En passant", "en_passant", &PerftStatistics::en_passant},
    {"Castles", "castles", &PerftStatistics::castles},
    {"Promotions", "promotions", &PerftStatistics::promotions},
    {"Checks", "checks", &PerftStatistics::checks},
    {"Discovered checks", "discovered_checks", &PerftStatistics::discovered_checks},
    {"Double checks", "double_checks", &PerftStatistics::double_checks},
    {"Checkmates", "checkmates", &PerftStatistics::checkmates},
};

// By FaultKind.
constexpr const char* fault_labels[] = {"Missing", "Extra", "Repeated", "Miscounted"};
constexpr const char* fault_keys[] = {"missing", "extra", "repeated", "miscounted"};

// In JSON a count is a string too, since many readers round numbers above 2^53.
std::string digits(PerftCount count) { return count.to_string().str(); }

void print_json(const Json& object) {
  std::cout << object.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
}

// Sorted by move, so that two listings can be compared line by line.
std::map<std::string, std::string> divide_of(const Counted& counted) {
  std::map<std::string, std::string> divide;
  for (const chessrules::PerftBranch& branch : counted.report.branches) {
    divide[to_uci(counted.position, branch.move).str()] = digits(branch.nodes);
  }
  return divide;
}

Json json_of(const Counted& counted) {
  Json object;
  object["fen"] = to_fen(counted.position).str();
  object["depth"] = counted.depth;
  object["nodes"] = digits(counted.report.nodes);
  object["seconds"] = counted.seconds;
  object["kernel"] = std::string(counted.kernel);
  object["threads"] = counted.threads;
  object["hash"] = counted.table_megabytes;
  if (counted.divide) object["divide"] = divide_of(counted);
  if (const auto& found = counted.report.statistics) {
    for (const Statistic& each : statistics) object["stats"][each.key] = digits(*found.*each.field);
  }
  return object;
}

Json json_of(const Difference& difference) {
  Json object;
  object["fen"] = fen_for_engine(difference.position);
  object["moves"] = difference.moves;
  object["right_from_fen"] = difference.right_from_fen;
  for (const Fault& fault : difference.faults) {
    Json& entry = object["faults"].emplace_back();
    entry["kind"] = fault_keys[static_cast<std::size_t>(fault.kind)];
    entry["move"] = fault.move;
    entry["reason"] = fault.reason;
    entry["article"] = fault.article;
  }
  return object;
}

void print_text(const Difference& difference) {
  std::cout << "Moves:";
  for (const std::string& move : difference.moves) std::cout << ' ' << move;
  std::cout << (difference.moves.empty() ? " none" : "") << '\n';
  std::cout << "Position: " << fen_for_engine(difference.position) << "\n\n";

  chessrules::DiagramOptions options;
  for (const Fault& fault : difference.faults) {
    options.marks.push_back({fault.squares, chessrules::MarkColor::red});
  }
  std::cout << to_ascii(difference.position, options) << '\n';

  for (const Fault& fault : difference.faults) {
    std::cout << fault_labels[static_cast<std::size_t>(fault.kind)]
              << " move: " << printable(fault.move) << '\n';
    if (fault.reason.empty()) continue;
    std::cout << "  " << fault.reason;
    std::cout << (fault.article.empty() ? "" : " (Article " + fault.article + ")") << '\n';
  }
  if (difference.right_from_fen) {
    std::cout << "Sent this position as a FEN, the engine is right: suspect the way that it plays "
                 "the moves above.\n";
  }
}

}  // namespace

void print(const Counted& counted, Format format) {
  if (format == Format::json) return print_json(json_of(counted));
  if (counted.divide) {
    for (const auto& [move, nodes] : divide_of(counted)) std::cout << move << ": " << nodes << '\n';
    std::cout << '\n';
  }
  print(counted.report.nodes, format);
  if (const auto& found = counted.report.statistics) {
    for (const Statistic& each : statistics) {
      std::cout << each.label << ": " << *found.*each.field << '\n';
    }
  }
  const double speed = counted.report.nodes.to_double() / (counted.seconds + 1e-9);
  std::cout << std::fixed << std::setprecision(3) << "Time: " << counted.seconds << " s\n"
            << (speed < 1e15 ? std::fixed : std::scientific) << std::setprecision(1)
            << "Speed: " << speed / 1e6 << " million nodes/s\n"
            << "Kernel: " << counted.kernel << '\n';
  if (counted.threads > 1) std::cout << "Threads: " << counted.threads << '\n';
  if (counted.table_megabytes > 0) std::cout << "Table: " << counted.table_megabytes << " MB\n";
}

void print(const Comparison& comparison, Format format) {
  if (format == Format::json) {
    Json object;
    object["engine"] = comparison.engine;
    object["depth"] = comparison.depth;
    object["nodes"] = std::to_string(comparison.nodes);
    object["difference"] = comparison.difference ? json_of(*comparison.difference) : Json();
    return print_json(object);
  }
  std::cout << "Engine: " << printable(comparison.engine) << '\n';
  if (comparison.difference) {
    std::cout << "The first difference is at depth " << comparison.depth << ".\n";
    return print_text(*comparison.difference);
  }
  std::cout << "No difference up to depth " << comparison.depth << ".\n";
  print(PerftCount(comparison.nodes), format);
}

void print(const chessrules::PerftSuiteReport& report,
           const std::vector<chessrules::PerftSuiteFault>& faults, Format format) {
  if (format == Format::text) {
    std::cout << "Lines: " << report.passed << " passed, " << report.failed << " failed, "
              << report.unreadable << " unreadable, " << report.skipped << " skipped\n"
              << "Counts checked: " << report.counts << '\n';
    return;
  }
  Json object;
  object["passed"] = report.passed;
  object["failed"] = report.failed;
  object["unreadable"] = report.unreadable;
  object["skipped"] = report.skipped;
  object["counts"] = report.counts;
  object["faults"] = Json::array();
  for (const chessrules::PerftSuiteFault& fault : faults) {
    Json& entry = object["faults"].emplace_back();
    entry["line"] = fault.line;
    entry["kind"] =
        fault.error.code() == chessrules::ErrorCode::wrong_count ? "failed" : "unreadable";
    entry["message"] = fault.error.message();
  }
  print_json(object);
}

void print(PerftCount total, Format format) {
  if (format == Format::json) return print_json(Json::object({{"nodes", digits(total)}}));
  std::cout << "Nodes searched: " << total << '\n';
}

}  // namespace example
