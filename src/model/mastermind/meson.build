model_sources += files(
  'clues.c',
  'computer-guesses.c',
  'draft.c',
  'judge.c',
  'mastermind.c',
  'refusals.c',
  'score-text.c',
  'score-tokens.c',
  'two-players.c',
  'you-guess.c',
)
