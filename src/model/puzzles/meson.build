model_sources += files('generate.c', 'puzzles.c')
