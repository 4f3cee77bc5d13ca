model_sources += files(
  'daily.c',
  'games.c',
)
