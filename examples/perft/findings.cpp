#include "findings.hpp"

#include <chessrules/diagram.hpp>
#include <chessrules/notation.hpp>
#include <iomanip>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "../support/cli.hpp"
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
  if (counted.position.variant() != chessrules::ChessVariant::standard) {
    object["variant"] = name(counted.position.variant());
  }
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

Json json_of(const std::vector<SuiteFault>& faults) {
  Json list = Json::array();
  for (const SuiteFault& fault : faults) {
    Json& entry = list.emplace_back();
    entry["line"] = fault.line;
    entry["kind"] = fault.kind == SuiteFaultKind::failed ? "failed" : "unreadable";
    entry["message"] = fault.message;
  }
  return list;
}

Json json_of(const Difference& difference, const Origin& origin) {
  Json object;
  object["start"] = fen_for_engine(origin.start);
  if (origin.line) object["line"] = *origin.line;
  if (!origin.subject.empty()) object["subject"] = origin.subject;
  object["fen"] = fen_for_engine(difference.question.position());
  object["moves"] = difference.question.uci_moves();
  object["right_from_fen"] = difference.suspect == Suspect::playing_moves;
  object["right_when_new"] = difference.suspect == Suspect::leftover_state;
  for (const Fault& fault : difference.faults) {
    Json& entry = object["faults"].emplace_back();
    entry["kind"] = fault_keys[static_cast<std::size_t>(fault.kind)];
    entry["move"] = fault.move;
    entry["reason"] = fault.reason;
    entry["article"] = fault.article;
  }
  return object;
}

void print_origin(std::ostream& out, const Origin& origin) {
  if (origin.line) out << "Line " << *origin.line << ": " << fen_for_engine(origin.start) << '\n';
  if (origin.subject.empty()) return;
  out << "Tour stop: " << origin.subject << "\nStart: " << fen_for_engine(origin.start) << '\n';
}

void print_place(std::ostream& out, const Question& question, const std::vector<Fault>& faults) {
  out << "Moves: " << (question.moves.empty() ? "none" : question.moves_text()) << '\n';
  out << "Position: " << fen_for_engine(question.position()) << "\n\n";
  chessrules::DiagramOptions options;
  for (const Fault& fault : faults) {
    options.marks.push_back({fault.squares, chessrules::MarkColor::red});
  }
  out << to_ascii(question.position(), options) << '\n';
}

// What the evidence points to, where that is the same for a wrong answer and for none.
const char* advice_on(Suspect suspect) {
  if (suspect == Suspect::playing_moves) {
    return "Sent this position as a FEN, the engine is right: suspect the way that it plays the "
           "moves above.\n";
  }
  if (suspect == Suspect::leftover_state) {
    return "Started anew, the engine is right here: suspect what it keeps from one position to the "
           "next, such as rights, pieces or a table.\n";
  }
  return "";
}

void print_lines(const char* heading, const std::vector<std::string>& lines) {
  if (!lines.empty()) std::cerr << heading << '\n';
  for (const std::string& line : lines) std::cerr << "  " << printable(line) << '\n';
}

void print_text(const Difference& difference) {
  print_place(std::cout, difference.question, difference.faults);
  for (const Fault& fault : difference.faults) {
    std::cout << fault_labels[static_cast<std::size_t>(fault.kind)]
              << " move: " << printable(fault.move) << '\n';
    if (fault.reason.empty()) continue;
    std::cout << "  " << fault.reason;
    std::cout << (fault.article.empty() ? "" : " (Article " + fault.article + ")") << '\n';
  }
  std::cout << advice_on(difference.suspect);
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
    object["difference"] =
        comparison.difference ? json_of(*comparison.difference, comparison.origin) : Json();
    if (comparison.positions) {
      object["positions"] = *comparison.positions;
      object["faults"] = json_of(comparison.suite_faults);
    }
    return print_json(object);
  }
  std::cout << "Engine: " << printable(comparison.engine) << '\n';
  if (comparison.difference) {
    std::cout << "The first difference is at depth " << comparison.depth << ".\n";
    print_origin(std::cout, comparison.origin);
    return print_text(*comparison.difference);
  }
  std::cout << "No difference ";
  if (const auto positions = comparison.positions) {
    std::cout << "in " << *positions << (positions == 1 ? " position, " : " positions, ");
  }
  std::cout << "up to depth " << comparison.depth << ".\n";
  print(PerftCount(comparison.nodes), format);
}

void print(const chessrules::PerftSuiteReport& report, const std::vector<SuiteFault>& faults,
           Format format) {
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
  object["faults"] = json_of(faults);
  print_json(object);
}

void print(PerftCount total, Format format) {
  if (format == Format::json) return print_json(Json::object({{"nodes", digits(total)}}));
  std::cout << "Nodes searched: " << total << '\n';
}

void print_refusal(const std::string& suite_name, const SuiteFault& fault) {
  std::cerr << printable(suite_name) + ": line " + std::to_string(fault.line) + ": " +
                   fault.message + '\n';
}

void print_refusal(const EngineFailure& failure) {
  refuse(failure.message);
  print_lines("Its last info strings:", failure.info_strings);
  print_lines("The end of its standard error:", failure.error_lines);
  if (!failure.at_start) return;
  if (failure.timed_out) std::cerr << "An engine must flush its output after each answer.\n";
  std::cerr << "For a program that speaks no UCI, there is --perftree.\n";
}

void print_refusal(const Breakdown& breakdown, const Origin& origin, int first_depth) {
  const Question& question = breakdown.question;
  print_refusal(breakdown.failure);
  std::cerr << "\nThe first failure is at depth " << first_depth << ".\n";
  print_origin(std::cerr, origin);
  if (!breakdown.obstacle.empty()) {
    std::cerr << "It cannot be narrowed down. " << printable(breakdown.obstacle) << '\n';
    return;
  }
  print_place(std::cerr, question, {});
  std::cerr << advice_on(breakdown.suspect);
  if (breakdown.suspect != Suspect::search) return;
  std::cerr << "The engine fails here at depth " << question.depth
            << ", but answers for the position after each move: "
            << (breakdown.failure.timed_out ? "it may just be slow. Or " : "")
            << "suspect its table, its stack, or the way that it plays and takes back moves in a "
               "search.\n";
}

}  // namespace example
