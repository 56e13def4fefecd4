# What users may rely on for good. Later changes may only add to these tests.
test(
  'compatibility',
  executable(
    'names',
    ['error_codes.cpp', 'games.cpp', 'perft.cpp', 'retro.cpp', 'rules.cpp'],
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false', 'unity=on', 'unity_size=100'],
  ),
  timeout: test_timeout,
)

test(
  'compatibility-1.1',
  executable(
    'names-1.1',
    [
      'basic_game.cpp',
      'everyday.cpp',
      'perft_suites.cpp',
      'pgn_large_files.cpp',
      'pgn_options.cpp',
      'saved_games.cpp',
      'study.cpp',
      'variant_rules.cpp',
      'variant_text.cpp',
    ],
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false', 'unity=on', 'unity_size=100'],
  ),
  timeout: test_timeout,
)

if cli11_dep.found() and json_dep.found()
  programs = []
  foreach name, program : examples
    programs += program
  endforeach
  test(
    'compatibility-options',
    python,
    args: ['-B', files('options.py')],
    env: {'CHESSRULES_BUILD_DIR': meson.project_build_root()},
    depends: programs,
    timeout: test_timeout,
  )
endif

test(
  'compatibility-gaps',
  executable(
    'filled-gaps',
    'gaps/filled.cpp',
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  ),
)

test(
  'compatibility-headers',
  python,
  args: ['-B', files('headers.py'), meson.project_source_root() / 'include', cpp.cmd_array()],
  timeout: test_timeout,
)

test(
  'compatibility-formatting',
  executable(
    'formatting',
    'formatting.cpp',
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  ),
)

test(
  'compatibility-own-records',
  executable(
    'own-records',
    'gaps/own_records.cpp',
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  ),
)

test(
  'compatibility-chosen-kernels',
  executable(
    'chosen-kernels',
    'chosen_kernels.cpp',
    dependencies: chessrules_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  ),
)
