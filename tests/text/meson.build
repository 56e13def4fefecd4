sources += files(
  'decoding.cpp',
  'input.cpp',
)
