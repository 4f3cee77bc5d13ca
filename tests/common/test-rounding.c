/* Figures are rounded for display as in school. */
#include <glib.h>
#include <math.h>

#include "model/decimal.h"

static void assert_prints(double number, int places, const char *expected) {
  g_autofree char *text = g_strdup_printf("%.*f", places, rk_round_half_up(number, places));
  g_assert_cmpstr(text, ==, expected);
}

static void test_examples(void) {
  assert_prints(12.5, 0, "13");
  assert_prints(-12.5, 0, "-13");
  assert_prints(0.145, 2, "0.15");
  assert_prints(2.675, 2, "2.68");
  assert_prints(-1.005, 2, "-1.01");
  assert_prints(1.0 / 128, 6, "0.007813");
  assert_prints(1000.005 - 1000, 2, "0.01");
  assert_prints(123456789.005, 2, "123456789.01");
  assert_prints(2.674999999, 2, "2.67");
  assert_prints(-0.004, 2, "0.00");
  assert_prints(-0.0, 0, "0");
  assert_prints(4503599627370495.0, 0, "4503599627370495");
  assert_prints(123456789101112.0, 2, "123456789101112.00");
  g_assert_true(isinf(rk_round_half_up(HUGE_VAL, 2)) && isnan(rk_round_half_up(nan(""), 2)));
}

static void test_percentages_agree_with_whole_numbers(void) {
  for (int total = 1; total <= 400; total++)
    for (int part = 0; part <= total; part++) {
      const int tenths = (2000 * part + total) / (2 * total);
      g_assert_cmpint(lround(10 * rk_round_half_up((double)part / total * 100, 1)), ==, tenths);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rounding/examples", test_examples);
  g_test_add_func("/rounding/percentages", test_percentages_agree_with_whole_numbers);
  return g_test_run();
}
