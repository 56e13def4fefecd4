sources += files(
  'decoding.cpp',
  'input.cpp',
  'lookahead.cpp',
)
