config = configuration_data()
config.set_quoted('RK_APP_ID', app_id)
config.set_quoted('RK_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

subdir('model')
subdir('cli')
subdir('tools')
if get_option('app')
  subdir('draw')
  subdir('app')
endif
