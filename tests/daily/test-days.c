/* Dates, the daily games, and the streak under clocks that misbehave. */
#include <stdlib.h>

#include "model/coins/odd-coin.h"
#include "model/coins/solver.h"
#include "model/formats/game-code.h"
#include "model/history/days-text.h"
#include "model/history/totals.h"
#include "model/puzzles/puzzles.h"
#include "support/folders.h"
#include "support/play.h"
#include "support/refusals.h"

#define MONDAY 20270301
#define HOUR 60

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkDays, rk_days_free)

static RkDate day(int number) {
  return rk_date_after(MONDAY, number);
}

static void test_dates_agree_with_glib(void) {
  GDate expected;
  g_date_set_dmy(&expected, 1, G_DATE_JANUARY, 1896);
  for (int days = 0; g_date_get_year(&expected) < 2405; days++, g_date_add_days(&expected, 1)) {
    const RkDate date = rk_date(g_date_get_year(&expected), (int)g_date_get_month(&expected),
                                g_date_get_day(&expected));
    g_assert_cmpint(rk_date_after(18960101, days), ==, date);
    g_assert_cmpint(rk_days_between(date, 18960101), ==, -days);
    g_assert_cmpint(rk_date_weekday(date), ==, (int)g_date_get_weekday(&expected) - 1);
  }
  g_assert_false(rk_date_exists(21000229));
  g_assert_true(rk_date_exists(20000229));
  g_assert_cmpint(rk_date_months_after(20270131, -1), ==, 20261201);
}

static void test_puzzles_grow_harder(void) {
  static const int levels[RK_DAYS_IN_WEEK] = {1, 2, 3, 3, 4, 4, 5};
  static const int weighings[RK_DAYS_IN_WEEK] = {2, 3, 3, 3, 3, 4, 4};
  for (int i = 0; i < 8 * RK_DAYS_IN_WEEK; i++) {
    g_autoptr(RkRecord) puzzle = rk_daily_game(&rk_puzzles_game, day(i));
    g_autoptr(RkRecord) coins = rk_daily_game(&rk_odd_coin_game, day(i));
    const RkOddCoin *task = coins->state;
    const int weekday = i % RK_DAYS_IN_WEEK;
    g_assert_cmpint(((const RkPuzzles *)puzzle->state)->grade.level, ==, levels[weekday]);
    g_assert_cmpint(task->allowed, ==, weighings[weekday]);
    g_assert_true((task->task.fake == RK_FLAW_EITHER) == (weekday >= 2));
  }
}

/* Everyone has to get the same puzzles, whatever their release. */
static void test_puzzles_stay_the_same(void) {
  static const char *const codes[][2] = {
      {"B164-Z79Q-DSYK-Z", "940A-1721-51G7-9JZA-5B1"},
      {"B141-3E44-SCPK-D", "940A-1F20-51S6-1RE5-GGH"},
      {"B142-A0BH-V6JR-Z", "930A-1A41-28G1-S784-Q"},
      {"B142-6SJV-C45S-K", "920A-17Y7-CGYT-G27"},
      {"B143-KJSS-J5PB-6", "920A-1BD2-XE42-T5G"},
      {"B143-2FRA-K7HN-7", "930A-1W14-19CG-J7M4-AM"},
      {"B144-PJGJ-E3YN-R", "920A-1W1F-ZPQE-VPFC"},
  };
  for (int i = 0; i < RK_DAYS_IN_WEEK; i++) {
    for (int game = 0; game < 2; game++) {
      g_autoptr(RkRecord) daily =
          rk_daily_game(game == 0 ? &rk_puzzles_game : &rk_odd_coin_game, day(i));
      const RkText code = rk_game_code_write(daily);
      g_assert_cmpstr(code.chars, ==, codes[i][game]);
      free(code.chars);
    }
  }
}

/* Its play is reviewed here, which a coach that peeked or blundered would not pass. */
static void test_coach_plays_the_same_luck(void) {
  for (int i = 0; i < 2 * RK_N_DAILY_GAMES; i++) {
    const RkGame *game = rk_daily_games[i % RK_N_DAILY_GAMES];
    g_autoptr(RkRecord) record = rk_daily_game(game, day(i));
    for (RkMove move; !rk_record_is_over(record) && game->advise(record->state, NULL, &move);)
      rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    RkReview *review = rk_review_new(record, NULL);
    g_assert_cmpint(rk_review_accuracy(review).good, ==, rk_review_accuracy(review).decisions);
    rk_review_free(review);
    const RkSummary result = rk_daily_coach_result(game, day(i), NULL);
    g_assert_cmpint(result.outcome, !=, RK_OUTCOME_PLAYING);
    g_assert_cmpint(result.outcome, ==, rk_record_summary(record).outcome);
    g_assert_cmpint(result.score, ==, rk_record_summary(record).score);
  }
}

