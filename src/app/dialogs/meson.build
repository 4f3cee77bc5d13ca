app_sources += files(
  'about.c',
  'choose-file.c',
  'dialog.c',
  'help.c',
  'mode-chooser.c',
  'preferences.c',
  'rows.c',
)
