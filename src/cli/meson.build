cli_sources = files('cli.c', 'main.c', 'replay.c')

# High Rollers
cli_sources += files('rollers.c')

# Sums and Balance
cli_sources += files('scale.c', 'sums.c')

# Mastermind
cli_sources += files('code-input.c', 'mastermind.c')

cli_exe = executable('reckoner-cli', cli_sources, dependencies: [model_dep, glib_dep], install: true)
