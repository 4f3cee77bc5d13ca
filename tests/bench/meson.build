if host_machine.system() != 'windows'
  bench_solver = executable(
    'bench-solver',
    'bench-solver.c',
    c_args: '-DRK_CLI_PATH="@0@"'.format(cli_exe.full_path()),
    dependencies: support_dep,
  )
  benchmark('solver', bench_solver, depends: cli_exe, timeout: 600)
  benchmark('sums', executable('bench-sums', 'bench-sums.c', dependencies: support_dep))
endif

benchmark('dice', executable('bench-dice', 'bench-dice.c', dependencies: model_dep))
