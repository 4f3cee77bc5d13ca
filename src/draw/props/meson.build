draw_sources += files('expression.c', 'machines.c', 'pen.c')
