sources += files(
  'count.cpp',
  'kernels.cpp',
  'run.cpp',
  'statistics.cpp',
  'table.cpp',
)
