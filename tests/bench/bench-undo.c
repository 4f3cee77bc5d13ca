/* The main thread's time for an undo in the longest records, beside that of replaying them whole.
 */
#include <time.h>

#include "support/in-app.h"
#include "support/in-window.h"
#include "support/play.h"

#define UNDOS 40 /* more than lie between two of a record's checkpoints */

static double thread_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static RkRecord *pencil_marks(void) {
  RkRecord *record = rk_test_start("mastermind", "", 1);
  while (record->n_moves < RK_MAX_MOVES)
    rk_test_play(record, "rule-out 7; unmark 7");
  return record;
}

/* Each correction searches a million codes for one that fits, and these weak rows rule out few. */
static RkRecord *corrections(void) {
  RkRecord *record = rk_test_start("computer-guesses", "length=6 repeats=yes", 1);
  rk_test_play(record, "guess 710894; score 3 0; guess 362325; score 0 2; guess 710824; score 1 2");
  while (record->n_moves < RK_MAX_MOVES)
    rk_test_play(record, "correct 3 1 2");
  return record;
}

static double time_replay(const RkRecord *record) {
  g_autofree void *state = g_memdup2(rk_record_first_state(record), record->game->state_size);
  const double start = thread_milliseconds();
  for (int i = 0; i < record->n_played; i++)
    rk_game_play(record->game, state, &record->moves[i]);
  return thread_milliseconds() - start;
}

/* An undo is timed from its action until the window shows it, saving included. */
static void measure(const char *name, RkRecord *record) {
  const double replay = time_replay(record);
  RkWindow *window = rk_test_open_window(NULL);
  rk_window_show_record(window, record);
  rk_test_settle(window);
  double worst = 0;
  for (int i = 0; i < UNDOS; i++) {
    const double start = thread_milliseconds();
    g_action_group_activate_action(G_ACTION_GROUP(window), "undo", NULL);
    rk_test_settle(window);
    const double time = thread_milliseconds() - start;
    worst = MAX(worst, time);
  }
  g_assert_cmpint(rk_session_get_game(rk_window_get_session(window))->n_played, ==,
                  RK_MAX_MOVES - UNDOS);
  g_test_message("%s: the slowest undo takes %.1f ms, %.3f times a whole replay (%.1f ms)", name,
                 worst, worst / replay, replay);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void measure_all(void) {
  measure("You Guess, pencil marks", pencil_marks());
  measure("Computer Guesses, 6 x 10, corrections", corrections());
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/undo", measure_all);
  return rk_test_run_in_app();
}
