#include "support/in-app.h"

#include "app/compat.h"
#include "app/history/counting.h"
#include "app/storage/session.h"
#include "app/storage/store.h"
#include "support/folders.h"

int rk_test_run_in_app(void) {
  g_autofree char *schemas = g_test_build_filename(G_TEST_BUILT, "..", "data", NULL);
  g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  g_setenv("GTK_A11Y", "none", TRUE);
  rk_compat_drop_stray_warning();
  adw_init();
  char *folder = rk_test_folder_new();
  rk_store_open(folder, NULL, NULL);
  const int status = g_test_run();
  rk_session_close_all();
  rk_counting_stop();
  rk_store_close();
  rk_test_folder_free(folder);
  return status;
}
