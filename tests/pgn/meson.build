sources = files(
  'files.cpp',
  'formats.cpp',
  'reader.cpp',
)
