model_tests += files(
  'test-every-game.c',
  'test-game-code-find.c',
  'test-game-code.c',
  'test-position.c',
  'test-record-text.c',
  'test-results.c',
  'test-review.c',
  'test-rng.c',
  'test-rounding.c',
  'test-samples.c',
)
cli_tests += files('test-replay.c')
draw_tests += files('test-canvas.c')
app_tests += files('test-board.c', 'test-every-mode.c', 'test-minimal-mode.c', 'test-launch.c')
app_tests += files('test-displays.c', 'test-names.c', 'test-pause.c')
app_tests += files('test-shell.c', 'test-toolkit-warning.c')
e2e_tests += files('test-history-window.c', 'test-kills.c', 'test-monkey.c', 'test-window.c')
e2e_tests += files('test-desktop.c', 'test-languages.c', 'test-one-device.c')

if get_option('app')
  app_tests += files('test-dailies.c', 'test-log.c', 'test-replace.c', 'test-store.c')
  app_tests += files('test-standing.c')
  extra_dependencies += {
    'test-log': [data_folder_dep, declare_dependency(link_args: '-Wl,--wrap=rk_review_new')],
    'test-replace': faulty_disk_dep,
    'test-store': data_folder_dep,
  }
endif