static RkRecord *finished(RkDate date, guint64 seed) {
  RkRecord *record = rk_daily_game(rk_daily_games[1], date);
  rk_test_play_random(record, &(RkRng){seed}, RK_MAX_MOVES);
  return record;
}

static const RkDayEntry *play(RkDays *days, RkDate date, RkNow opened, RkNow ended) {
  g_autoptr(RkRecord) blank = rk_daily_game(rk_daily_games[1], date);
  g_autoptr(RkRecord) record = finished(date, 1);
  rk_days_note(days, blank, opened);
  rk_days_note(days, record, ended);
  return rk_days_find(days, date, record->game);
}

static void play_on_time(RkDays *days, int first, int last, int utc_offset) {
  for (int i = first; i <= last; i++)
    play(days, day(i), (RkNow){day(i), utc_offset}, (RkNow){day(i), utc_offset});
}

static int streak_on(const RkDays *days, int number, int utc_offset) {
  return rk_days_streak(days, (RkNow){day(number), utc_offset}).current;
}

static void test_what_is_late(void) {
  g_autoptr(RkDays) days = rk_days_new();
  g_assert_false(play(days, day(0), (RkNow){day(0)}, (RkNow){day(1)})->is_late);
  g_assert_true(play(days, day(1), (RkNow){day(1)}, (RkNow){day(3)})->is_late);
  g_assert_true(play(days, day(2), (RkNow){day(3)}, (RkNow){day(3)})->is_late);
  g_assert_true(play(days, day(3), (RkNow){day(5)}, (RkNow){day(3)})->is_late);
  g_assert_false(play(days, day(4), (RkNow){day(4)}, (RkNow){day(3)})->is_late);
}

static void test_first_result_stays(void) {
  g_autoptr(RkDays) days = rk_days_new();
  const RkDayEntry first = *play(days, day(0), (RkNow){day(0)}, (RkNow){day(0)});
  for (guint64 seed = 2; seed < 20; seed++) {
    g_autoptr(RkRecord) again = finished(day(0), seed);
    g_assert_false(rk_days_note(days, again, (RkNow){day(9)}));
    again->daily = day(1); /* as a friend's record is: its id is not that of the date */
    g_assert_false(rk_days_note(days, again, (RkNow){day(1)}));
  }
  g_assert_cmpint(days->count, ==, 1);
  g_assert_cmpint(days->entries[0].score, ==, first.score);
  g_assert_false(days->entries[0].is_late);
}

static void test_streak(void) {
  g_autoptr(RkDays) days = rk_days_new();
  g_assert_cmpint(streak_on(days, 0, 0), ==, 0);
  play_on_time(days, 0, 4, 0);
  g_assert_cmpint(streak_on(days, 4, 0), ==, 5);
  g_assert_cmpint(streak_on(days, 5, 0), ==, 5);
  g_assert_cmpint(streak_on(days, 6, 0), ==, 0);
  play(days, day(5), (RkNow){day(6)}, (RkNow){day(6)});
  play_on_time(days, 6, 7, 0);
  g_assert_cmpint(streak_on(days, 7, 0), ==, 2);
  g_assert_cmpint(rk_days_streak(days, (RkNow){day(7)}).best, ==, 5);
}

static void test_streak_outlasts_clocks(void) {
  g_autoptr(RkDays) days = rk_days_new();
  play_on_time(days, 0, 3, -10 * HOUR);
  g_assert_cmpint(streak_on(days, 1, -10 * HOUR), ==, 4); /* set back */
  g_assert_cmpint(streak_on(days, 5, 13 * HOUR), ==, 4);  /* over the date line */
  g_assert_cmpint(streak_on(days, 5, -5 * HOUR), ==, 0);
  play_on_time(days, 5, 6, 13 * HOUR);
  play_on_time(days, 400, 400, 13 * HOUR); /* under a clock that ran ahead */
  g_assert_cmpint(streak_on(days, 6, 13 * HOUR), ==, 6);
}

static void test_found_in_statistics(void) {
  RkText log = {0};
  rk_text_add(&log, RK_RESULTS_HEADER);
  for (int i = 0; i < 4; i++) {
    g_autoptr(RkRecord) record = finished(day(i), 1);
    record->id += i == 3 ? 2 : 0; /* a friend's game of that date */
    rk_result_write_game(record, day(2 * i), &log);
  }
  RkResults *results = rk_results_read(log.chars, log.length);
  g_autoptr(RkDays) days = rk_days_new();
  rk_days_add_results(days, results);
  g_assert_cmpint(days->count, ==, 3);
  for (int i = 0; i < 3; i++) {
    g_assert_cmpint(days->entries[i].date, ==, day(i));
    g_assert_true(days->entries[i].is_late == (i == 2));
  }
  rk_days_mark_results(days, results);
  g_assert_cmpint(rk_totals(results, &(RkFilter){rk_daily_games[1], NULL}).games, ==, 3);
  rk_results_free(results);
  free(log.chars);
}

