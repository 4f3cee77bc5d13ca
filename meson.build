project(
  'reckoner',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.reckoner_games.Reckoner'
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wdouble-promotion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take their parameters from GTK, and tables leave trailing fields at zero.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    # Fused multiply-add would round odds differently from one processor to the next.
    '-ffp-contract=off',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
if get_option('app')
  gnome = import('gnome')
  i18n = import('i18n')
  pango_dep = dependency('pangocairo', include_type: 'system')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
  openal_dep = dependency('openal', version: '>= 1.19', include_type: 'system')
  subdir('po')
  subdir('data')
endif

subdir('src')
if get_option('tests')
  subdir('tests')
endif
