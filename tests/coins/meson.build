model_tests += files('test-coin-game.c', 'test-coin-solver.c')
cli_tests += files('test-coins-command.c')
draw_tests += files('test-coin-board.c')
e2e_tests += files('test-coin-window.c')
