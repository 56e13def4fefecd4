// Checks PGN files, lists their positions, or rewrites them in the standard's export format.

#include "../support/cli.hpp"
#include "commands.hpp"

#include <CLI/CLI.hpp>

#include <ios>

namespace {

int run(int argc, char** argv) {
  CLI::App app{"Reads PGN files and checks every move. Exits 1 if a game was refused.", "pgn"};
  app.require_subcommand(1);
  CLI::App* check = app.add_subcommand("check", "Count games and moves, and list problems");
  CLI::App* fens = app.add_subcommand("fens", "Print the FEN at the end of each good game");
  CLI::App* format = app.add_subcommand("format", "Rewrite the good games in export format");

  pgn_example::Settings settings;
  for (CLI::App* command : {check, fens, format}) {
    command->add_option("FILE", settings.files, "PGN files, or - for standard input")->required();
    command
        ->add_option("--max-problems", settings.max_problems,
                     "List at most so many errors, and as many warnings")
        ->check(CLI::Range(0, 1'000'000'000))
        ->capture_default_str();
    command->add_option("--language", settings.language, "The language of the piece letters")
        ->check(CLI::IsMember(pgn_example::languages()))
        ->capture_default_str();
  }
  fens->add_flag("--all", settings.all_positions, "Print every position of the main line");
  if (const auto stop = example::parse_arguments(app, argc, argv)) return *stop;

  if (check->parsed()) return pgn_example::check(settings);
  return fens->parsed() ? pgn_example::print_fens(settings) : pgn_example::format(settings);
}

}  // namespace

int main(int argc, char** argv) {
  // Tied to C's streams, std::cin is slow, and takes a failed read for the end of the input.
  std::ios::sync_with_stdio(false);
  return example::guarded_main(run, argc, argv);
}
