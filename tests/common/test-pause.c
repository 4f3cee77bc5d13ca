/* Clocks and the computer's turns wait while the board cannot be played. */
#include "app/common/system/countdown.h"
#include "app/common/system/pause.h"
#include "support/in-app.h"
#include "support/in-window.h"

static void raise_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

static void run_until(const gboolean *flag) {
  while (!*flag)
    g_main_context_iteration(NULL, TRUE);
}

/* Whatever was due by now has run, since GLib runs timers in order. */
static void run_what_is_due(void) {
  gboolean reached = FALSE;
  g_timeout_add_once(1, raise_flag, &reached);
  run_until(&reached);
}

static gboolean stepped;

static void step(RkGameView *view) {
  stepped = TRUE;
}

static void close_dialog(RkWindow *window) {
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWindow) newest =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
  gtk_window_close(newest); /* the main window passes this on to a dialog inside it */
}

static void test_step_waits_under_each_dialog(void) {
  static const char *const actions[] = {"help",  "preferences", "statistics",
                                        "codes", "shortcuts",   "about"};
  RkWindow *window = rk_test_open_window(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    stepped = FALSE;
    rk_game_view_schedule(rk_window_get_view(window), 0, step);
    g_action_group_activate_action(G_ACTION_GROUP(window), actions[i], NULL);
    run_what_is_due();
    g_assert_false(stepped);
    rk_test_settle(window);
    close_dialog(window);
    run_until(&stepped);
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_clock_stands_still(void) {
  gboolean ended = FALSE;
  g_autoptr(RkCountdown) clock = rk_countdown_new(1000, raise_flag, &ended);
  run_what_is_due();
  rk_pause_for(clock, TRUE);
  rk_pause_for(&ended, TRUE);
  const double left = rk_countdown_get_left(clock);
  g_assert_cmpfloat(left, <, 1);
  rk_pause_for(clock, FALSE);
  run_what_is_due();
  g_assert_cmpfloat(rk_countdown_get_left(clock), ==, left);
  rk_pause_for(&ended, FALSE);
  run_what_is_due();
  g_assert_cmpfloat(rk_countdown_get_left(clock), <, left);
  g_assert_false(ended);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pause/step-waits-under-each-dialog", test_step_waits_under_each_dialog);
  g_test_add_func("/pause/clock-stands-still", test_clock_stands_still);
  return rk_test_run_in_app();
}
