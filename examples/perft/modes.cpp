// Each mode of the program, as calls of the library. Result::value() throws a refusal to main().

#include <algorithm>
#include <cerrno>
#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <chessrules/variants.hpp>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "../support/cli.hpp"
#include "../support/files.hpp"
#include "../support/terminal.hpp"
#include "against.hpp"
#include "findings.hpp"
#include "machine.hpp"
#include "meter.hpp"
#include "request.hpp"

namespace example {
namespace {

using namespace chessrules;

static_assert(greatest_depth == max_perft_depth && most_threads == max_perft_threads);

// A file, or standard input for "-".
class Input {
 public:
  explicit Input(const std::string& path)
      : name_(path == "-" ? "standard input" : path), stream_(path == "-" ? std::cin : file_) {
    require_output_elsewhere(path);
    if (path == "-") return;
    file_.open(path, std::ios::binary);
    file_.peek();  // A folder opens, but fails here.
    if (!file_.is_open() || file_.bad()) {
      throw std::runtime_error("Cannot read " + path + ": " + std::strerror(errno) + ".");
    }
  }

  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] std::istream& stream() const { return stream_; }

  // Like Result::value(), but a refusal names the file.
  template <class T>
  T value_of(Result<T> result) const {
    if (!result) throw std::runtime_error(name_ + ": " + result.error().message());
    return *std::move(result);
  }

