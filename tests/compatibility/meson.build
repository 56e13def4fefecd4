# What users may rely on for good. Later changes may only add to these tests.
sources += files('fixed_names.cpp', 'saved_games.cpp', 'stored_data.cpp')

if cli11_dep.found() and json_dep.found()
  programs = []
  foreach example_name, example : examples
    programs += example
  endforeach
  test(
    'compatibility-options',
    python,
    args: ['-B', files('options.py')],
    env: {'CHESSRULES_BUILD_DIR': meson.project_build_root()},
    depends: programs,
    timeout: test_timeout,
  )
endif
