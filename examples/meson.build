# Each program's sources. It is built as examples/NAME in the build folder.
example_sources = {
  'perft': files(
    'perft/engine.cpp',
    'perft/findings.cpp',
    'perft/interrupt.cpp',
    'perft/machine.cpp',
    'perft/main.cpp',
    'perft/modes.cpp',
    'perft/process.cpp',
  ),
  'compile_time': files('compile_time.cpp'),
  'play': files('play/main.cpp', 'play/opponent.cpp', 'play/table.cpp'),
  'referee': files('referee/main.cpp', 'referee/report.cpp'),
  'search': files('search.cpp'),
  'pgn': files('pgn/commands.cpp', 'pgn/console.cpp', 'pgn/main.cpp'),
}

# These wait for a person, not for the processor, and compile much faster with less optimisation.
unhurried = ['compile_time', 'play', 'referee']

examples = {}
cli11_dep = dependency('CLI11', required: get_option('examples'))
json_dep = dependency('nlohmann_json', required: get_option('examples'))
if not (cli11_dep.found() and json_dep.found())
  subdir_done()
endif

example_support = static_library(
  'support',
  'support/cli.cpp',
  'support/status_line.cpp',
  'support/terminal.cpp',
  dependencies: cli11_dep,
  override_options: ['optimization=0'],
)

foreach name, sources : example_sources
  examples += {
    name: executable(
      name,
      sources,
      dependencies: [chessrules_dep, cli11_dep, json_dep, threads_dep],
      link_with: example_support,
      override_options: name in unhurried ? ['optimization=1'] : [],
    ),
  }
endforeach
