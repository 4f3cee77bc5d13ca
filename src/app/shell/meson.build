app_sources += files(
  'any-layout.c',
  'application.c',
  'documents.c',
  'launch.c',
  'platform.c',
  'shortcuts.c',
  'side-pane.c',
  'tab-view.c',
  'window-actions.c',
  'window-state.c',
  'window.c',
)

subdir('dialogs')
subdir('review')
subdir('statistics')
