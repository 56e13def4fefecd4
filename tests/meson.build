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

# Tests keep the library's assertions, and trade a little speed for a much shorter build. Most of a
# file's time goes on the library's inline functions, so a program's files are compiled as one.
common_test_options = ['b_ndebug=false', 'unity=on', 'unity_size=100']
test_options = common_test_options + 'optimization=1'
unoptimised_test_options = common_test_options + 'optimization=0'
test_timeout = 1200
build_native_tests = not meson.is_cross_build() and cpp.has_argument('-march=native')

# The plain generator that the library is compared with, and the seeded positions.
reference = static_library(
  'reference',
  'support/reference.cpp',
  'support/reference_text.cpp',
  'support/reference_variants.cpp',
  'support/random.cpp',
  'support/bridge.cpp',
  dependencies: chessrules_dep,
  override_options: ['optimization=2', 'b_ndebug=false'],
)

test_dep = declare_dependency(
  compile_args: '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
  dependencies: [chessrules_dep, kernels_dep, doctest_dep, threads_dep],
  link_with: static_library(
    'support',
    'support/main.cpp',
    'support/data.cpp',
    dependencies: doctest_dep,
    link_with: reference,
    override_options: ['optimization=0'],
  ),
)

# A folder for each layer of include/chessrules/, whose meson.build adds its files to `sources`.
# Layers share a program where each would otherwise compile the same heavy code.
layers_by_program = {
  'core': ['core'],
  'rules': ['rules'],
  'retro': ['retro'],
  'notation': ['notation'],
  'game': ['game'],
  'diagram': ['diagram'],
  'pgn': ['text', 'formats', 'pgn'],
  'perft': ['perft', 'perft/files'],
  'variants': ['variants', 'compatibility'],
}
foreach name, layers : layers_by_program
  sources = []
  libraries = []
  foreach layer : layers
    subdir(layer)
  endforeach
  program = executable(
    name + '-tests',
    sources,
    dependencies: test_dep,
    link_with: libraries,
    override_options: test_options,
  )
  test(name, program, timeout: test_timeout)
endforeach

subdir('snippets')
subdir('examples')

test('scripts', python, args: ['-B', files('scripts/test_installing.py')], timeout: test_timeout)
test('compare', python, args: ['-B', files('benchmarks/test_compare.py')], suite: 'benchmarks')
