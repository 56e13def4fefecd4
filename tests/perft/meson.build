sources = files(
  'kernels.cpp',
  'run.cpp',
)
