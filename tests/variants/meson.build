# One program, so that the variants are compiled once.
sources += files(
  'antichess.cpp',
  'atomic.cpp',
  'board_aids.cpp',
  'counts.cpp',
  'crazyhouse.cpp',
  'diagrams.cpp',
  'equals.cpp',
  'fen.cpp',
  'games.cpp',
  'giveaway.cpp',
  'guarantees.cpp',
  'horde.cpp',
  'king_of_the_hill.cpp',
  'move_text.cpp',
  'names.cpp',
  'pgn.cpp',
  'plain_generator.cpp',
  'racing_kings.cpp',
  'sandbox.cpp',
  'three_check.cpp',
  'winning_chances.cpp',
)

libraries += static_library('variants-allocations', '../support/allocations.cpp')
