model_tests += files('test-equation-reader.c', 'test-equations.c')
cli_tests += files('test-equation-command.c')
draw_tests += files('test-equations-draw.c')
e2e_tests += files('test-equations-window.c')
