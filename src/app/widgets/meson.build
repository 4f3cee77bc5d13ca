app_sources += files(
  'figure.c',
  'first-fit.c',
  'fitted-label.c',
  'number-entry.c',
  'panel.c',
  'refill.c',
  'size-bin.c',
  'split.c',
  'status-bar.c',
  'toast.c',
  'widgets.c',
  'wrap-box.c',
)
