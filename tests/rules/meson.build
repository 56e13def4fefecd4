sources = files(
  'agreement.cpp',
  'laws.cpp',
  'library.cpp',
  'why_not.cpp',
)
separate = files('../support/allocations.cpp')
