#include "config.h"

#include "app/platform.h"

#include <glib/gi18n.h>
#include <locale.h>

void rk_platform_init(void) {
  /* From the build tree, the program is in src/app and the schema in data. */
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : ".");
  g_autofree char *schemas = g_build_filename(folder, "..", "..", "data", NULL);
  g_autofree char *compiled = g_build_filename(schemas, "gschemas.compiled", NULL);
  g_autofree char *catalogues = g_build_filename(folder, "..", "..", "po", NULL);
  if (g_file_test(compiled, G_FILE_TEST_EXISTS))
    g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
