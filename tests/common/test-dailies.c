/* The player's own daily games, among other games, other dates and other people's records. */
#include "app/common/play/session.h"
#include "app/common/storage/store.h"
#include "app/games/modes.h"
#include "model/formats/game-code.h"
#include "model/registry/daily.h"
#include "support/folders.h"
#include "support/in-app.h"
#include "support/play.h"
#include "support/refusals.h"

static gboolean name_folder(const char *folder, gpointer path, GError **error) {
  *(char **)path = g_strdup(folder);
  return TRUE;
}

/* Once every save is in it. */
static char *data_folder(void) {
  char *folder = NULL;
  g_assert_true(rk_store_visit(RK_STORE_READ, name_folder, &folder, NULL));
  return folder;
}

static RkSession *restart(const RkMode *mode) {
  rk_test_forget_sessions();
  g_free(data_folder());
  return rk_test_session(mode);
}

/* Returns a copy of the game after a few moves. */
static RkRecord *begin_daily(RkSession *session, RkDate date) {
  rk_session_play_daily(session, date);
  const RkRecord *game = rk_session_get_game(session);
  g_assert_cmpint(game->n_moves, ==, 0);
  RkRng rng = {(uint64_t)date};
  for (int i = 0; i < 3 && !rk_record_is_over(game); i++) {
    const RkMove move = game->game->random_move(game->state, &rng);
    rk_assert_refusal(rk_session_play(session, &move), RK_OK);
  }
  return rk_record_copy(game);
}

static void assert_returns_to(RkSession *session, const RkRecord *left) {
  rk_session_play_daily(session, left->daily);
  const RkRecord *game = rk_session_get_game(session);
  g_assert_cmpint(game->daily, ==, left->daily);
  g_assert_cmpuint(game->id, ==, left->id);
  g_assert_cmpint(game->n_played, ==, left->n_played);
  for (int i = 0; i < left->n_played; i++)
    g_assert_true(rk_move_equal(&game->moves[i], &left->moves[i]));
}

static void open_friends(RkSession *session, const RkGame *game, RkDate date) {
  RkRecord *friends = rk_daily_game(game, date);
  const uint64_t everyones_id = friends->id;
  rk_test_play_random(friends, &(RkRng){7}, RK_MAX_MOVES);
  rk_session_replace(session, friends);
  g_assert_cmpint(rk_session_get_game(session)->daily, ==, date);
  g_assert_cmpuint(rk_session_get_game(session)->id, !=, everyones_id);
}

static void test_friends_record(gconstpointer data) {
  const RkMode *mode = data;
  const RkDate date = rk_date(2027, 3, 1);
  RkSession *session = rk_test_session(mode);
  open_friends(session, mode->game, date);
  g_autoptr(RkRecord) own = begin_daily(session, date);
  open_friends(session, mode->game, date);
  assert_returns_to(session, own);

  open_friends(session, mode->game, date);
  session = restart(mode);
  rk_session_new_game(session, NULL);
  assert_returns_to(session, own);
}

static void test_each_date_is_kept(gconstpointer data) {
  const RkMode *mode = data;
  RkSession *session = rk_test_session(mode);
  g_autoptr(RkRecord) today = begin_daily(session, rk_date(2027, 1, 1));
  g_autoptr(RkRecord) yesterday = begin_daily(session, rk_date(2026, 12, 31));
  assert_returns_to(session, today);
  assert_returns_to(restart(mode), yesterday);
  assert_returns_to(restart(mode), today);
}

static void test_undated_file(void) {
  static const char name[] = "high-low-daily.reckoner";
  g_autofree char *folder = data_folder();
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", name, NULL));
  rk_test_write_file(path, sample);

  const RkMode *mode = rk_mode_find("high-low");
  RkSession *session = restart(mode);
  rk_record_free(begin_daily(session, rk_date(2026, 12, 26)));
  g_autoptr(RkRecord) left = rk_daily_game(mode->game, rk_date(2026, 12, 25));
  rk_test_play(left, "guess 10; guess 11");
  assert_returns_to(session, left);

  rk_test_play(left, "guess 12");
  rk_assert_refusal(rk_session_play(session, rk_record_last_move(left)), RK_OK);
  rk_session_new_game(session, NULL);
  assert_returns_to(restart(mode), left);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if (rk_daily_index((*mode)->game) < 0)
      continue;
    g_autofree char *friends = g_strconcat("/dailies/friends-record/", (*mode)->id, NULL);
    g_autofree char *dates = g_strconcat("/dailies/each-date-is-kept/", (*mode)->id, NULL);
    g_test_add_data_func(friends, *mode, test_friends_record);
    g_test_add_data_func(dates, *mode, test_each_date_is_kept);
  }
  g_test_add_func("/dailies/undated-file", test_undated_file);
  return rk_test_run_in_app();
}
