app_sources += files(
  'any-layout.c',
  'application.c',
  'coach-pane.c',
  'coach-request.c',
  'documents.c',
  'launch.c',
  'platform.c',
  'practice-actions.c',
  'rule-rows.c',
  'rules-popover.c',
  'shortcuts.c',
  'side-pane.c',
  'tab-bar.c',
  'tab-view.c',
  'window-actions.c',
  'window-state.c',
  'window.c',
)

subdir('dialogs')
subdir('review')
subdir('practice')
subdir('statistics')
subdir('today')
