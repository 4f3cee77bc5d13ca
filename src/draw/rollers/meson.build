draw_sources += files(
  'box.c',
  'colors.c',
  'die.c',
  'drafting.c',
  'marquee.c',
  'podium.c',
  'quiz.c',
  'stage.c',
  'tile.c',
  'tray.c',
  'trim.c',
)
