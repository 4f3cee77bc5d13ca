model_tests += files('test-dice-odds.c', 'test-dice-rules.c', 'test-show.c')
cli_tests += files('test-dice-cli.c')
draw_tests += files('test-dice-boards.c')
e2e_tests += files('test-dice-window.c', 'test-show-window.c')
