draw_tests += files()
