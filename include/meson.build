chessrules_dep = declare_dependency(include_directories: '.')
meson.override_dependency('chessrules', chessrules_dep)
