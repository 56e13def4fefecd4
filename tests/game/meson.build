sources = files(
  'game.cpp',
  'can_mate.cpp',
)

# For compare_outcomes.py, which builds it.
executable('print_games', 'print_games.cpp', dependencies: test_dep, build_by_default: false)
