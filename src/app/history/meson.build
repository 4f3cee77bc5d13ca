app_sources += files(
  'code-dialog.c',
  'documents.c',
  'log.c',
  'review-controls.c',
  'review-pane.c',
  'review-words.c',
  'sharing.c',
  'statistics-cards.c',
  'statistics.c',
)
