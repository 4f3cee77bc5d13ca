draw_sources += files(
  'colors.c',
  'digit-grid.c',
  'layout.c',
  'pegs.c',
  'rows.c',
  'scene.c',
  'sides.c',
  'tray.c',
)
