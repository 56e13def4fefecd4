sources += files(
  'attacks.cpp',
  'bitboard.cpp',
  'chaining.cpp',
  'fixed_string.cpp',
  'geometry.cpp',
  'hash_index.cpp',
  'plain_list.cpp',
  'result.cpp',
  'squares.cpp',
)
native_sources += sources
