#include "support/in-app.h"

#include "app/common/storage/counting.h"
#include "app/common/storage/store.h"
#include "app/common/system/compat.h"
#include "app/common/system/environment.h"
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
  static GSList *tests; /* GLib would free only those that it runs */
  tests = g_slist_prepend(tests, g_memdup2(&test, sizeof test));
  g_test_add_data_func(path, tests->data, run_alone);
}

void rk_test_use_scratch_settings(void) {
  g_autofree char *schemas = g_test_build_filename(G_TEST_BUILT, "..", "data", NULL);
  g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
}

int rk_test_run_in_app(void) {
  rk_test_use_scratch_settings();
  g_setenv("GTK_A11Y", "none", TRUE);
  rk_compat_drop_stray_warning();
  /* GL stays unloaded, as in the app, and the programs that a test starts can still choose it. */
  rk_compat_choose_renderer();
  adw_init();
  rk_environment_take_back_all();
  char *folder = rk_test_folder_new();
  rk_store_open(folder, NULL, NULL);
  const int status = g_test_run();
  rk_test_forget_sessions();
  rk_counting_stop();
  rk_store_close();
  rk_test_folder_free(folder);
  return status;
}
