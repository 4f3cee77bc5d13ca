app_sources = files(
  'about.c',
  'application.c',
  'board-drag.c',
  'board-layers.c',
  'board-spots.c',
  'board.c',
  'compat.c',
  'dialog.c',
  'figure.c',
  'files.c',
  'first-fit.c',
  'fitted-label.c',
  'format.c',
  'game-view.c',
  'help.c',
  'keys.c',
  'launch.c',
  'mode-chooser.c',
  'mode.c',
  'modes.c',
  'number-entry.c',
  'panel.c',
  'platform.c',
  'preferences.c',
  'record-bytes.c',
  'refill.c',
  'rows.c',
  'session.c',
  'settings.c',
  'shortcuts.c',
  'side-pane.c',
  'size-bin.c',
  'split.c',
  'status-bar.c',
  'store.c',
  'style.c',
  'tab-view.c',
  'toast.c',
  'widgets.c',
  'window-actions.c',
  'window.c',
  'work.c',
  'wrap-box.c',
)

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
