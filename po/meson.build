# Reading the list here makes a build folder notice a new language.
import('fs').read('LINGUAS')
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