 private:
  std::string name_;
  std::ifstream file_;
  std::istream& stream_;
};

Format format_of(const Request& request) { return request.json ? Format::json : Format::text; }

ChessVariant variant_of(const Request& request) { return parse_variant(request.variant).value(); }

bool is_standard(const Request& request) { return variant_of(request) == ChessVariant::standard; }

VariantPosition position_of(const Request& request) {
  const ChessVariant variant = variant_of(request);
  const std::string fen = request.fen.value_or(to_fen(VariantPosition(variant)).str());
  VariantPosition position = parse_fen(variant, fen, {.chess960 = request.chess960}).value();
  int number = 0;
  for (const std::string& argument : request.moves) {
    std::istringstream words(argument);
    for (std::string word; words >> word;) {
      const Result<Move> move = parse_san(position, word);  // It reads UCI too.
      ++number;
      if (!move) {
        throw std::runtime_error("Move " + std::to_string(number) + " (" + word.substr(0, 20) +
                                 "): " + move.error().message());
      }
      position.play(*move);
    }
  }
  return position;
}

// A quarter of the memory at most. A count touches only as much of it as its tree can use, but
// overrates a deep tree of few positions.
std::size_t suitable_table_megabytes(const Request& request) {
  const std::size_t most = usable_megabytes() / 4;
  if (request.mode == Mode::work) return most;
  if (request.mode != Mode::count && request.mode != Mode::against) {
    return std::min<std::size_t>(most, 256);
  }
  const bool has_few_positions = position_of(request).board().occupied().size() <= 3;
  return has_few_positions ? std::min<std::size_t>(most, 512) : most;
}

PerftOptions options_of(const Request& request, Meter& meter) {
  PerftOptions options;
  if (request.fast) {
    options.threads = std::min(usable_cores(), max_perft_threads);
    options.table_megabytes = suitable_table_megabytes(request);
  }
  options.threads = request.threads.value_or(options.threads);
  options.table_megabytes = request.table_megabytes.value_or(options.table_megabytes);
  for (const PerftKernel kernel :
       {PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon, PerftKernel::portable}) {
    if (name(kernel) == request.kernel) options.kernel = kernel;
  }
  options.statistics = request.statistics;
  options.on_progress = [&meter](const PerftProgress& progress) { meter.show(progress.fraction); };
  return options;
}

int count(const Request& request, Meter& meter) {
  const VariantPosition position = position_of(request);
  const PerftOptions options = options_of(request, meter);
  const PerftReport report = run_perft(position, *request.depth, options).value();
  const PerftKernel kernel =
      options.kernel == PerftKernel::automatic ? fastest_perft_kernel() : options.kernel;
  print({position, *request.depth, report, request.divide, meter.seconds(),
         is_standard(request) ? name(kernel) : "none", options.threads, options.table_megabytes},
        format_of(request));
  return exit_success;
}

SuiteFault report_fault(const Input& suite, const PerftSuiteFault& fault) {
  const bool failed = fault.error.code() == ErrorCode::wrong_count;
  SuiteFault shown{fault.line, failed ? SuiteFaultKind::failed : SuiteFaultKind::unreadable,
                   fault.error.message()};
  print_refusal(suite.name(), shown);
  return shown;
}

int check_suite(const Request& request, Meter& meter) {
  const Input suite(request.file);
  std::vector<SuiteFault> faults;
  PerftSuiteOptions options{options_of(request, meter), request.max_nodes, request.chess960};
  options.on_fault = [&](const PerftSuiteFault& fault) {
    meter.clear();
    SuiteFault shown = report_fault(suite, fault);
    if (request.json) faults.push_back(std::move(shown));
  };
  const PerftSuiteReport report =
      suite.value_of(run_perft_suite(variant_of(request), suite.stream(), options));
  print(report, faults, format_of(request));
  return report.failed + report.unreadable == 0 ? exit_success : exit_refused;
}

Suite read_suite(const Request& request) {
  const Input file(request.file);
  Suite suite{file.name(), {}, {}};
  PerftSuiteOptions options{.chess960 = request.chess960};
  options.on_fault = [&](const PerftSuiteFault& fault) {
    suite.faults.push_back(report_fault(file, fault));
  };
  suite.entries = file.value_of(read_perft_suite(variant_of(request), file.stream(), options));
  return suite;
}

int compare(const Request& request, Meter& meter) {
  if (request.depth && (*request.depth < 1 || *request.depth > max_perft_depth)) {
    return refuse("To compare, the depth must be within 1 to " + std::to_string(max_perft_depth) +
                  ".");
  }
  PerftOptions options = options_of(request, meter);
  if (request.mode != Mode::against) options.on_progress = nullptr;
  const Referee referee = [&options](const VariantPosition& position, int depth) {
    return run_perft(position, depth, options).value();
  };
  if (request.mode == Mode::against_tour) return compare_on_tour(request, referee, meter);
  if (request.mode == Mode::against_suite) {
    return compare_on_suite(request, read_suite(request), referee, meter);
  }
  return compare_on_position(request, position_of(request), referee, meter);
}

int split(const Request& request, Meter& meter) {
  PerftSplitOptions options{.plies = *request.split_plies};
  options.max_units = request.max_units.value_or(options.max_units);
  if (!is_terminal(Stream::output)) options.on_progress = options_of(request, meter).on_progress;
  const Result<std::uint64_t> units =
      split_perft(position_of(request).to_standard().value(), *request.depth, std::cout, options);
  if (!units && units.error().code() == ErrorCode::too_many_units) {
    return refuse(units.error().message() + " --max-units raises the limit.");
  }
  std::cerr << "Units: " + std::to_string(units.value()) + '\n';
  return exit_success;
}

int work(const Request& request, Meter& meter) {
  const Input units(request.file);
  // An empty share is no error: a small file may be cut into more shares than it has lines.
  if (units.value_of(run_perft_work(units.stream(), std::cout, options_of(request, meter))) == 0) {
    std::cerr << printable(units.name()) << " has no unit to count.\n";
  }
  return exit_success;
}

int merge(const Request& request) {
  const Input units(request.file);
  PerftMerger merger = units.value_of(PerftMerger::from_work(units.stream()));
  for (const std::string& path : request.result_files) {
    const Input results(path);
    results.value_of(merger.add(results.stream()));
  }
  print(merger.total().value(), format_of(request));
  return exit_success;
}

}  // namespace

int serve(const Request& request) {
  std::ios::sync_with_stdio(false);
  if (const Result<ChessVariant> variant = parse_variant(request.variant); !variant) {
    return wrong_usage("--variant: " + variant.error().message());
  }
  Meter meter;
  switch (request.mode) {
    case Mode::count: return count(request, meter);
    case Mode::suite: return check_suite(request, meter);
    case Mode::against:
    case Mode::against_suite:
    case Mode::against_tour: return compare(request, meter);
    case Mode::split: return split(request, meter);
    case Mode::work: return work(request, meter);
    case Mode::merge: break;
  }
  return merge(request);
}

}  // namespace example
