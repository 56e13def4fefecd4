if not (cli11_dep.found() and json_dep.found())
  subdir_done()
endif

test(
  'example-support',
  executable(
    'support',
    'support.cpp',
    'cgroups.cpp',
    '../../examples/perft/cgroups.cpp',
    '../../examples/play/line_input.cpp',  # As it is built where libedit is missing.
    dependencies: test_dep,
    link_with: example_support,
    override_options: ['optimization=0'],
  ),
  suite: 'examples',
)

test(
  'example-bug-hunt',
  executable(
    'bug-hunt',
    'bug_hunt.cpp',
    '../../examples/perft/bug_hunt.cpp',
    '../../examples/perft/conversation.cpp',
    '../../examples/perft/engine.cpp',
    '../../examples/perft/interrupt.cpp',
    '../../examples/perft/process.cpp',
    dependencies: test_dep,
    link_with: example_support,
    override_options: unoptimised_test_options,
  ),
  env: {'RIGHT_ENGINE': 'python3 -B faulty_engine.py none'},
  workdir: meson.current_source_dir(),
  suite: 'examples',
)

# test_NAME.py and any test_NAME_*.py run the example NAME from the command line, as a user would.
foreach name, program : examples
  # The slowest start first: those of perft, in three parts, and those of endgame.
  foreach part : name == 'perft' ? [1, 2, 3] : [0]
    test(
      'example-' + name + (part == 0 ? '' : '-@0@'.format(part)),
      python,
      args: ['-B', files('harness.py'), name + (part == 0 ? '' : ':@0@/3'.format(part))],
      env: {'CHESSRULES_BUILD_DIR': meson.project_build_root()},
      depends: program,
      suite: 'examples',
      priority: name == 'endgame' ? 1 : part,
      timeout: test_timeout,
    )
  endforeach
endforeach

programs = []
foreach name, program : examples
  programs += program
endforeach
test(
  'example-escapes',
  python,
  args: ['-B', files('harness.py'), 'escapes'],
  env: {'CHESSRULES_BUILD_DIR': meson.project_build_root()},
  depends: programs,
  suite: 'examples',
  timeout: test_timeout,
)
