# The code samples of the manual and the reference. Each NAME.cpp here is a doctest program.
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

foreach name : snippets
  program = executable(
    name,
    name + '.cpp',
    dependencies: test_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  )
  test(
    'snippets-' + name,
    program,
    env: {'CHESSRULES_SOURCE_DIR': meson.project_source_root()},
    suite: 'snippets',
    timeout: test_timeout,
  )
endforeach

test('markdown', python, args: files('../../docs/snippets.py'), suite: 'snippets')

if not meson.is_cross_build()
  readme = executable(
    'readme',
    'readme.cpp',
    dependencies: chessrules_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  )
  test(
    'snippets-readme',
    python,
    args: [files('../support/expect_output.py'), readme, files('readme.txt')],
    suite: 'snippets',
  )
endif
