sources += files(
  'caption.cpp',
  'svg.cpp',
  'text.cpp',
)
