app_sources += files('mixer.c', 'openal.c', 'soundtrack.c', 'speaker.c')
