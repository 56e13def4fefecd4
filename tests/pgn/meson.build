sources += files(
  'commands.cpp',
  'conversion.cpp',
  'files.cpp',
  'limits.cpp',
  'reader.cpp',
  'saved_game.cpp',
  'second_kind.cpp',
  'tags.cpp',
  'visitor.cpp',
  'writer.cpp',
)
