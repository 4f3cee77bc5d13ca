app_sources += files(
  'documents.c',
  'log.c',
  'review-controls.c',
  'review-pane.c',
  'review-words.c',
  'sharing.c',
  'statistics-cards.c',
  'statistics.c',
)
