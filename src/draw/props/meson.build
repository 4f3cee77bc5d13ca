draw_sources += files('expression.c', 'hobby-prizes.c', 'holiday-prizes.c', 'home-prizes.c', 'machines.c', 'pen.c', 'prizes.c', 'vehicle-prizes.c')
