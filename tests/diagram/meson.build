sources = files(
  'diagram.cpp',
)
