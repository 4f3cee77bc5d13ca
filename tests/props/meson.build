draw_tests += files('test-props.c')
