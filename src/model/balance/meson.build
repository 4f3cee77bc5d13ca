model_sources += files('high-low-coach.c', 'high-low.c', 'scale.c', 'weigh.c')
