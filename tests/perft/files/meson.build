sources += files(
  'suite.cpp',
  'work.cpp',
)
