model_tests += files('test-clues.c', 'test-draft.c', 'test-mastermind-games.c')
