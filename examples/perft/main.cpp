// Perft as a working tool; docs/perft.md is its manual. This file reads the command line.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../support/cli.hpp"
#include "interrupt.hpp"
#include "request.hpp"

namespace {

using example::Mode;
using example::Request;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

struct Range {
  std::uint64_t least;
  std::uint64_t most;
};

// Rewrites a whole number, such as 010 or 1e9, as plain digits; or says what is wrong with it.
// Left to itself, CLI11 would read 010 as eight and -1 as a huge size. A number that fits its type
// is left for the library to refuse.
template <class Number>
std::string to_plain_digits(std::string& text, Range range) {
  const std::size_t mark = text.find('e');
  const std::string digits = text.substr(0, mark);
  const std::string power = mark == std::string::npos ? "0" : text.substr(mark + 1);
  if (!is_digits(digits) || !is_digits(power) || power.size() > 2) {
    return text + " is not a whole number of 0 or more";
  }
  const std::string all = digits + std::string(std::stoul(power), '0');
  Number number = 0;
  if (std::from_chars(all.data(), all.data() + all.size(), number).ec != std::errc{}) {
    return text + " is too large: the range is " + std::to_string(range.least) + " to " +
           std::to_string(range.most);
  }
  text = std::to_string(number);
  return {};
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const char* flag, std::optional<Number>& number,
                        const char* placeholder, const char* help,
                        Range range = {0, (std::numeric_limits<Number>::max)()}) {
  const auto rewrite = [range](std::string& text) { return to_plain_digits<Number>(text, range); };
  return app.add_option(flag, number, help)
      ->type_name(placeholder)
      ->transform(CLI::Validator(rewrite, ""));
}

void add_common_options(CLI::App& app, Request& request) {
  app.option_defaults()->group("The position");
  app.add_option("--fen", request.fen, "Where to start (default: the start position)")
      ->type_name("FEN");
  app.add_option("--moves", request.moves, "Moves to play first, in UCI or SAN: e2e4 e5")
      ->type_name("MOVE");
  example::add_variant_option(app, request.variant);
  app.add_flag("--chess960", request.chess960, "Castle as in Chess960");

  app.option_defaults()->group("Output");
  app.add_flag("--divide", request.divide, "Give the count after each first move");
  app.add_flag("--stats", request.statistics, "Count captures, checks, mates and the like");
  app.add_flag("--json", request.json, "Print one JSON object");

  app.option_defaults()->group("Speed");
  add_number(app, "--threads", request.threads, "N", "Threads to count with (default: 1)",
             {1, example::most_threads});
  add_number(app, "--hash", request.table_megabytes, "MB", "Size of the table (default: 0, none)");
  app.add_flag("--fast", request.fast, "Choose threads and a table that suit this machine");
  app.add_option("--kernel", request.kernel, "auto (default), avx512, avx2, neon or portable")
      ->type_name("NAME")
      ->check(CLI::IsMember({"auto", "avx512", "avx2", "neon", "portable"}).description(""));
}

void add_mode_options(CLI::App& app, Request& request) {
  app.option_defaults()->group("Testing");
  app.add_option("--suite", request.file, "Check a file of `FEN ;D1 n ;D2 n` lines")
      ->type_name("FILE");
  add_number(app, "--max-nodes", request.max_nodes, "N", "Skip larger counts, such as above 1e9");
  app.add_option(
         "--against", request.engine_command,
         "Find where a UCI engine's perft goes wrong: in one position, a --suite or the --tour")
      ->type_name("COMMAND");
  app.add_flag("--tour")
      ->description("Try built-in positions, one for each known kind of fault")
      ->needs("--against");
  app.add_flag("--perftree", request.perftree, "Speak no UCI, but run COMMAND DEPTH FEN [MOVES]")
      ->needs("--against");
  app.add_option("--timeout", request.timeout_seconds, "How long to wait for each of its answers")
      ->type_name("SECONDS")
      ->needs("--against");

  app.option_defaults()->group("Many machines");
  add_number(app, "--split", request.split_plies, "PLIES",
             "Write a unit of work for each position that many plies on",
             {0, example::greatest_depth});
  add_number(app, "--max-units", request.max_units, "N", "Refuse a larger split (default: 1e7)")
      ->needs("--split");
  app.add_option("--work", request.file, "Count the units in a file, and write their results")
      ->type_name("FILE");
  app.add_option("--merge", request.result_files, "Sum the results of the work file WORK")
      ->type_name("WORK RESULTS");
}

// An option that a mode would ignore is wrong usage.
struct ModeUsage {
  Mode mode;
  std::vector<std::string> flags;  // What asks for the mode.
  std::string takes;
  bool needs_depth = false;
};

ModeUsage usage_of(const CLI::App& app) {
  const std::string counting = "--threads --hash --fast --kernel ";
  const std::string comparing =
      counting + "DEPTH --against --perftree --timeout --chess960 --json ";
  const ModeUsage usages[] = {
      {Mode::against_tour, {"--tour"}, comparing + "--max-nodes "},
      {Mode::against_suite, {"--suite", "--against"}, comparing + "--max-nodes --variant "},
      {Mode::suite, {"--suite"}, counting + "--max-nodes --variant --chess960 --json "},
      {Mode::against, {"--against"}, comparing + "--fen --moves --variant ", true},
      {Mode::split, {"--split"}, "DEPTH --max-units --fen --moves --chess960 ", true},
      {Mode::work, {"--work"}, counting},
      {Mode::merge, {"--merge"}, "--json "},
  };
  const auto is_given = [&app](const std::string& flag) { return app.count(flag) != 0; };
  for (const ModeUsage& usage : usages) {
    if (std::all_of(usage.flags.begin(), usage.flags.end(), is_given)) return usage;
  }
  return {Mode::count,
          {"DEPTH"},
          counting + "--fen --moves --variant --chess960 --divide --stats --json ",
          true};
}

int run(int argc, char** argv) {
  CLI::App app{
      "Counts the sequences of legal moves from a position. A FILE of - is standard input.",
      "perft"};
  Request request;
  std::string depth;
  app.add_option("DEPTH", depth, "The length of the sequences, in plies")->type_name("");
  add_common_options(app, request);
  add_mode_options(app, request);
  if (const auto stop = example::parse_arguments(app, argc, argv)) return *stop;

  const ModeUsage usage = usage_of(app);
  const std::string& mode_flag = usage.flags.front();
  request.mode = usage.mode;
  for (const CLI::Option* option : app.get_options()) {
    const std::string flag = option->get_name();
    if (option->empty() || flag == mode_flag || usage.takes.find(flag + ' ') != flag.npos) continue;
    if (flag == "--max-nodes")
      return example::wrong_usage("--max-nodes requires --suite or --tour.");
    return example::wrong_usage(flag + " does not go with " + mode_flag + ".");
  }
  if (app.count("DEPTH") != 0) {
    if (!is_digits(depth.substr(depth.starts_with('-') ? 1 : 0))) {
      return example::wrong_usage("The depth " + depth + " is not a whole number.");
    }
    if (std::from_chars(depth.data(), depth.data() + depth.size(), request.depth.emplace()).ec !=
        std::errc{}) {
      return example::refuse("The depth " + depth + " is out of range: it must be within 0 to " +
                             std::to_string(example::greatest_depth) + ".");
    }
  } else if (usage.needs_depth) {
    return example::wrong_usage(usage.mode == Mode::against
                                    ? "Give a DEPTH, before any --moves; or give --tour or --suite."
                                    : "Give a DEPTH, before any --moves.");
  }
  if (const auto seconds = request.timeout_seconds; seconds && !(*seconds > 0 && *seconds <= 1e8)) {
    return example::wrong_usage("--timeout takes more than 0 and at most 1e8 seconds.");
  }
  if (request.mode == Mode::merge) {
    if (request.result_files.size() < 2) {
      return example::wrong_usage("--merge takes the work file and then the result files.");
    }
    request.file = request.result_files.front();
    request.result_files.erase(request.result_files.begin());
  }

  example::stop_on_interrupt();
  return example::serve(request);
}

}  // namespace

int main(int argc, char** argv) { return example::guarded_main(run, argc, argv); }
