app_sources += files(
  'counting.c',
  'files.c',
  'kept-files.c',
  'log.c',
  'record-bytes.c',
  'replace.c',
  'seen-luck.c',
  'shelf.c',
  'sitting.c',
  'store.c',
)
