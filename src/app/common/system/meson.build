app_sources += files(
  'clock.c',
  'compat.c',
  'countdown.c',
  'environment.c',
  'format.c',
  'keys.c',
  'memory.c',
  'pause.c',
  'settings.c',
  'style.c',
  'work.c',
)
