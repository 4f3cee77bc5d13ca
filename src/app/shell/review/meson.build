app_sources += files(
  'review-pane.c',
  'review-words.c',
)
