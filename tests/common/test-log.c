/* Finished games on their way into the statistics file, and that file's own troubles. */
#include <errno.h>

#include "app/common/storage/counting.h"
#include "app/common/storage/log.h"
#include "support/data-folder.h"
#include "support/faulty-disk.h"
#include "support/folders.h"
#include "support/play.h"

#define LOG "statistics.txt"
#define COPY LOG ".copy"

/* The linker sends every review through here, where it is counted and can be held up. */
static GMutex slow_review;
static gint reviews;
static gint reviews_under_way;

RkReview *__real_rk_review_new(const RkRecord *record, const RkCancel *cancel);
RkReview *__wrap_rk_review_new(const RkRecord *record, const RkCancel *cancel);

RkReview *__wrap_rk_review_new(const RkRecord *record, const RkCancel *cancel) {
  g_assert_cmpint(g_atomic_int_add(&reviews_under_way, 1), ==, 0);
  g_atomic_int_inc(&reviews);
  g_mutex_lock(&slow_review);
  g_mutex_unlock(&slow_review);
  RkReview *review = __real_rk_review_new(record, cancel);
  g_atomic_int_add(&reviews_under_way, -1);
  return review;
}

static void end_game(guint64 id, const char *moves) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "length=3 symbols=5", 1);
  record->id = id;
  rk_test_play(record, moves);
  rk_counting_add(record);
  rk_data_folder_settle();
}

static void wait_for_accuracies(RkDataFolder *folder) {
  while (rk_data_folder_count(folder, ".unjudged") > 0)
    g_usleep(1000);
}

/* With no decision in it, it has no accuracy line. */
static void finish_game(RkDataFolder *folder, guint64 id) {
  end_game(id, "give-up");
  wait_for_accuracies(folder);
}

static int count_games(void) {
  g_autoptr(RkLog) log = rk_log_read();
  return log->results->count;
}

static void assert_judged(int count) {
  g_autoptr(RkLog) log = rk_log_read();
  g_assert_cmpint(log->results->count, ==, count);
  for (int i = 0; i < count; i++)
    g_assert_cmpint(log->results->items[i].accuracy.decisions, ==, 1);
}

static void restart(RkDataFolder *folder) {
  rk_data_folder_open(folder);
  rk_counting_resume();
}

static void test_is_mended(RkDataFolder *folder, gconstpointer data) {
  finish_game(folder, 1);
  finish_game(folder, 2);
  finish_game(folder, 1);
  g_assert_cmpint(count_games(), ==, 2);
  rk_data_folder_put(folder, LOG, "garbage");
  g_assert_cmpint(count_games(), ==, 2);
  rk_data_folder_assert_told_once(folder, "Line 1 is damaged");

  rk_data_folder_put(folder, LOG, "reckoner-statistics 3\n");
  finish_game(folder, 3);
  rk_data_folder_assert_told_once(folder, "newer version");
  g_assert_cmpint(count_games(), ==, 3);
  rk_data_folder_assert_file(folder, LOG ".kept-1", "garbage");
  rk_data_folder_assert_file(folder, LOG ".kept-2", "reckoner-statistics 3\n");
}

/* Version 1.0 added each line to the end of the file, and a full disk could cut one short. */
static void test_outlives_a_torn_line(RkDataFolder *folder, gconstpointer data) {
  finish_game(folder, 1);
  g_autofree char *whole = rk_data_folder_read(folder, LOG);
  g_autofree char *torn = g_strconcat(whole, "game 2 2026-12-25 ma", NULL);
  rk_data_folder_put(folder, LOG, torn);
  finish_game(folder, 3);
  rk_data_folder_assert_told_once(folder, "Line 3 is damaged");
  g_assert_cmpint(count_games(), ==, 2);
}

/* A game's end writes three files: its waiting record, the log and the copy. */
static void test_each_step_fails(RkDataFolder *folder, gconstpointer data) {
  int games = 0;
  for (RkDiskStep step = 0; step < RK_N_SAVE_STEPS; step++) {
    for (int spared = 0; spared < 3; spared++) {
      g_mutex_lock(&slow_review);
      rk_disk_fail(step, EIO, spared);
      end_game((guint64)games + 1, "guess 012; give-up");
      rk_data_folder_assert_told_once(folder, g_strerror(EIO));
      g_assert_cmpint(count_games(), >=, games);
      rk_disk_mend();
      g_mutex_unlock(&slow_review);
      wait_for_accuracies(folder);
      assert_judged(++games);
    }
  }
}

