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
    # Filling the table of `perft --fast`, as Meson has glibc do, would take seconds.
    env: {'CHESSRULES_BUILD_DIR': meson.project_build_root(), 'MALLOC_PERTURB_': '0'},
    depends: programs,
    timeout: test_timeout,
  )
endif
