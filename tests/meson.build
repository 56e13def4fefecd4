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
common_test_options = ['b_ndebug=false', 'unity=on', 'unity_size=200']
test_options = common_test_options + 'optimization=g'
unoptimised_test_options = common_test_options + 'optimization=0'
test_timeout = 1200
test_checks = ['-D_GLIBCXX_ASSERTIONS', '-DCHESSRULES_FULL_CHECKS']

# The plain generator that the library is compared with, and the seeded positions.
reference = static_library(
  'reference',
  'support/reference.cpp',
  'support/reference_text.cpp',
  'support/reference_variants.cpp',
  'support/random.cpp',
  'support/bridge.cpp',
  cpp_args: test_checks,
  dependencies: chessrules_dep,
  override_options: ['optimization=2', 'b_ndebug=false'],
)

test_dep = declare_dependency(
  compile_args: ['-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS', test_checks],
  dependencies: [chessrules_dep, kernels_dep, doctest_dep, threads_dep],
  link_with: static_library(
    'support',
    'support/main.cpp',
    'support/data.cpp',
    dependencies: doctest_dep,
    link_with: reference,
    override_options: unoptimised_test_options,
  ),
)

# A folder for each layer of include/chessrules/, whose meson.build adds its files to `sources`, and
# to `native_sources` those that also run as built for this very processor. Layers share two
# programs, since each would otherwise compile the same heavy code.
#
# To add a file, start from a short one such as formats/polyglot.cpp, and list it in its folder's
# meson.build. A program's files are compiled as one, so:
# - Put everything after the #include lines, `using` directives too, inside TEST_SUITE("feature").
#   That block is a namespace of its own, so two files may use the same names.
# - Inside it, put helpers in an unnamed namespace. What several files share goes in a header, in a
#   named namespace, with no test cases.
# - A specialisation in `std` has to stand outside the block, where the program's other files see
#   it, as they see a macro.
#
# The slowest program to compile and the slowest layers to run start first, so that no core waits
# for them at the end.
layers_by_program = {
  'text': ['text', 'notation', 'formats', 'diagram', 'pgn', 'variants', 'reconstruct', 'ways_in', 'compatibility', 'snippets'],
  'moves': ['core', 'rules', 'retro', 'policy', 'game', 'perft'],
}
slowest_layers = ['perft', 'ways_in']
allocations = static_library('allocations', 'support/allocations.cpp')
native_sources = []
foreach program_name, layers : layers_by_program
  sources = []
  foreach layer : layers
    subdir(layer)
  endforeach
  program = executable(
    program_name + '-tests',
    sources,
    dependencies: test_dep,
    link_with: allocations,
    override_options: test_options,
  )
  foreach layer : layers
    test(
      layer,
      program,
      args: '--source-file=*/tests/' + layer + '/*',
      env: {'CHESSRULES_SOURCE_DIR': meson.project_source_root()},
      priority: layer in slowest_layers ? 10 : 0,
      timeout: test_timeout,
    )
  endforeach
endforeach

# The sliders' tables differ where there is a fast PEXT.
if not meson.is_cross_build() and cpp.has_argument('-march=native')
  program = executable(
    'native-tests',
    native_sources,
    cpp_args: '-march=native',
    dependencies: test_dep,
    override_options: test_options,
  )
  test('native', program, timeout: test_timeout)
endif

# Scripts build these. They are named here so that the linters find them in compile_commands.json.
static_library(
  'linted',
  'fuzz/floods.cpp',
  'fuzz/notation.cpp',
  'fuzz/perft.cpp',
  'fuzz/pgn.cpp',
  'fuzz/reach.cpp',
  'fuzz/variants.cpp',
  'install/main.cpp',
  'targets/chosen_kernels.cpp',
  'targets/kernels_file.cpp',
  'targets/mixed_plain.cpp',
  'targets/mixed_tuned.cpp',
  'targets/probe.cpp',
  'targets/walks.cpp',
  dependencies: [chessrules_dep, kernels_dep],
  build_by_default: false,
)

subdir('examples')
subdir('debugger')

test('scripts', python, args: ['-B', files('scripts/test_installing.py')], timeout: test_timeout)
test('compare', python, args: ['-B', files('benchmarks/test_compare.py')], suite: 'benchmarks')
