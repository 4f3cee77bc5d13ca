model_sources += files(
  'high-low-coach.c',
  'high-low.c',
  'refusals.c',
  'scale.c',
  'weigh.c',
)
