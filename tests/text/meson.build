sources += files(
  'blocks.cpp',
  'encodings.cpp',
  'input.cpp',
  'lookahead.cpp',
)
