app_sources += files(
  'sharing.c',
  'statistics-cards.c',
  'statistics.c',
)
