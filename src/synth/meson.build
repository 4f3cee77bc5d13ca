synth_dep = declare_dependency(
  link_with: static_library(
    'synth',
    'loudness.c',
    'noises.c',
    'sound.c',
    'tunes.c',
    'wave.c',
    dependencies: [model_dep, math_dep],
  ),
  dependencies: [model_dep, math_dep],
)
