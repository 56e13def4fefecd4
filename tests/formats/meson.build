sources += files(
  'epd.cpp',
  'packed.cpp',
  'polyglot.cpp',
)
