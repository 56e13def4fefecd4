if not meson.is_cross_build()
  program = executable(
    'values',
    'values.cpp',
    dependencies: chessrules_dep,
    override_options: ['optimization=0', 'debug=true'],
  )
  test('gdb', python, args: ['-B', files('test_gdb.py'), program])
endif
