model_tests += files('test-balance.c')
cli_tests += files('test-scale-command.c')
draw_tests += files('test-balance-draw.c')
e2e_tests += files('test-balance-window.c')
