app_sources += files(
  'counting.c',
  'files.c',
  'log.c',
  'record-bytes.c',
  'replace.c',
  'shelf.c',
  'store.c',
)
