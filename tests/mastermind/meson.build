model_tests += files('test-clues.c', 'test-draft.c', 'test-mastermind-games.c')
draw_tests += files('test-code-scene.c')
e2e_tests += files('test-code-modes-window.c', 'test-you-guess-window.c')
app_tests += files('test-code-words.c')
