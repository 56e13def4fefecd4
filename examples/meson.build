# Each program is built as examples/NAME in the build folder. Its `fast` files are optimised. Its
# `plain` files are compiled as one, lightly optimised, in a fraction of the time.
#
# The linker keeps any one copy of an inline function. So in a program with fast files, every file
# that includes the library must be fast, and the plain ones are not given its include path.
typed_move_sources = files('support/typed_move.cpp')
example_sources = {
  'compile_time': {'plain': files('compile_time.cpp')},
  'endgame': {'fast': files('endgame.cpp')},
  'perft': {
    'fast': files(
      'perft/against.cpp',
      'perft/bug_hunt.cpp',
      'perft/engine.cpp',
      'perft/findings.cpp',
      'perft/modes.cpp',
      'perft/tour.cpp',
    ),
    'fast_options': ['unity=on', 'unity_size=100'],
    'plain': files(
      'perft/cgroups.cpp',
      'perft/conversation.cpp',
      'perft/interrupt.cpp',
      'perft/machine.cpp',
      'perft/main.cpp',
      'perft/process.cpp',
    ),
  },
  'pgn': {
    'fast': files(
      'pgn/commands.cpp',
      'pgn/console.cpp',
      'pgn/merge.cpp',
      'pgn/pass.cpp',
      'pgn/select.cpp',
      'pgn/suggest.cpp',
    ),
    'fast_options': ['unity=on', 'unity_size=100', 'optimization=2'],
    'plain': files('pgn/main.cpp', 'pgn/decoder.cpp', 'pgn/output.cpp', 'pgn/written_line.cpp'),
  },
  'play': {
    'fast': typed_move_sources + files(
      'play/game_file.cpp',
      'play/main.cpp',
      'play/opponent.cpp',
      'play/table.cpp',
    ),
    'fast_options': ['unity=on', 'unity_size=100', 'optimization=2'],
    'plain': files('play/line_input.cpp'),
  },
  'referee': {'plain': typed_move_sources + files('referee/main.cpp', 'referee/report.cpp')},
  'search': {'fast': files('search.cpp')},
}

examples = {}
cli11_dep = dependency('CLI11', required: get_option('examples'))
json_dep = dependency('nlohmann_json', required: get_option('examples'))
if not (cli11_dep.found() and json_dep.found())
  subdir_done()
endif

# On macOS, iconv is a library of its own.
iconv_dep = dependency('iconv', required: false)
example_deps = [cli11_dep, json_dep, iconv_dep, threads_dep, kernels_dep]
# Without libedit, the arrow keys do not edit a line in play.
libedit_dep = dependency('libedit', required: false)
line_editing_dep = not libedit_dep.found() ? [] : declare_dependency(
  compile_args: '-DEXAMPLE_HAS_LIBEDIT',
  dependencies: libedit_dep,
)
example_support = static_library(
  'support',
  'support/cli.cpp',
  'support/files.cpp',
  'support/status_line.cpp',
  'support/terminal.cpp',
  dependencies: cli11_dep,
  override_options: ['optimization=0'],
)

foreach name, sources : example_sources
  plain_deps = example_deps + ('fast' in sources ? [] : [chessrules_dep])
  plain_deps += name == 'play' ? line_editing_dep : []
  plain = 'plain' not in sources ? [] : static_library(
    name + '-plain',
    sources['plain'],
    dependencies: plain_deps,
    override_options: ['optimization=g', 'unity=on', 'unity_size=100'],
  )
  examples += {
    name: executable(
      name,
      sources.get('fast', []),
      dependencies: example_deps + chessrules_dep,
      link_whole: plain,
      link_with: example_support,
      override_options: sources.get('fast_options', []),
    ),
  }
endforeach
