app_sources += files(
  'code-dialog.c',
  'counting.c',
  'documents.c',
  'log.c',
  'result-controls.c',
  'review-controls.c',
  'review-pane.c',
  'review-words.c',
  'saving.c',
  'sharing.c',
  'statistics-cards.c',
  'statistics.c',
)
