#include "support/in-app.h"

#include "app/common/storage/counting.h"
#include "app/common/storage/store.h"
#include "app/common/system/compat.h"
#include "support/folders.h"

static RkSessions *sessions;

RkSession *rk_test_session(const RkMode *mode) {
  if (sessions == NULL)
    sessions = rk_sessions_new();
  return rk_sessions_get(sessions, mode);
}

void rk_test_forget_sessions(void) {
  g_clear_pointer(&sessions, rk_sessions_free);
}

static void run_alone(gconstpointer data) {
  const GTestFunc *test = data;
  if (g_test_subprocess()) {
    (*test)();
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed();
}

void rk_test_add_alone(const char *path, GTestFunc test) {
  g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_alone, g_free);
}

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
  rk_test_forget_sessions();
  rk_counting_stop();
  rk_store_close();
  rk_test_folder_free(folder);
  return status;
}
