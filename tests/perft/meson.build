sources = files(
  'kernels.cpp',
)
