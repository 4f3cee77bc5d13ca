app_sources += files(
  'files.c',
  'record-bytes.c',
  'session.c',
  'settings.c',
  'store.c',
)
