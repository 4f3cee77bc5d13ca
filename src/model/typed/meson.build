model_sources += files(
  'heading.c',
  'money.c',
  'refusals.c',
  'scan.c',
  'symbols.c',
  'typed.c',
)
