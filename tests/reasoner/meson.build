model_tests += files('test-reasoner.c', 'test-puzzle-generator.c', 'test-puzzles.c')
cli_tests += files('test-reasoning-cli.c')
e2e_tests += files('test-teaching-window.c')
