app_sources = files(
  'any-layout.c',
  'application.c',
  'compat.c',
  'countdown.c',
  'environment.c',
  'format.c',
  'game-view.c',
  'keys.c',
  'launch.c',
  'memory.c',
  'mode.c',
  'modes.c',
  'pause.c',
  'platform.c',
  'shortcuts.c',
  'side-pane.c',
  'style.c',
  'tab-view.c',
  'window-actions.c',
  'window-state.c',
  'window.c',
  'work.c',
)

subdir('board')
subdir('dialogs')
subdir('storage')
subdir('widgets')
subdir('history')
subdir('rollers')
subdir('sums')
subdir('balance')
subdir('mastermind')

app_dep = declare_dependency(
  link_whole: static_library(
    'app',
    app_sources,
    resources,
    dependencies: [draw_dep, gtk_dep, adwaita_dep],
  ),
  dependencies: [draw_dep, gtk_dep, adwaita_dep],
)

app_exe = executable(
  'reckoner',
  'main.c',
  windows_resources,
  dependencies: app_dep,
  win_subsystem: 'windows',
  install: true,
)
