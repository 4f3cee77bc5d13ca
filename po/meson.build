# Reading the list here makes a build folder notice a new language.
import('fs').read('LINGUAS')
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: ['--keyword=RK_PLURAL:1,2'])[0]
