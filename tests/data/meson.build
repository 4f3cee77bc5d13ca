# The installed data, each checked by its own validator where that is at hand.
checks = {
  'man-pages': {'program': 'mandoc', 'args': ['-T', 'lint', '-W', 'warning', man_pages]},
  'schema': {
    'program': 'glib-compile-schemas',
    'args': ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  },
}
if freedesktop
  checks += {
    'desktop-file': {'program': 'desktop-file-validate', 'args': [desktop_file]},
    'metainfo': {'program': 'appstreamcli', 'args': ['validate', '--no-net', metainfo_file]},
  }
endif
foreach name, check : checks
  validator = find_program(check['program'], required: false)
  if validator.found()
    test(name, validator, args: check['args'], suite: 'data')
  endif
endforeach

if freedesktop
  test(
    'mime-type',
    find_program('check-mime-type'),
    args: [mime_file],
    protocol: 'tap',
    suite: 'data',
  )
endif

if freedesktop
  test('translations', find_program('check-translations'), protocol: 'tap', suite: 'data')
endif