static void test_full_disk(RkDataFolder *folder, gconstpointer data) {
  rk_disk_fail(RK_DISK_WRITE, ENOSPC, 0);
  end_game(1, "give-up");
  end_game(2, "give-up");
  rk_data_folder_assert_told_once(folder, "disk is full");
  rk_disk_mend();
  g_assert_cmpint(count_games(), ==, 2);
  wait_for_accuracies(folder);
}

static void test_next_run_counts(RkDataFolder *folder, gconstpointer data) {
  rk_disk_fail_for(RK_DISK_RENAME, ENOSPC, LOG);
  end_game(1, "guess 012; give-up");
  rk_data_folder_assert_told_once(folder, "disk is full");
  g_assert_false(rk_data_folder_close());
  rk_disk_mend();
  restart(folder);
  wait_for_accuracies(folder);
  assert_judged(1);
}

static void test_next_run_judges(RkDataFolder *folder, gconstpointer data) {
  g_mutex_lock(&slow_review);
  end_game(1, "guess 012; give-up");
  end_game(2, "guess 012; give-up");
  while (g_atomic_int_get(&reviews_under_way) == 0)
    g_usleep(1000);
  g_assert_true(rk_data_folder_close());
  g_mutex_unlock(&slow_review);
  while (g_atomic_int_get(&reviews_under_way) > 0)
    g_usleep(1000);
  restart(folder);
  wait_for_accuracies(folder);
  assert_judged(2);
}

/* The samples are what a run leaves behind. */
static void test_waiting_samples(RkDataFolder *folder, gconstpointer data) {
  static const char *const names[] = {"2026-12-24_7.uncounted", "9.unjudged", LOG};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *text = rk_test_read_file(
        g_test_get_filename(G_TEST_DIST, "samples", "v1", "waiting", names[i], NULL));
    rk_data_folder_put(folder, names[i], text);
  }
  rk_counting_resume();
  wait_for_accuracies(folder);
  assert_judged(2);
  g_autoptr(RkLog) log = rk_log_read();
  g_assert_cmpint(log->results->items[1].date, ==, rk_date(2026, 12, 24));
  g_assert_cmpuint(rk_data_folder_count(folder, ".uncounted"), ==, 0);
}

static void test_game_that_ends_again(RkDataFolder *folder, gconstpointer data) {
  g_atomic_int_set(&reviews, 0);
  g_mutex_lock(&slow_review);
  for (int i = 0; i < 14; i++)
    end_game(1, "guess 012; give-up");
  g_mutex_unlock(&slow_review);
  wait_for_accuracies(folder);
  g_assert_true(rk_data_folder_close());
  restart(folder);
  end_game(1, "guess 012; guess 234; give-up");
  wait_for_accuracies(folder);

  assert_judged(1);
  g_assert_cmpint(g_atomic_int_get(&reviews), ==, 1);
  g_autofree char *text = rk_data_folder_read(folder, LOG);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", 0);
  g_assert_cmpuint(g_strv_length(lines), ==, 3); /* header, result and accuracy */
}

static void test_unreadable_is_left_alone(RkDataFolder *folder, gconstpointer data) {
  static const char *const names[] = {LOG, COPY};
  finish_game(folder, 1);
  for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
    g_autofree char *before = rk_data_folder_read(folder, names[i]);
    rk_disk_fail_for(RK_DISK_READ, EACCES, names[i]);
    g_autoptr(RkLog) log = rk_log_read();
    g_assert_nonnull(strstr(log->error->message, g_strerror(EACCES)));
    g_assert_cmpint(log->results->count, ==, i + 1);
    g_assert_false(rk_log_reset(NULL));
    end_game((guint64)i + 2, "give-up");
    rk_data_folder_assert_told_once(folder, g_strerror(EACCES));
    rk_data_folder_assert_file(folder, names[i], before);
    g_assert_cmpuint(rk_data_folder_count(folder, ".kept-1"), ==, 0);
    rk_disk_mend();
    wait_for_accuracies(folder);
    g_assert_cmpint(count_games(), ==, i + 2);
  }
}

static void test_foreign_lines_stay(RkDataFolder *folder, gconstpointer data) {
  static const char text[] = RK_RESULTS_HEADER /**/
      "game 11 2026-12-25 high-low level=hard 7 won 6 - - - unassisted\n"
      "game 12 2026-12-25 yacht dice=5 7 won 6 - - - unassisted\n"
      "accuracy 12 3 6 decisions\n"
      "game 13 2026-12-25 high-low level=hard 7 won 6 - - - unassisted\n";
  rk_data_folder_put(folder, LOG, text);
  g_assert_cmpint(count_games(), ==, 2);
  g_assert_true(rk_log_reset(NULL));
  finish_game(folder, 1);
  g_assert_true(rk_log_restore(NULL));
  rk_data_folder_put(folder, LOG, "garbage");
  g_assert_cmpint(count_games(), ==, 3);
  rk_data_folder_assert_told_once(folder, "Line 1 is damaged");
  g_autofree char *mended = rk_data_folder_read(folder, LOG);
  g_assert_true(g_str_has_prefix(mended, text));
}

