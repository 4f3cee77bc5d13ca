draw_sources += files(
  'banner.c',
  'board.c',
  'colors.c',
  'digit-grid.c',
  'layout.c',
  'parts.c',
  'pegs.c',
  'rows.c',
  'scene.c',
  'sides.c',
  'slots.c',
  'tray.c',
)
