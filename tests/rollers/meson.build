model_tests += files(
  'test-box-match.c',
  'test-dice-odds.c',
  'test-dice-rules.c',
  'test-dice-set-up.c',
  'test-questions.c',
  'test-season.c',
  'test-show.c',
)
season_play_out_dep = declare_dependency(sources: 'season-play-out.c')
extra_dependencies += {'test-season': season_play_out_dep}
cli_tests += files('test-dice-cli.c')
draw_tests += files('test-dice-boards.c')
e2e_tests += files('test-dice-set-up-window.c', 'test-dice-window.c', 'test-show-window.c')
app_tests += files('test-dice-reasons.c', 'test-dice-views.c')
