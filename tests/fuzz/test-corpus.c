#include <glib.h>

#include "fuzz/targets.h"

static void test_corpus(gconstpointer data) {
  const RkFuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename(G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  int count = 0;
  for (const char *name = g_dir_read_name(entries); name != NULL; name = g_dir_read_name(entries)) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    /* Every beginning of it too, as a file that was cut short. */
    for (gsize cut = 0; cut <= length; cut++) {
      g_autofree char *exact = g_memdup2(bytes, MAX(cut, 1));
      target->check(exact, cut);
    }
    count++;
  }
  g_assert_cmpint(count, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const RkFuzzTarget *target = rk_fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat("/corpus/", target->name, NULL);
    g_test_add_data_func(path, target, test_corpus);
  }
  return g_test_run();
}
