/* A month of daily games and practice in the data folder, under a clock that the test sets. */
#include "app/common/storage/counting.h"
#include "app/common/storage/kept-days.h"
#include "app/common/storage/kept-deck.h"
#include "app/common/storage/log.h"
#include "app/common/system/clock.h"
#include "app/games/modes.h"
#include "app/shell/statistics/sharing.h"
#include "daily/clock.h"
#include "model/balance/high-low.h"
#include "model/practice/round.h"
#include "support/data-folder.h"
#include "support/folders.h"
#include "support/in-app.h"
#include "support/play.h"
#include "support/refusals.h"

#define FIRST_DAY 20270301
#define MONTH 31
#define MISSED_DAY 9

static RkSessions *sessions;

static RkDate day(int number) {
  return rk_date_after(FIRST_DAY, number);
}

static RkSession *session_of(const RkGame *game) {
  if (sessions == NULL)
    sessions = rk_sessions_new();
  return rk_sessions_get(sessions, rk_mode_find(game->id));
}

static void wait_for_the_judge(RkDataFolder *data) {
  while (rk_data_folder_count(data, ".unjudged") > 0)
    g_thread_yield();
}

static void quit(RkDataFolder *data) {
  wait_for_the_judge(data);
  g_clear_pointer(&sessions, rk_sessions_free);
}

static void restart(RkDataFolder *data) {
  quit(data);
  g_assert_true(rk_data_folder_close());
  rk_data_folder_open(data);
  rk_counting_resume();
  wait_for_the_judge(data);
}

static void play_randomly(RkSession *session, int most, guint64 seed) {
  const RkRecord *record = rk_session_get_game(session);
  RkRng rng = {seed};
  for (int i = 0; i < most && !rk_record_is_over(record); i++) {
    const RkMove move = record->game->random_move(record->state, &rng);
    rk_assert_refusal(rk_session_play(session, &move), RK_OK);
  }
}

static void play_as_coach(RkSession *session) {
  const RkRecord *record = rk_session_get_game(session);
  for (RkMove move; !rk_record_is_over(record) && record->game->advise(record->state, NULL, &move);)
    rk_assert_refusal(rk_session_play(session, &move), RK_OK);
}

static RkSession *open_daily(int index, RkDate date) {
  RkSession *session = session_of(rk_daily_games[index]);
  rk_session_play_daily(session, date);
  return session;
}

/* The player learns High-Low after three weeks. */
static void play_day(int number) {
  play_randomly(open_daily(0, rk_today()), RK_MAX_MOVES, (guint64)number);
  RkSession *high_low = open_daily(1, rk_today());
  play_randomly(high_low, number < 21 ? 2 : 0, (guint64)number);
  play_as_coach(high_low);
}

static void solve_what_is_due(void) {
  const RkCard *card = NULL;
  while (rk_deck_find_due(rk_kept_deck(), rk_today(), &card, 1) > 0)
    rk_deck_note_card(rk_kept_deck(), card->code, true, rk_today());
  rk_kept_deck_save();
}

static RkStreak streak(void) {
  return rk_days_streak(rk_kept_days(), rk_now());
}

static int count_logged(void) {
  g_autoptr(RkLog) log = rk_log_read();
  return log->results->count;
}

static void cross_midnight(int number) {
  rk_test_set_clock(day(number), 23, 0);
  RkSession *puzzle = open_daily(3, rk_today());
  rk_test_set_clock(day(number + 1), 0, 0);
  play_as_coach(puzzle);
  g_assert_false(rk_days_find(rk_kept_days(), day(number), rk_daily_games[3])->is_late);
  g_assert_null(rk_days_find(rk_kept_days(), day(number + 1), rk_daily_games[3]));
}

static void set_clock_back(int number) {
  const int before = streak().current;
  const int logged = count_logged();
  rk_test_set_clock(day(number - 3), 12, 0);
  g_assert_true(rk_record_is_over(rk_session_get_game(open_daily(0, rk_today()))));
  g_assert_cmpint(streak().current, ==, before);
  g_assert_cmpint(count_logged(), ==, logged);
}

static void check_habits(void) {
  RkHabitReport reports[RK_MAX_HABITS];
  int index = rk_habits_report(&rk_kept_deck()->habits, reports) - 1;
  while (index >= 0 && !g_str_equal(reports[index].pitfall->id, "poor-estimate"))
    index--;
  g_assert_cmpint(index, >=, 0);
  g_assert_cmpint(reports[index].trend, ==, RK_TREND_RARER);
}

static void test_month(RkDataFolder *data, gconstpointer unused) {
  for (int number = 0; number < MONTH; number++) {
    rk_test_set_clock(day(number), 12, number == 25 ? -8 : 0);
    if (number == MISSED_DAY)
      continue;
    g_assert_false(streak().has_today);
    play_day(number);
    g_assert_cmpint(streak().current, ==, number < MISSED_DAY ? number + 1 : number - MISSED_DAY);
    wait_for_the_judge(data);
    solve_what_is_due();
    if (number == 4)
      cross_midnight(number);
    if (number == 15)
      set_clock_back(number);
    if (number % 3 == 0)
      restart(data);
  }
  play_as_coach(open_daily(4, day(MISSED_DAY)));
  restart(data);
  g_assert_true(rk_days_find(rk_kept_days(), day(MISSED_DAY), rk_daily_games[4])->is_late);
  g_assert_cmpint(streak().current, ==, MONTH - 1 - MISSED_DAY);
  g_assert_cmpint(rk_kept_days()->count, ==, 62);
  g_assert_cmpint(count_logged(), ==, 62);
  /* The first mistake came back on days 1, 4, 11 and 27. */
  g_assert_cmpint(rk_kept_deck()->cards[0].times_solved, ==, 5);
  g_assert_cmpint(rk_kept_deck()->cards[0].due, ==, day(27 + 35));
  check_habits();
  quit(data);
}

