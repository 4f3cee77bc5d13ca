app_sources += files(
  'board.c',
  'canvas-area.c',
  'drag.c',
  'spots.c',
)
