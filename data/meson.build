resources = gnome.compile_resources('resources', 'reckoner.gresource.xml', c_name: 'rk')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
