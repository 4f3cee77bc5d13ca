model_tests += files('test-reasoner.c', 'test-puzzle-generator.c')
cli_tests += files('test-reasoning-cli.c')
