sources = files(
  'agreement.cpp',
)
