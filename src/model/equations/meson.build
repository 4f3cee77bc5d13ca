model_sources += files(
  'advice.c',
  'cues.c',
  'equations.c',
  'operation.c',
  'plan.c',
  'puzzle.c',
  'reader.c',
  'refusals.c',
  'system.c',
)
