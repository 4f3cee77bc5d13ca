app_sources += files(
  'dailies.c',
  'files.c',
  'record-bytes.c',
  'replace.c',
  'session.c',
  'settings.c',
  'store.c',
)
