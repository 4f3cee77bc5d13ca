draw_sources += files('clears-scene.c', 'furniture.c', 'sums-layout.c', 'sums-scene.c')
