model_sources += files(
  'cues.c',
  'high-low-coach.c',
  'high-low.c',
  'refusals.c',
  'scale.c',
  'weigh.c',
  'weighings.c',
)
