if get_option('tests').disabled()
  subdir_done()
endif

# Debian ships doctest with no pkg-config file, so finding the header is enough.
doctest_dep = dependency('doctest', method: 'pkg-config', required: false)
if not cpp.has_header(
  'doctest/doctest.h',
  dependencies: doctest_dep,
  required: get_option('tests'),
  # Meson remembers a miss. A different question makes it look again after doctest is installed.
  prefix: get_option('tests').enabled() ? '// required' : '',
)
  subdir_done()
endif

# Tests keep the library's assertions, and trade a little speed for a much shorter build.
test_options = ['optimization=1', 'b_ndebug=false']
test_timeout = 1200
build_native_tests = not meson.is_cross_build() and cpp.has_argument('-march=native')

# The plain generator that the library is compared with, and the seeded positions.
reference = static_library(
  'reference',
  'support/reference.cpp',
  'support/reference_text.cpp',
  'support/random.cpp',
  'support/bridge.cpp',
  dependencies: chessrules_dep,
  override_options: ['optimization=2', 'b_ndebug=false'],
)

test_dep = declare_dependency(
  compile_args: '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
  dependencies: [chessrules_dep, doctest_dep, threads_dep],
  link_with: static_library(
    'support',
    'support/main.cpp',
    'support/data.cpp',
    dependencies: doctest_dep,
    link_with: reference,
    override_options: ['optimization=0'],
  ),
)

join = [python, files('support/join.py'), '@OUTPUT@', '@INPUT@']

# One program for each folder of include/chessrules/. The folder's meson.build sets `sources`,
# and `separate` for any file that cannot sit in a namespace.
foreach area : ['core', 'rules', 'notation', 'game', 'diagram', 'pgn', 'perft']
  separate = []
  subdir(area)
  program = executable(
    area + '-tests',
    custom_target(input: sources, output: area + '-tests.cpp', command: join),
    separate,
    dependencies: test_dep,
    override_options: test_options,
  )
  test(area, program, timeout: test_timeout)
endforeach

subdir('snippets')
subdir('examples')
subdir('compatibility')

test('compare', python, args: ['-B', files('benchmarks/test_compare.py')], suite: 'benchmarks')
