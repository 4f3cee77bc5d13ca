model_tests += files('test-days.c', 'test-deck.c', 'test-trials.c')
if get_option('app')
  app_tests += files('test-month.c', 'test-practice.c')
  test_clock_dep = declare_dependency(
    sources: 'clock.c',
    link_args: '-Wl,--wrap=g_date_time_new_now_local',
  )
  extra_dependencies += {'test-month': [test_clock_dep, data_folder_dep], 'test-practice': test_clock_dep}
endif
e2e_tests += files('test-today-window.c')
