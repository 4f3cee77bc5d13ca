app_sources += files(
  'figure-words.c',
  'graphs.c',
  'judging.c',
  'review-pane.c',
  'review-words.c',
)
