app_sources += files(
  'about.c',
  'choose-file.c',
  'dialog.c',
  'game-code-dialog.c',
  'help.c',
  'mode-chooser.c',
  'preferences.c',
  'saving.c',
)
