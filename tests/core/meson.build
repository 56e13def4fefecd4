sources = files(
  'core.cpp',
)
