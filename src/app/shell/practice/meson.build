app_sources += files(
  'practice-pane.c',
  'practice.c',
)
