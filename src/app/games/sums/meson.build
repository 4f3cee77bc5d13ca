app_sources += files(
  'clears-table.c',
  'sums-mode.c',
  'sums-sheet.c',
  'sums-view.c',
  'sums-work.c',
)
