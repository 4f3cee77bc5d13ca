model_tests += files('test-dice-odds.c', 'test-dice-rules.c', 'test-show.c')
cli_tests += files('test-dice-cli.c')
