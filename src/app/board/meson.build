app_sources += files(
  'board.c',
  'drag.c',
  'layers.c',
  'spots.c',
)
