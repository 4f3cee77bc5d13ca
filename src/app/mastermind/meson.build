app_sources += files(
  'coach.c',
  'code-view.c',
  'computer-guesses-view.c',
  'help.c',
  'input.c',
  'modes.c',
  'open-row.c',
  'strategies-view.c',
  'study.c',
  'two-players-view.c',
  'words.c',
  'you-guess-view.c',
)