static void test_copy_spoils_nothing(RkDataFolder *data, gconstpointer unused) {
  rk_test_set_clock(day(1), 12, 0);
  for (int i = 0; i < RK_N_DAILY_GAMES; i++)
    play_as_coach(open_daily(i, day(0)));
  const RkHighLow high_low = *(const RkHighLow *)rk_session_get_game(open_daily(1, day(0)))->state;
  g_autofree char *text = rk_sharing_day(sessions, rk_kept_days(), day(0));
  g_assert_true(
      g_str_has_prefix(text, "Reckoner · 2027-03-01\nBig Numbers · Took home $600 · Late\n"));
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  int n_results = 0;
  for (char **line = lines + 1; *line != NULL; line++) {
    n_results += g_str_has_suffix(*line, " · Late");
    g_assert_true(g_str_has_suffix(*line, " · Late") || strpbrk(*line, "0123456789") == NULL);
  }
  g_assert_cmpint(n_results, ==, RK_N_DAILY_GAMES);
  g_autofree char *secret = g_strdup_printf(" %d", high_low.secret);
  g_assert_null(strstr(strchr(text, '\n'), secret));

  /* Nor does it change when a game is undone, or has made way for another. */
  rk_session_undo(open_daily(2, day(0)));
  open_daily(1, day(1));
  restart(data);
  session_of(rk_daily_games[0]);
  g_autofree char *later = rk_sharing_day(sessions, rk_kept_days(), day(0));
  g_assert_cmpstr(later, ==, text);
  quit(data);
}

static void test_dailies_leave_own_game_and_level(RkDataFolder *data, gconstpointer unused) {
  RkSession *session = session_of(rk_daily_games[4]);
  play_as_coach(session);
  const guint64 own = rk_session_get_game(session)->id;
  for (int i = 0; i < 3; i++)
    play_as_coach(open_daily(4, day(i)));
  rk_assert_refusal(rk_session_play_again(session), RK_OK);
  g_assert_cmpint(rk_session_get_game(session)->rules.values[0], ==, 1);

  play_randomly(session, 1, 1);
  const guint64 begun = rk_session_get_game(session)->id;
  g_assert_cmpuint(begun, !=, own);
  play_as_coach(open_daily(4, day(5)));
  open_daily(4, day(6));
  rk_session_undo(session);
  g_assert_cmpuint(rk_session_get_game(session)->id, ==, begun);
  quit(data);
}

static void test_released_games_feed_it(RkDataFolder *data, gconstpointer unused) {
  static const char *const names[] = {"big-numbers.reckoner", "high-low.reckoner", "show.reckoner"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *sample =
        rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", names[i], NULL));
    rk_data_folder_put(data, names[i], sample);
  }
  g_autofree char *log =
      g_strdup_printf("reckoner-statistics 1\ngame %" G_GUINT64_FORMAT
                      " 2026-12-25 high-low level=medium 542260887 won 4 - - - unassisted\n",
                      (guint64)rk_daily_id(rk_daily_games[1], 20261225));
  rk_data_folder_put(data, "statistics.txt", log);
  restart(data);
  g_assert_cmpint(rk_days_find(rk_kept_days(), 20261225, rk_daily_games[1])->score, ==, 4);
  g_assert_cmpint(count_logged(), ==, 1);

  RkRound *round = rk_round_new(rk_kept_deck(), rk_today(), 1);
  rk_round_deal(round);
  g_assert_nonnull(round->items[0].code);
  for (int i = 0; i < RK_ROUND_SIZE; i++) /* that game is unfinished */
    g_assert_cmpstr(round->items[i].trial->game->id, !=, "high-low");
  rk_round_free(round);
  g_autofree char *once = rk_data_folder_read(data, "practice.txt");
  restart(data);
  rk_data_folder_assert_file(data, "practice.txt", once);
}

static void test_damaged_files_are_kept_aside(RkDataFolder *data, gconstpointer unused) {
  for (int number = 0; number < 2; number++) {
    rk_test_set_clock(day(number), 12, 0);
    play_day(number);
    restart(data);
  }
  rk_data_folder_put(data, "days.txt", "reckoner-days 1\ndaily 2027-03-01 high\nend\n");
  rk_data_folder_put(data, "practice.txt", "reckoner-practice 2\nend\n");
  restart(data);
  g_assert_cmpint(streak().current, ==, 2);
  rk_data_folder_assert_told_once(data, "“days.txt.kept-1”. Line 2 is damaged.");
  g_assert_cmpint(rk_kept_deck()->count, >, 0);
  rk_data_folder_assert_told_once(data, "newer version");
  rk_data_folder_assert_file(data, "practice.txt.kept-1", "reckoner-practice 2\nend\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_random_set_seed(1); /* for the seeds of new games */
  rk_test_use_scratch_settings();
  rk_data_folder_add_test("/month/of-play", test_month);
  rk_data_folder_add_test("/month/copy-spoils-nothing", test_copy_spoils_nothing);
  rk_data_folder_add_test("/month/dailies-leave-own-game", test_dailies_leave_own_game_and_level);
  rk_data_folder_add_test("/month/released-games-feed-it", test_released_games_feed_it);
  rk_data_folder_add_test("/month/damaged-files", test_damaged_files_are_kept_aside);
  return g_test_run();
}