static void test_oldest_give_way(void) {
  g_autoptr(RkDays) days = rk_days_new();
  for (int i = 0; i <= RK_MAX_DAY_ENTRIES; i++)
    rk_days_add(days, &(RkDayEntry){day(i), rk_daily_games[0], RK_OUTCOME_PLAYING, INT64_MAX,
                                    .utc_offset = -12 * HOUR});
  g_assert_cmpint(days->count, ==, RK_MAX_DAY_ENTRIES);
  g_assert_cmpint(days->entries[0].date, ==, day(1));
  const RkText text = rk_days_write(days);
  g_assert_cmpuint(text.length, <=, RK_MAX_DAYS_BYTES);
  free(text.chars);
}

static char *read_sample(void) {
  return rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", "days.txt", NULL));
}

static void assert_reads_as_sample(RkSpan file) {
  g_autofree char *sample = read_sample();
  RkListError error;
  g_autoptr(RkDays) days = rk_days_read(file, &error);
  rk_assert_refusal(error.refusal, RK_OK);
  g_assert_cmpint(rk_days_streak(days, (RkNow){20261231}).current, ==, 2);
  g_assert_cmpint(rk_days_find(days, 20261224, rk_daily_games[1])->standing, ==,
                  RK_STANDING_ASSISTED);
  const RkText text = rk_days_write(days);
  g_assert_cmpstr(text.chars, ==, sample);
  free(text.chars);
}

static void test_sample_as_editors_save_it(void) {
  g_autofree char *sample = read_sample();
  assert_reads_as_sample(rk_span(sample));
  g_autoptr(GString) edited = g_string_new(sample);
  g_string_replace(edited, "\n", " \r\n\r\n", 0);
  g_string_replace(edited, "daily ", "DAILY\t ", 0);
  assert_reads_as_sample(rk_span(edited->str));
  g_string_prepend(edited, "\ufeff");
  assert_reads_as_sample(rk_span(edited->str));
  glong count = 0;
  g_autofree gunichar2 *wide = g_utf8_to_utf16(edited->str, -1, NULL, &count, NULL);
  assert_reads_as_sample((RkSpan){(const char *)wide, (size_t)count * sizeof *wide});
}

static void test_damage_is_named(void) {
  static const struct {
    const char *sound, *damaged;
    RkListError error;
  } cases[] = {
      {"days 1", "days 2", {&rk_refused_newer_version}},
      {"reckoner-days", "shopping", {&rk_refused_damaged_line, 1}},
      {"12-29", "02-30", {&rk_refused_damaged_line, 3}},
      {"mastermind", "weigh", {&rk_refused_damaged_line, 4}},
      {"60 late", "60 late again", {&rk_refused_damaged_line, 2}},
      {"end\n", "", {&rk_refused_list_cut_short}},
  };
  g_autofree char *sample = read_sample();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(sample);
    g_string_replace(text, cases[i].sound, cases[i].damaged, 1);
    RkListError error;
    g_assert_null(rk_days_read(rk_span(text->str), &error));
    rk_assert_refusal(error.refusal, cases[i].error.refusal);
    g_assert_cmpint(error.line, ==, cases[i].error.line);
  }
  RkListError error;
  g_assert_null(rk_days_read((RkSpan){sample, RK_MAX_DAYS_BYTES + 1}, &error));
  rk_assert_refusal(error.refusal, &rk_refused_list_too_large);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/days/dates-agree-with-glib", test_dates_agree_with_glib);
  g_test_add_func("/days/puzzles-grow-harder", test_puzzles_grow_harder);
  g_test_add_func("/days/puzzles-stay-the-same", test_puzzles_stay_the_same);
  g_test_add_func("/days/coach-plays-the-same-luck", test_coach_plays_the_same_luck);
  g_test_add_func("/days/what-is-late", test_what_is_late);
  g_test_add_func("/days/first-result-stays", test_first_result_stays);
  g_test_add_func("/days/streak", test_streak);
  g_test_add_func("/days/streak-outlasts-clocks", test_streak_outlasts_clocks);
  g_test_add_func("/days/found-in-statistics", test_found_in_statistics);
  g_test_add_func("/days/oldest-give-way", test_oldest_give_way);
  g_test_add_func("/days/sample-as-editors-save-it", test_sample_as_editors_save_it);
  g_test_add_func("/days/damage-is-named", test_damage_is_named);
  return g_test_run();
}
