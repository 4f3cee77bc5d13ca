app_sources += files(
  'modes.c',
)

subdir('rollers')
subdir('sums')
subdir('balance')
subdir('coins')
subdir('equations')
subdir('mastermind')
