sources += files(
  'count.cpp',
  'files/suite.cpp',
  'files/work.cpp',
  'kernels.cpp',
  'rare_rules.cpp',
  'run.cpp',
  'statistics.cpp',
  'table.cpp',
)
