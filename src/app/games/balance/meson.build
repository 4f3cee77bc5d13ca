app_sources += files(
  'help.c',
  'high-low-set-up.c',
  'high-low-view.c',
  'high-low-words.c',
  'modes.c',
  'picking-view.c',
  'swinging.c',
  'weigh-view.c',
  'weigh-words.c',
)
