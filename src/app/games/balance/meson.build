app_sources += files(
  'help.c',
  'high-low-view.c',
  'high-low-words.c',
  'modes.c',
  'swinging.c',
  'weigh-view.c',
  'weigh-words.c',
)
