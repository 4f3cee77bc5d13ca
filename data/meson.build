# A template sits beside its source, and is listed by its path under src/app.
resources = gnome.compile_resources(
  'resources',
  'reckoner.gresource.xml',
  c_name: 'rk',
  source_dir: '../src/app',
)

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)

install_subdir('icons', install_dir: get_option('datadir'))
subdir('man')
subdir('windows')
freedesktop = host_machine.system() not in ['windows', 'darwin']
if freedesktop
  subdir('desktop')
endif

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: freedesktop
  and find_program('update-desktop-database', required: false).found(),
  update_mime_database: freedesktop
  and find_program('update-mime-database', required: false).found(),
)
