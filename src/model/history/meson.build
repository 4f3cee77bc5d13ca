model_sources += files(
  'csv.c',
  'results-read.c',
  'results-write.c',
  'review.c',
  'standing.c',
  'totals.c',
)
