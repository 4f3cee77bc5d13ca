draw_sources += files('board.c', 'furniture.c', 'layout.c', 'pieces.c', 'piles.c', 'scene.c')
