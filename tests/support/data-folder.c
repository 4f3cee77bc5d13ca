#include "support/data-folder.h"

#include "app/common/storage/counting.h"
#include "app/common/storage/files.h"
#include "app/common/storage/store.h"
#include "support/faulty-disk.h"
#include "support/folders.h"

static void on_notice(const char *text, gpointer notices) {
  g_string_append_printf(notices, "%s\n", text);
}

void rk_data_folder_open(RkDataFolder *self) {
  rk_store_open(self->folder, on_notice, self->notices);
}

gboolean rk_data_folder_close(void) {
  const gboolean saved = rk_store_close();
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  rk_counting_stop();
  return saved;
}

static gboolean do_nothing(const char *folder, gpointer data, GError **error) {
  return TRUE;
}

void rk_data_folder_settle(void) {
  do
    rk_store_visit(RK_STORE_READ, do_nothing, NULL, NULL);
  while (g_main_context_iteration(NULL, FALSE));
}

static void set_up(RkDataFolder *self, gconstpointer data) {
  *self = (RkDataFolder){rk_test_folder_new(), g_string_new(NULL)};
  rk_data_folder_open(self);
}

static void tear_down(RkDataFolder *self, gconstpointer data) {
  rk_data_folder_settle();
  g_assert_cmpstr(self->notices->str, ==, "");
  g_assert_true(rk_data_folder_close());
  rk_disk_set_remote(FALSE);
  rk_test_folder_free(self->folder);
  g_string_free(self->notices, TRUE);
}

void rk_data_folder_add_test(const char *path, void (*test)(RkDataFolder *, gconstpointer)) {
  g_test_add(path, RkDataFolder, NULL, set_up, test, tear_down);
}

void rk_data_folder_assert_told_once(RkDataFolder *self, const char *words) {
  rk_data_folder_settle();
  if (strstr(self->notices->str, words) == NULL)
    g_error("“%s” is not in “%s”", words, self->notices->str);
  g_assert_cmpstr(strchr(self->notices->str, '\n'), ==, "\n");
  g_string_truncate(self->notices, 0);
}

void rk_data_folder_put(RkDataFolder *self, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(self->folder, name, NULL);
  rk_data_folder_settle();
  rk_test_write_file(path, text);
}

char *rk_data_folder_read(RkDataFolder *self, const char *name) {
  g_autofree char *path = g_build_filename(self->folder, name, NULL);
  rk_data_folder_settle();
  return rk_test_read_file(path);
}

void rk_data_folder_assert_file(RkDataFolder *self, const char *name, const char *text) {
  g_autofree char *found = rk_data_folder_read(self, name);
  g_assert_cmpstr(found, ==, text);
}

guint rk_data_folder_count(RkDataFolder *self, const char *suffix) {
  rk_data_folder_settle();
  g_auto(GStrv) paths = rk_file_list(self->folder, suffix);
  return g_strv_length(paths);
}
