app_sources += files(
  'big-numbers-view.c',
  'big-round.c',
  'box-view.c',
  'dice-coach.c',
  'dice-help.c',
  'dice-spots.c',
  'dice-view.c',
  'dice-words.c',
  'modes.c',
  'show-scene.c',
  'show-view.c',
  'show-words.c',
)
