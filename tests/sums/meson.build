model_tests += files('test-sum-table.c', 'test-typed.c')
cli_tests += files('test-sums-command.c')
