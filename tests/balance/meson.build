model_tests += files('test-balance.c')
cli_tests += files('test-scale-command.c')
