app_sources += files(
  'calendar.c',
  'day-cards.c',
  'practice-cards.c',
  'today.c',
)
