/* Today and practice in the real window, by pointer and by keyboard. */
#include "e2e/driver.h"
#include "model/balance/high-low.h"
#include "support/folders.h"

static RkDate win_high_low(RkDriver *app) {
  rk_driver_click(app, "High-Low, Play");
  rk_driver_expect_gone(app, "Previous Month");
  g_autoptr(RkRecord) daily = rk_driver_saved(app, "high-low", 0);
  g_autofree char *secret = g_strdup_printf("%d", ((const RkHighLow *)daily->state)->secret);
  rk_driver_expect_text(app, "s game: ");
  rk_input_type(secret);
  rk_input_keys("Return");
  rk_driver_expect(app, "Copy Result");
  return daily->daily;
}

static void test_a_past_day_is_late(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play weigh");
  rk_driver_click(app, "Today");
  rk_driver_click(app, "Previous Month");
  rk_driver_expect_text(app, "what you play now is marked as late");
  g_assert_cmpint(win_high_low(app) % 100, ==, 1);
  rk_driver_expect_text(app, "Another day’s game");

  rk_input_keys("ctrl+t");
  rk_driver_expect(app, "Five games a day");
  rk_driver_click(app, "Previous Month");
  rk_driver_expect(app, "High-Low, Late");
  rk_driver_expect_text(app, "1 game played late");
  rk_driver_expect_text(app, "Coach — Won: ");
  rk_driver_click(app, "Copy the Day");
  rk_driver_expect(app, "Copied");
  g_autofree char *copied = rk_input_clipboard();
  g_assert_true(g_str_has_suffix(copied, "-01\nHigh-Low · Won: 1 guess · Late\n⚖️\n"));

  rk_input_keys("Escape");
  rk_driver_expect_gone(app, "Previous Month");
  rk_driver_activate(app, "statistics");
  rk_driver_click(app, "Rules");
  rk_driver_expect(app, "Daily games");
}

static void test_practice_by_keyboard(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autofree char *path = rk_driver_data_path(app, "practice.txt");
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", "practice.txt", NULL));
  rk_test_write_file(path, sample);
  rk_driver_launch(app, "--play sums");
  rk_input_keys("ctrl+t");
  rk_driver_expect(app, "Leaving bad tiles for the next roll");
  rk_driver_expect(app, "Lately 1 in 10, before that 6 in 10");
  rk_driver_click(app, "Practise Five Positions");
  rk_driver_expect(app, "One that you once got wrong");
  rk_driver_expect_gone(app, "Previous Month");
  rk_input_keys("9 9 Return");
  rk_driver_expect_status(app, "Not this time. Better: Weigh");
  rk_input_keys("Return");
  rk_driver_expect(app, "Position 2 of 5");
  rk_input_keys("Escape");
  rk_driver_expect_gone(app, "Position 2 of 5");
  rk_driver_expect_state(app, "Sums", ATSPI_STATE_PRESSED, TRUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/today/a-past-day-is-late", test_a_past_day_is_late);
  g_test_add_func("/today/practice-by-keyboard", test_practice_by_keyboard);
  return g_test_run();
}