/* What version 1.0 wrote is carried over to the byte. */
static void test_released_log_is_carried_on(RkDataFolder *folder, gconstpointer data) {
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", LOG, NULL));
  rk_data_folder_put(folder, LOG, sample);
  rk_data_folder_put(folder, COPY, sample);
  finish_game(folder, 1);
  g_autofree char *after = rk_data_folder_read(folder, LOG);
  g_assert_true(g_str_has_prefix(after, sample));
  g_assert_cmpint(count_games(), ==, 7);
}

static void test_released_log_moves_to_version_2(RkDataFolder *folder, gconstpointer data) {
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", LOG, NULL));
  rk_data_folder_put(folder, LOG, sample);
  rk_data_folder_put(folder, COPY, sample);
  end_game(1, "guess 012");
  g_autofree char *after = rk_data_folder_read(folder, LOG);
  g_assert_true(g_str_has_prefix(after, RK_RESULTS_MAGIC " 2\n"));
  g_assert_nonnull(strstr(after, strchr(sample, '\n')));
  g_assert_cmpint(count_games(), ==, 7);
  g_assert_cmpuint(rk_data_folder_count(folder, ".uncounted"), ==, 0);
}

static void test_reset_has_a_way_back(RkDataFolder *folder, gconstpointer data) {
  for (guint64 id = 1; id <= 2; id++) {
    finish_game(folder, id);
    g_assert_true(rk_log_reset(NULL));
    g_assert_cmpint(count_games(), ==, 0);
  }
  finish_game(folder, 3);
  rk_disk_fail(RK_DISK_WRITE, ENOSPC, 0);
  g_assert_false(rk_log_reset(NULL));
  g_assert_false(rk_log_restore(NULL));
  rk_disk_mend();
  g_assert_cmpint(count_games(), ==, 1);
  g_assert_true(rk_log_restore(NULL));
  g_autoptr(RkLog) log = rk_log_read();
  g_assert_cmpint(log->results->count, ==, 3);
  g_assert_cmpuint(log->results->items[0].id, ==, 1);
  g_assert_false(log->can_restore);
}

static void test_accuracy_after_reset(RkDataFolder *folder, gconstpointer data) {
  g_mutex_lock(&slow_review);
  end_game(1, "guess 012; give-up");
  g_assert_true(rk_log_reset(NULL));
  g_mutex_unlock(&slow_review);
  wait_for_accuracies(folder);
  g_assert_cmpint(count_games(), ==, 0);
  g_assert_true(rk_log_restore(NULL));
  assert_judged(1);
}

static void test_solver_games_stay_out(RkDataFolder *folder, gconstpointer data) {
  g_autoptr(RkRecord) record = rk_test_start("computer-guesses", "length=3 symbols=4", 1);
  rk_test_play_random(record, &(RkRng){1}, RK_MAX_MOVES);
  g_assert_true(rk_record_is_over(record));
  rk_counting_add(record);
  g_assert_cmpint(count_games(), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  rk_data_folder_add_test("/log/is-mended", test_is_mended);
  rk_data_folder_add_test("/log/outlives-a-torn-line", test_outlives_a_torn_line);
  rk_data_folder_add_test("/log/each-step-fails", test_each_step_fails);
  rk_data_folder_add_test("/log/full-disk", test_full_disk);
  rk_data_folder_add_test("/log/next-run-counts", test_next_run_counts);
  rk_data_folder_add_test("/log/next-run-judges", test_next_run_judges);
  rk_data_folder_add_test("/log/waiting-samples", test_waiting_samples);
  rk_data_folder_add_test("/log/game-that-ends-again", test_game_that_ends_again);
  rk_data_folder_add_test("/log/unreadable-is-left-alone", test_unreadable_is_left_alone);
  rk_data_folder_add_test("/log/foreign-lines-stay", test_foreign_lines_stay);
  rk_data_folder_add_test("/log/released-log-is-carried-on", test_released_log_is_carried_on);
  rk_data_folder_add_test("/log/released-log-moves-to-version-2",
                          test_released_log_moves_to_version_2);
  rk_data_folder_add_test("/log/reset-has-a-way-back", test_reset_has_a_way_back);
  rk_data_folder_add_test("/log/accuracy-after-reset", test_accuracy_after_reset);
  rk_data_folder_add_test("/log/solver-games-stay-out", test_solver_games_stay_out);
  return g_test_run();
}
