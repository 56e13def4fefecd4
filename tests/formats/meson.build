sources += files(
  'epd.cpp',
  'exact_key.cpp',
  'packed.cpp',
  'polyglot.cpp',
)
