sources += files(
  'attacks.cpp',
  'bitboard.cpp',
  'chaining.cpp',
  'fixed_string.cpp',
  'geometry.cpp',
  'hash_index.cpp',
  'result.cpp',
  'squares.cpp',
)

# Once more for this very processor, since the sliders' tables differ where it has a fast PEXT.
if build_native_tests
  program = executable(
    'core-tests-native',
    sources,
    cpp_args: '-march=native',
    dependencies: test_dep,
    override_options: unoptimised_test_options,
  )
  test('core-native', program, timeout: test_timeout)
endif
