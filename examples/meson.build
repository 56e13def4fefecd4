# Each program is built as examples/NAME in the build folder. Its `fast` files do the counting or
# searching, and are optimised. Its `plain` files read options and print, and are compiled as one,
# lightly optimised, in a fraction of the time.
example_sources = {
  'compile_time': {'plain': files('compile_time.cpp')},
  'perft': {
    'fast': files('perft/modes.cpp'),
    'plain': files(
      'perft/engine.cpp',
      'perft/findings.cpp',
      'perft/interrupt.cpp',
      'perft/machine.cpp',
      'perft/main.cpp',
      'perft/process.cpp',
    ),
  },
  'pgn': {'fast': files('pgn/commands.cpp', 'pgn/console.cpp'), 'plain': files('pgn/main.cpp')},
  'play': {'fast': files('play/opponent.cpp'), 'plain': files('play/main.cpp', 'play/table.cpp')},
  'referee': {'plain': files('referee/main.cpp', 'referee/report.cpp')},
  'search': {'fast': files('search.cpp')},
}

examples = {}
cli11_dep = dependency('CLI11', required: get_option('examples'))
json_dep = dependency('nlohmann_json', required: get_option('examples'))
if not (cli11_dep.found() and json_dep.found())
  subdir_done()
endif

example_deps = [chessrules_dep, cli11_dep, json_dep, threads_dep]
example_support = static_library(
  'support',
  'support/cli.cpp',
  'support/status_line.cpp',
  'support/terminal.cpp',
  dependencies: cli11_dep,
  override_options: ['optimization=0'],
)

foreach name, sources : example_sources
  # As a library it is linked after the fast files, so their copy of an inline function is kept.
  plain = 'plain' not in sources ? [] : static_library(
    name + '-plain',
    sources['plain'],
    dependencies: example_deps,
    override_options: ['optimization=g', 'unity=on', 'unity_size=100'],
  )
  examples += {
    name: executable(
      name,
      sources.get('fast', []),
      dependencies: example_deps,
      link_whole: plain,
      link_with: example_support,
    ),
  }
endforeach
