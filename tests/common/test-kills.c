/* Kills the real app at seeded moments just after a move, and checks what comes back. */
#include <signal.h>

#include "e2e/driver.h"
#include "model/formats/record-text.h"
#include "model/history/results.h"
#include "support/folders.h"
#include "support/refusals.h"

#define KILLS 200
#define LONGEST_DELAY_MICROSECONDS 12000

static const char *const modes[] = {"big-numbers", "high-low", "mastermind"};

typedef struct {
  RkDriver *app;
  RkRng rng;
  const char *mode;
  RkRecord *game;       /* as the app ought to have it */
  GHashTable *finished; /* ids */
} Run;

/* A kill in the middle of a save leaves only the last good copy. */
static RkRecord *read_left(Run *run) {
  RkRecord *record = rk_driver_read_saved(run->app, run->mode);
  if (record != NULL)
    return record;
  g_autofree char *name = g_strconcat(run->mode, ".reckoner.previous", NULL);
  g_autofree char *path = rk_driver_data_path(run->app, name);
  g_autofree char *text = rk_test_read_file(path);
  RkReadError error;
  return text != NULL ? rk_record_read(text, strlen(text), &error) : NULL;
}

static void assert_agrees(const RkRecord *saved, const RkRecord *game) {
  g_assert_cmpuint(saved->id, ==, game->id);
  for (int i = 0; i < saved->n_played; i++)
    g_assert_true(rk_move_equal(&saved->moves[i], &game->moves[i]));
}

static void type_move(Run *run) {
  const RkGame *game = run->game->game;
  RkMove move;
  const char *verb = NULL;
  do {
    move = game->random_move(run->game->state, &run->rng);
    verb = game->verbs[move.verb].name;
  } while (!g_strv_contains((const char *[]){"roll", "clear", "guess", NULL}, verb));
  rk_assert_refusal(rk_record_play(run->game, &move), RK_OK);

  g_autoptr(GString) keys = g_string_new(g_str_equal(verb, "roll") ? "r" : "");
  for (int i = 0; i < move.n_values; i++)
    g_string_append_printf(keys, "%d", (int)move.values[i]);
  rk_input_type(keys->str);
  if (g_str_equal(verb, "guess"))
    rk_input_keys("Return");
}

/* That the app takes the move, and saves just this game, shows that it came back with it. */
static void play_and_confirm(Run *run) {
  type_move(run);
  g_autoptr(RkRecord) saved = rk_driver_saved(run->app, run->mode, run->game->n_played);
  assert_agrees(saved, run->game);
}

static void note_if_finished(Run *run) {
  if (rk_record_is_over(run->game))
    g_hash_table_add(run->finished, g_memdup2(&run->game->id, sizeof run->game->id));
}

static void start_another_if_over(Run *run) {
  if (!rk_record_is_over(run->game))
    return;
  note_if_finished(run);
  g_autofree char *arguments =
      g_strdup_printf("--play %s --seed %u", run->mode, rk_rng_below(&run->rng, 1000000));
  g_assert_cmpint(rk_driver_run_another(run->app, arguments, NULL), ==, 0);
  rk_record_free(run->game);
  run->game = rk_driver_saved(run->app, run->mode, 0);
}

static void resume(Run *run, const char *mode) {
  run->mode = mode;
  rk_record_free(run->game);
  run->game = read_left(run);
  g_autofree char *arguments =
      g_strconcat("--play ", mode, run->game == NULL ? " --seed 1" : "", NULL);
  rk_driver_launch(run->app, arguments);
  if (run->game == NULL)
    run->game = rk_driver_saved(run->app, mode, 0);
}

static void kill_in_play(Run *run) {
  for (int moves = rk_rng_between(&run->rng, 1, 2); moves > 0; moves--) {
    start_another_if_over(run);
    play_and_confirm(run);
  }
  start_another_if_over(run);
  type_move(run);
  g_usleep(rk_rng_below(&run->rng, LONGEST_DELAY_MICROSECONDS));
  rk_driver_stop(run->app, SIGKILL);

  g_autoptr(RkRecord) left = read_left(run);
  g_assert_cmpint(left->n_played, >=, run->game->n_played - 1);
  g_assert_cmpint(left->n_played, <=, run->game->n_played);
  assert_agrees(left, run->game);
}

static void test_kills(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  Run run = {
      app, {2026}, .finished = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
  rk_driver_set(app, "animations", "true");
  rk_driver_set(app, "high-low-level", "'expert'");
  rk_driver_set(app, "mastermind-limit", "5");
  for (size_t kill = 0; kill < KILLS; kill++) {
    resume(&run, modes[kill % G_N_ELEMENTS(modes)]);
    kill_in_play(&run);
  }

  for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
    resume(&run, modes[i]);
    while (!rk_record_is_over(run.game))
      play_and_confirm(&run);
    note_if_finished(&run);
    rk_driver_stop(app, SIGTERM);
  }
  g_autofree char *path = rk_driver_data_path(app, "statistics.txt");
  g_autofree char *log = rk_test_read_file(path);
  RkResults *results = rk_results_read(log, strlen(log));
  g_assert_cmpint(results->count, ==, (int)g_hash_table_size(run.finished));
  g_assert_cmpint(results->count, >, KILLS / 4);
  rk_results_free(results);
  rk_record_free(run.game);
  g_hash_table_unref(run.finished);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/kills", test_kills);
  return g_test_run();
}
