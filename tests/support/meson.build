support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'folders.c',
    'run-cli.c',
    'play.c',
    include_directories: test_include,
    dependencies: [model_dep, glib_dep],
  ),
  include_directories: test_include,
  dependencies: [model_dep, glib_dep],
)

if get_option('app')
  draw_support_dep = declare_dependency(
    link_with: static_library('draw-support', 'picture.c', dependencies: [support_dep, draw_dep]),
    dependencies: [support_dep, draw_dep],
  )
  app_support_dep = declare_dependency(
    link_with: static_library('app-support', 'in-app.c', dependencies: [support_dep, app_dep]),
    dependencies: [support_dep, app_dep],
  )
endif
