windows_resources = []
if host_machine.system() == 'windows'
  windows_resources = import('windows').compile_resources(
    configure_file(
      input: 'reckoner.rc.in',
      output: 'reckoner.rc',
      configuration: {
        'VERSION': meson.project_version(),
        'VERSION_NUMBERS': meson.project_version().replace('.', ','),
      },
    ),
    depend_files: 'reckoner.ico',
    include_directories: include_directories('.'),
  )
endif
