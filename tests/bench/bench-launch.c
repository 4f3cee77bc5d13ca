/* Start-up and memory beside an empty window and other games, and a long history. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "model/history/results.h"
#include "model/registry/games.h"
#include "support/folders.h"

#define ROUNDS 15
#define HISTORY_GAMES 100000
#define APP "\"" RK_APP_PATH "\""

typedef struct {
  const char *name;
  const char *command;
  gboolean has_history;
  RkDriver *driver;
  GArray *times;
  GArray *memories;
} Entrant;

static void put_history(RkDriver *driver) {
  RkText log = {0};
  RkRng rng = {1};
  rk_text_add(&log, RK_RESULTS_HEADER);
  for (guint64 id = 1; id <= HISTORY_GAMES; id++) {
    g_autoptr(RkRecord) record = rk_test_start(id % 4 == 0 ? "high-low" : "big-numbers", "", id);
    record->id = rk_rng_next(&rng);
    rk_test_play_random(record, &rng, RK_MAX_MOVES);
    rk_result_write_game(record, rk_date(2026, 1, 1), &log);
    rk_result_write_accuracy(record->id, (RkAccuracy){5, rk_rng_between(&rng, 0, 5)}, &log);
  }
  for (int copy = 0; copy < 2; copy++) {
    g_autofree char *path =
        rk_driver_data_path(driver, copy ? "statistics.txt.copy" : "statistics.txt");
    rk_test_write_file(path, log.chars);
  }
  free(log.chars);
}

static RkDriver *new_player(gboolean has_history) {
  RkDriver *driver = rk_bench_driver_new();
  for (int i = 0; i < RK_N_GAMES; i++) {
    g_autoptr(RkRecord) record = rk_test_start(rk_games[i]->id, "", 4);
    rk_test_play_random(record, &(RkRng){1}, 3);
    rk_driver_put(driver, record);
  }
  if (has_history)
    put_history(driver);
  return driver;
}

static void run_once(Entrant *entrant) {
  const double time = rk_bench_start(entrant->driver, entrant->command);
  rk_bench_pause(0.6);
  const double memory = rk_bench_memory(entrant->driver);
  rk_bench_stop(entrant->driver);
  g_array_append_val(entrant->times, time);
  g_array_append_val(entrant->memories, memory);
}

static void compare_launches(void) {
  Entrant entrants[] = {
      {"empty libadwaita window", "\"" RK_EMPTY_WINDOW "\""},
      {"Reckoner: Big Numbers", APP " --play big-numbers"},
      {"  with 100,000 games", APP " --play big-numbers", TRUE},
      {"Reckoner: High-Low", APP " --play high-low"},
      {"Reckoner: Mastermind", APP " --play mastermind"},
      {"sgt-guess", "/usr/games/sgt-guess"},
      {"gnome-mastermind", "/usr/games/gnome-mastermind"},
  };
  Entrant *const end = entrants + G_N_ELEMENTS(entrants);
  for (Entrant *entrant = entrants; entrant < end; entrant++) {
    if (entrant->command[0] == '/' && !g_file_test(entrant->command, G_FILE_TEST_EXISTS))
      continue;
    entrant->driver = new_player(entrant->has_history);
    entrant->times = g_array_new(FALSE, FALSE, sizeof(double));
    entrant->memories = g_array_new(FALSE, FALSE, sizeof(double));
  }
  for (int round = 0; round < ROUNDS; round++)
    for (Entrant *entrant = entrants; entrant < end; entrant++)
      if (entrant->driver != NULL)
        run_once(entrant);

  const double base_time = rk_bench_quantile(entrants[0].times, 0.5);
  const double base_memory = rk_bench_quantile(entrants[0].memories, 0.5);
  for (Entrant *entrant = entrants; entrant < end; entrant++) {
    if (entrant->driver == NULL) {
      printf("%-24s  not installed\n", entrant->name);
      continue;
    }
    const double time = rk_bench_quantile(entrant->times, 0.5);
    const double memory = rk_bench_quantile(entrant->memories, 0.5);
    printf("%-24s  first paint %5.0f ms (%.2f x)  PSS %5.1f MiB (%.2f x)\n", entrant->name, time,
           time / base_time, memory, memory / base_memory);
    rk_driver_free(entrant->driver);
  }
}

static void time_statistics(void) {
  g_autoptr(RkDriver) driver = new_player(TRUE);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  for (int round = 0; round < 5; round++) {
    rk_bench_start_probed(driver, "--play big-numbers");
    const gint64 asked = g_get_monotonic_time();
    rk_input_keys("ctrl+i");
    rk_bench_pause(1.5);
    g_autoptr(GArray) events = rk_bench_stop_probed(driver);
    for (guint i = 0; i < events->len && times->len == (guint)round; i++) {
      const RkProbeEvent *event = &g_array_index(events, RkProbeEvent, i);
      const double time = (double)(event->end - asked) / 1000;
      if (event->kind == RK_PROBE_FIGURES)
        g_array_append_val(times, time);
    }
  }
  printf("Statistics of 100,000 games, key to painted figures: %.0f ms\n",
         rk_bench_quantile(times, 0.5));
}

int main(int argc, char **argv) {
  const char *part = argc > 1 ? argv[1] : NULL;
  if (part == NULL || g_str_equal(part, "launch"))
    compare_launches();
  if (part == NULL || g_str_equal(part, "statistics"))
    time_statistics();
  return EXIT_SUCCESS;
}
