sources += files(
  'caption.cpp',
  'svg.cpp',
  'text.cpp',
  'turn_and_print.cpp',
)
