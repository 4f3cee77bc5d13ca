app_sources += files(
  'high-low-view.c',
  'high-low-words.c',
  'modes.c',
  'swinging.c',
  'weigh-view.c',
  'weigh-words.c',
)
