model_sources += files(
  'csv.c',
  'days-text.c',
  'days.c',
  'results-read.c',
  'results-write.c',
  'review.c',
  'standing.c',
  'totals.c',
)
