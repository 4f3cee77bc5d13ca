#include "support/folders.h"

#include <glib/gstdio.h>

char *rk_test_folder_new(void) {
  char *folder = g_dir_make_tmp("reckoner-test-XXXXXX", NULL);
  g_assert_nonnull(folder);
  return folder;
}

void rk_test_folder_free(char *folder) {
  GDir *entries = g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(folder, 0, NULL);
  if (entries != NULL) {
    for (const char *name = g_dir_read_name(entries); name != NULL; name = g_dir_read_name(entries))
      rk_test_folder_free(g_build_filename(folder, name, NULL));
    g_dir_close(entries);
  }
  g_remove(folder);
  g_free(folder);
}

void rk_test_write_file(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_remove(path); /* GLib 2.74 does not truncate it */
  g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *rk_test_read_file(const char *path) {
  char *text = NULL;
  g_file_get_contents(path, &text, NULL, NULL);
  return text;
}
