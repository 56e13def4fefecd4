chessrules_dep = declare_dependency(include_directories: '.')
meson.override_dependency('chessrules', chessrules_dep)

if not meson.is_subproject()
  install_subdir('chessrules', install_dir: get_option('includedir'))
  subdir('packaging')
endif
