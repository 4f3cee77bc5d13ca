/* How soon the review shows its first verdict, beside the time that all of it takes. */
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/play.h"

#define LARGEST "length=6 repeats=yes"

static gboolean has_verdict(RkWindow *window) {
  return rk_test_find_label(window, "Weighing up") == NULL;
}

static gboolean is_whole(RkWindow *window) {
  return has_verdict(window) && rk_test_find_label(window, " so far.") == NULL;
}

static double milliseconds_until(RkWindow *window, gboolean (*holds)(RkWindow *), gint64 start) {
  rk_test_settle(window);
  while (!holds(window))
    g_main_context_iteration(NULL, TRUE);
  return (double)(g_get_monotonic_time() - start) / 1000;
}

/* The game has the `moves`, and is then played out at random. */
static void measure(const char *name, const char *game, const char *rules, const char *moves) {
  RkRecord *record = rk_test_start(game, rules, 1);
  rk_test_play(record, moves);
  rk_test_play_random(record, &(RkRng){1}, RK_MAX_MOVES);
  RkWindow *window = rk_test_open_window(NULL);
  rk_window_show_record(window, record);
  rk_test_settle(window);
  const gint64 start = g_get_monotonic_time();
  g_action_group_activate_action(G_ACTION_GROUP(window), "review", NULL);
  const double first = milliseconds_until(window, has_verdict, start);
  const double whole = milliseconds_until(window, is_whole, start);
  g_test_message("%s: first verdict after %.0f ms, %.2f of the whole (%.0f ms)", name, first,
                 first / whole, whole);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void measure_all(void) {
  measure("6 x 10, seven guesses", "mastermind", LARGEST " limit=7",
          "guess 001122; guess 334455; guess 667788; guess 013469; guess 902357; guess 148820; "
          "guess 573916");
  measure("6 x 10, one guess", "mastermind", LARGEST " limit=1", "guess 001122");
  measure("6 x 10, two guesses", "mastermind", LARGEST " limit=2", "guess 001122; guess 334455");
  measure("6 x 10, two weak guesses", "mastermind", LARGEST " limit=2",
          "guess 000000; guess 111111");
  measure("6 x 10, three guesses", "mastermind", LARGEST " limit=3",
          "guess 001122; guess 334455; guess 667788");
  measure("4 x 10, two guesses", "mastermind", "limit=2", "guess 0123; guess 4567");
  measure("Shut the Box, 12 tiles, two players", "shut-the-box", "tiles=12 players=2", "roll");
  measure("Shut the Box, 12 tiles, four players", "shut-the-box", "tiles=12 players=4", "roll");
  measure("The Show", "show", "toss-ups=coin", "toss-up");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review", measure_all);
  return rk_test_run_in_app();
}
