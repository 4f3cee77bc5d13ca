model_sources += files(
  'clues.c',
  'code.c',
  'computer-guesses.c',
  'draft.c',
  'judge.c',
  'mastermind.c',
  'score-text.c',
  'score-tokens.c',
  'two-players.c',
  'you-guess.c',
)
