model_tests += files()
