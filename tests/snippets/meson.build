# The code samples of the manual and the reference. Each NAME.cpp here holds doctest cases.
snippets = [
  'pgn',
  'core',
  'rules',
  'diagram',
  'game',
  'can_mate',
  'engine',
  'laws',
  'perft',
  'start',
  'notation',
  'version',
]

sources = []
foreach name : snippets
  sources += files(name + '.cpp')
endforeach

test(
  'snippets',
  executable(
    'snippets',
    custom_target(input: sources, output: 'snippets.cpp', command: join),
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  ),
  env: {'CHESSRULES_SOURCE_DIR': meson.project_source_root()},
  timeout: test_timeout,
)

test('markdown', python, args: files('../../docs/snippets.py'))

if not meson.is_cross_build()
  readme = executable(
    'readme',
    'readme.cpp',
    dependencies: chessrules_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  )
  test(
    'readme',
    python,
    args: [files('../support/expect_output.py'), readme, files('readme.txt')],
  )
endif
