model_tests += files('test-coin-game.c', 'test-coin-solver.c')
cli_tests += files('test-coins-command.c')
