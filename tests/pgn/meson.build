sources += files(
  'commands.cpp',
  'conversion.cpp',
  'files.cpp',
  'limits.cpp',
  'reader.cpp',
  'second_kind.cpp',
  'tags.cpp',
  'visitor.cpp',
  'writer.cpp',
)
