sources += files(
  'commands.cpp',
  'conversion.cpp',
  'edits.cpp',
  'files.cpp',
  'keeping.cpp',
  'lifetimes.cpp',
  'limits.cpp',
  'reader.cpp',
  'saved_game.cpp',
  'repairs.cpp',
  'results.cpp',
  'second_kind.cpp',
  'tags.cpp',
  'visitor.cpp',
  'writer.cpp',
)
libraries += allocations
