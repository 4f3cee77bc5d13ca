app_sources += files(
  'files.c',
  'record-bytes.c',
  'replace.c',
  'session.c',
  'settings.c',
  'store.c',
)
