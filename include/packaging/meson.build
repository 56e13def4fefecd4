# The files by which pkg-config and CMake find an installed copy. They are filled in from templates
# because Meson's CMake module would need CMake itself on the installing machine.

fs = import('fs')
datadir = get_option('datadir')
includedir = get_option('includedir')

# Both files name the headers relative to themselves, so that the prefix can move.
if fs.is_absolute(datadir) or fs.is_absolute(includedir)
  pkgconfig_includedir = get_option('prefix') / includedir
  cmake_includedir = pkgconfig_includedir
else
  from_datadir = includedir
  foreach _ : datadir.split('/')
    from_datadir = '..' / from_datadir
  endforeach
  pkgconfig_includedir = '${pcfiledir}/../' + from_datadir
  cmake_includedir = '${CMAKE_CURRENT_LIST_DIR}/../../' + from_datadir
endif

values = {
  'version': meson.project_version(),
  'pkgconfig_includedir': pkgconfig_includedir,
  'cmake_includedir': cmake_includedir,
}

foreach name, folder : {
  'chessrules.pc': 'pkgconfig',
  'chessrulesConfig.cmake': 'cmake/chessrules',
  'chessrulesConfigVersion.cmake': 'cmake/chessrules',
}
  configure_file(
    input: name + '.in',
    output: name,
    configuration: values,
    install_dir: datadir / folder,
  )
endforeach

install_data('chessrules_gdb.py', install_dir: datadir / 'chessrules')
install_data('../../LICENSE', install_dir: datadir / 'doc/chessrules')
