sources = files(
  'agreement.cpp',
  'laws.cpp',
  'library.cpp',
)
