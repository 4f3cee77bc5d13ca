draw_sources += files('board.c', 'coin.c', 'frame.c', 'layout.c', 'ledger.c', 'trays.c')
