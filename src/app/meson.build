app_sources = []
subdir('common')
subdir('games')
subdir('shell')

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
