support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'run-cli.c',
    'play.c',
    include_directories: test_include,
    dependencies: [model_dep, glib_dep],
  ),
  include_directories: test_include,
  dependencies: [model_dep, glib_dep],
)
