model_sources = files(
  'alloc.c',
  'date.c',
  'decimal.c',
  'game-code-find.c',
  'game-code.c',
  'game.c',
  'games.c',
  'move.c',
  'record-lines.c',
  'record-read.c',
  'record-write.c',
  'record.c',
  'refusal.c',
  'rng.c',
  'text.c',
  'typed-heading.c',
  'typed-money.c',
  'typed-symbols.c',
  'typed.c',
  'unicode.c',
)

subdir('history')
subdir('rollers')
subdir('sums')
subdir('balance')
subdir('mastermind')
subdir('solver')

model_lib = static_library(
  'model',
  model_sources,
  include_directories: [src_include, include_directories('../../data')],
  dependencies: math_dep,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: src_include,
  dependencies: math_dep,
)
