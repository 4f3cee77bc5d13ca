model_sources += files(
  'cases.c',
  'coach.c',
  'cues.c',
  'judge.c',
  'levels.c',
  'moves.c',
  'odd-coin.c',
  'pans.c',
  'play.c',
  'refusals.c',
  'solver.c',
)
