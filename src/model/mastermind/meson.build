model_sources += files(
  'agreement.c',
  'clues.c',
  'computer-guesses.c',
  'cues.c',
  'judge.c',
  'mastermind.c',
  'refusals.c',
  'score-text.c',
  'score-tokens.c',
  'slots.c',
  'two-players.c',
  'you-guess.c',
)
