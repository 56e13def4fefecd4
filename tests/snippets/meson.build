# The code samples of the manual and the reference, as doctest cases.
sources += files(
  'accumulator.cpp',
  'can_mate.cpp',
  'can_reach.cpp',
  'core.cpp',
  'diagram.cpp',
  'engine.cpp',
  'game.cpp',
  'laws.cpp',
  'notation.cpp',
  'perft.cpp',
  'perft_kernel.cpp',
  'pgn.cpp',
  'policy.cpp',
  'recipes.cpp',
  'retro.cpp',
  'rules.cpp',
  'start.cpp',
  'study.cpp',
  'variants.cpp',
  'version.cpp',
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
  to_npy = executable(
    'to_npy',
    'to_npy.cpp',
    dependencies: chessrules_dep,
    override_options: ['optimization=0', 'b_ndebug=false'],
  )
  test('to-npy', python, args: ['-B', files('test_to_npy.py'), to_npy])
endif
