sources += files(
  'count.cpp',
  'kernels.cpp',
  'rare_rules.cpp',
  'run.cpp',
  'statistics.cpp',
  'table.cpp',
)
