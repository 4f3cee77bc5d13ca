#include "support/run-cli.h"

static void test_prints(void) {
  rk_test_cli_prints("sums 2 3 5", "2 3 5 5 7 8 10");
  rk_test_cli_prints("sums '{2,3,5}'", "2 3 5 5 7 8 10");
  rk_test_cli_prints("sums 2, 3, 5", "2 3 5 5 7 8 10");
  rk_test_cli_prints("sums 1 6 7 9", "1 6 7 7 8 9 10 13 14 15 16 16 17 22 23");
  rk_test_cli_prints("sums -1 0,5", "-1 -0.5 0.5");
  rk_test_cli_prints("sums −2 ٣", "-2 1 3");
  rk_test_cli_prints("sums '($1,234.56)'", "-1234.56");
  rk_test_cli_prints("sums '$1,200.00,' '$35.10'", "35.1 1200 1235.1");
  rk_test_cli_prints("sums --csv 0.1 0.2 0.3", "sum,ways\n0.3,2\n0.6,1");
}

static void assert_remarks(const char *typed, const char *sums, const char *remark) {
  const char *words[] = {g_getenv("RK_CLI"), "sums", typed, NULL};
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status = 0;
  g_assert_true(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err,
                             &status, NULL));
  g_assert_true(g_spawn_check_wait_status(status, NULL));
  g_assert_cmpstr(g_strchomp(out), ==, sums);
  g_assert_nonnull(strstr(err, remark));
}

static void test_remarks(void) {
  assert_remarks("Mass (g)\n2\n3", "2 3 5", "skipped the heading \"Mass (g)\"");
  assert_remarks("(1,234)", "1 234 235", "read as 2 numbers");
}

static void test_refuses(void) {
  rk_test_cli_refuses("sums", "too few");
#ifndef G_OS_WIN32 /* where GLib 2.74 drops an empty argument as it starts a program */
  rk_test_cli_refuses("sums ''", "A number is needed");
#endif
  rk_test_cli_refuses("sums 2 three", "three: That is not a number");
  rk_test_cli_refuses("sums '2\n3\nx'", "line 3: x:");
  rk_test_cli_refuses("sums 2,5", "2,5: One number or two?");
  rk_test_cli_refuses("sums 123456789012", "at most 11 digits");
  rk_test_cli_refuses("sums 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21", "at most 20");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/sums/prints", test_prints);
  g_test_add_func("/cli/sums/remarks", test_remarks);
  g_test_add_func("/cli/sums/refuses", test_refuses);
  return g_test_run();
}
