# Each benchmark program's sources. It is built as benchmarks/NAME in the build folder, and gets
# Google Benchmark's main() unless it has its own.
benchmark_sources = {
  'game': files('game.cpp'),
}

benchmark_dep = dependency('benchmark', required: get_option('benchmarks'))
if not benchmark_dep.found()
  subdir_done()
endif

# This folder stays off the include path, where the script `compare` would hide <compare>.
benchmark_main = static_library(
  'main',
  'support/main.cpp',
  dependencies: benchmark_dep,
  implicit_include_directories: false,
)

foreach name, sources : benchmark_sources
  program = executable(
    name,
    sources,
    dependencies: [chessrules_dep, benchmark_dep, threads_dep],
    link_with: benchmark_main,
    implicit_include_directories: false,
  )
  benchmark(name, program, timeout: 0)
endforeach
