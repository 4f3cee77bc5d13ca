model_tests += files('test-sum-table.c', 'test-typed.c')
cli_tests += files('test-sums-command.c')
draw_tests += files('test-sums-draw.c')
e2e_tests += files('test-sums-window.c')
