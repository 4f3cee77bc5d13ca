model_sources += files(
  'deck-text.c',
  'deck.c',
  'habits.c',
  'round.c',
  'trial.c',
)
