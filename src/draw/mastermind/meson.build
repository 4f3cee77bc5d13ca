draw_sources += files(
  'banner.c',
  'colors.c',
  'digit-grid.c',
  'layout.c',
  'pegs.c',
  'rows.c',
  'scene.c',
  'sides.c',
  'tray.c',
)
