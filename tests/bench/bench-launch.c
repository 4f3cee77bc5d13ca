/* Start-up and memory beside an empty window and other games, and a long history. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "model/formats/record-text.h"
#include "model/history/days-text.h"
#include "model/practice/deck-text.h"
#include "model/registry/games.h"
#include "support/folders.h"

#define ROUNDS 15
#define HISTORY_GAMES 100000
#define DAYS_PLAYED 3653
#define APP "\"" RK_APP_PATH "\""

typedef enum {
  HISTORY_NONE,
  HISTORY_STATISTICS,
  HISTORY_TEN_YEARS,
} History;

typedef struct {
  const char *name;
  const char *command;
  History history;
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

static void put_text(RkDriver *driver, const char *name, RkText text) {
  g_autofree char *path = rk_driver_data_path(driver, name);
  rk_test_write_file(path, text.chars);
  free(text.chars);
}

/* Every daily game up to today, each with its record in the folder and its line of statistics. */
static void put_days(RkDriver *driver) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  const RkDate today = rk_date(g_date_time_get_year(now), g_date_time_get_month(now),
                               g_date_time_get_day_of_month(now));
  RkDays *days = rk_days_new();
  RkText log = {0};
  rk_text_add(&log, RK_RESULTS_HEADER);
  for (int i = 0; i < DAYS_PLAYED * RK_N_DAILY_GAMES; i++) {
    const RkDate date = rk_date_after(today, i / RK_N_DAILY_GAMES + 1 - DAYS_PLAYED);
    g_autoptr(RkRecord) record = rk_daily_game(rk_daily_games[i % RK_N_DAILY_GAMES], date);
    rk_test_play_random(record, &(RkRng){(guint64)i}, RK_MAX_MOVES);
    rk_days_note(days, record, (RkNow){date});
    rk_result_write_game(record, date, &log);
    g_autofree char *name = g_strdup_printf("%s-daily-%d-%02d-%02d.reckoner", record->game->id,
                                            date / 10000, date / 100 % 100, date % 100);
    put_text(driver, name, rk_record_write(record));
  }
  put_text(driver, "days.txt", rk_days_write(days));
  put_text(driver, "statistics.txt", log);
  rk_days_free(days);
}

static void put_deck(RkDriver *driver) {
  RkDeck *deck = rk_deck_new();
  for (guint64 seed = 1; deck->count < RK_MAX_CARDS; seed++) {
    g_autoptr(RkRecord) game = rk_test_start(seed % 8 == 0 ? "show" : "big-numbers", "", seed);
    rk_test_play_random(game, &(RkRng){seed}, RK_MAX_MOVES);
    RkReview *review = rk_review_new(game, NULL);
    RkMistakes mistakes = rk_mistakes_of(game, review);
    const RkDate date = rk_date_after(20260101, (int)(seed % 100));
    rk_deck_add_mistakes(deck, &mistakes, date);
    rk_habits_add_review(&deck->habits, review, date);
    rk_mistakes_clear(&mistakes);
    rk_review_free(review);
  }
  put_text(driver, "practice.txt", rk_deck_write(deck));
  rk_deck_free(deck);
}

static RkDriver *new_player(History history) {
  RkDriver *driver = rk_bench_driver_new();
  for (int i = 0; i < RK_N_GAMES; i++) {
    g_autoptr(RkRecord) record = rk_test_start(rk_games[i]->id, "", 4);
    rk_test_play_random(record, &(RkRng){1}, 3);
    rk_driver_put(driver, record);
  }
  if (history == HISTORY_STATISTICS)
    put_history(driver);
  if (history == HISTORY_TEN_YEARS) {
    put_days(driver);
    put_deck(driver);
  }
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
      {"  with 100,000 games", APP " --play big-numbers", HISTORY_STATISTICS},
      {"  with ten years of days", APP " --play big-numbers", HISTORY_TEN_YEARS},
      {"Reckoner: High-Low", APP " --play high-low"},
      {"Reckoner: Mastermind", APP " --play mastermind"},
      {"sgt-guess", "/usr/games/sgt-guess"},
      {"gnome-mastermind", "/usr/games/gnome-mastermind"},
  };
  Entrant *const end = entrants + G_N_ELEMENTS(entrants);
  for (Entrant *entrant = entrants; entrant < end; entrant++) {
    if (entrant->command[0] == '/' && !g_file_test(entrant->command, G_FILE_TEST_EXISTS))
      continue;
    entrant->driver = new_player(entrant->history);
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

/* From the key until the dialog's figures are painted, the first time in a run. */
static double time_dialog(History history, const char *key) {
  g_autoptr(RkDriver) driver = new_player(history);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  for (int round = 0; round < 9; round++) {
    rk_bench_start_probed(driver, "--play big-numbers");
    rk_bench_pause(0.5);
    const gint64 asked = g_get_monotonic_time();
    rk_input_keys(key);
    rk_bench_pause(1.5);
    g_autoptr(GArray) events = rk_bench_stop_probed(driver);
    for (guint i = 0; i < events->len && times->len == (guint)round; i++) {
      const RkProbeEvent *event = &g_array_index(events, RkProbeEvent, i);
      const double time = (double)(event->end - asked) / 1000;
      if (event->kind == RK_PROBE_FIGURES)
        g_array_append_val(times, time);
    }
  }
  return rk_bench_quantile(times, 0.5);
}

static void time_today(void) {
  const double fresh = time_dialog(HISTORY_NONE, "ctrl+t");
  const double old = time_dialog(HISTORY_TEN_YEARS, "ctrl+t");
  printf("Today, key to painted games: %.0f ms at first, and %.0f ms (%.2f x) with ten years of "
         "days and 10,000 positions\n",
         fresh, old, old / fresh);
}

int main(int argc, char **argv) {
  const char *part = argc > 1 ? argv[1] : NULL;
  if (part == NULL || g_str_equal(part, "launch"))
    compare_launches();
  if (part == NULL || g_str_equal(part, "statistics"))
    printf("Statistics of 100,000 games, key to painted figures: %.0f ms\n",
           time_dialog(HISTORY_STATISTICS, "ctrl+i"));
  if (part == NULL || g_str_equal(part, "today"))
    time_today();
  return EXIT_SUCCESS;
}
