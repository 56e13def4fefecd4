sources += files(
  'commands.cpp',
  'conversion.cpp',
  'files.cpp',
  'limits.cpp',
  'reader.cpp',
  'tags.cpp',
  'visitor.cpp',
  'writer.cpp',
)
