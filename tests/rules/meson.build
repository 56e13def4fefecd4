sources = files(
  'agreement.cpp',
  'laws.cpp',
  'library.cpp',
  'why_not.cpp',
)
separate = files('../support/allocations.cpp')

# Once more for this very processor, since moves are listed differently where it has AVX-512.
if build_native_tests
  program = executable(
    'rules-tests-native',
    'agreement.cpp',
    cpp_args: '-march=native',
    dependencies: test_dep,
    override_options: test_options,
  )
  test('rules-native', program, timeout: test_timeout)
endif
