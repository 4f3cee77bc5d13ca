/* How results count, in the statistics and in Copy Result. With seed 1, High-Low hides 55. */
#include "app/common/play/review-controls.h"
#include "app/common/storage/log.h"
#include "app/common/storage/seen-luck.h"
#include "app/common/storage/store.h"
#include "app/games/modes.h"
#include "app/shell/review/review-words.h"
#include "app/shell/statistics/sharing.h"
#include "app/shell/statistics/statistics-cards.h"
#include "model/history/totals.h"
#include "model/registry/daily.h"
#include "model/rollers/show.h"
#include "support/folders.h"
#include "support/in-app.h"
#include "support/play.h"
#include "support/race.h"
#include "support/refusals.h"

#define DATE rk_date(2027, 3, 1)

static void restart(void) {
  rk_test_forget_sessions();
  rk_log_free(rk_log_read()); /* waits for every save */
  rk_seen_luck_unload();
}

static RkSession *open_record(RkRecord *record) {
  RkSession *session = rk_test_session(rk_mode_find(record->game->id));
  rk_session_replace(session, record);
  return session;
}

/* As a game code or --seed does. */
static RkSession *start(const char *game, const char *rules, guint64 seed) {
  return open_record(rk_test_start(game, rules, seed));
}

static void play(RkSession *session, const char *moves) {
  g_autoptr(RkRecord) ahead = rk_record_copy(rk_session_get_game(session));
  const int first = ahead->n_played;
  rk_test_play(ahead, moves);
  for (int i = first; i < ahead->n_played; i++)
    rk_assert_refusal(rk_session_play(session, &ahead->moves[i]), RK_OK);
}

static void play_randomly(RkSession *session, int most, guint64 seed) {
  const RkRecord *game = rk_session_get_game(session);
  RkRng rng = {seed};
  for (int i = 0; i < most && !rk_record_is_over(game); i++) {
    const RkMove move = game->game->random_move(game->state, &rng);
    rk_assert_refusal(rk_session_play(session, &move), RK_OK);
  }
}

static RkSession *finish(RkSession *session) {
  play_randomly(session, RK_MAX_MOVES, 1);
  return session;
}

static RkSession *show_some_luck(RkSession *session) {
  while (!rk_luck_is_shown(rk_session_get_game(session)))
    play_randomly(session, 1, (guint64)rk_session_get_game(session)->n_played);
  return session;
}

static guint64 id_of(RkSession *session) {
  return rk_session_get_game(session)->id;
}

/* Its `game` is NULL if the statistics do not have it. */
static RkResult logged(guint64 id) {
  g_autoptr(RkLog) log = rk_log_read();
  for (int i = 0; i < log->results->count; i++)
    if (log->results->items[i].id == id)
      return log->results->items[i];
  return (RkResult){0};
}

static int count_games(void) {
  g_autoptr(RkLog) log = rk_log_read();
  return log->results->count;
}

static int high_low_streak(void) {
  g_autoptr(RkLog) log = rk_log_read();
  g_autoptr(RkRecord) usual = rk_test_start("high-low", "", 0);
  return rk_totals(log->results, &(RkFilter){usual->game, usual->rules.values}).streak;
}

static gboolean result_says(RkSession *session, const char *words) {
  g_autofree char *text = rk_sharing_result(session);
  return strstr(text, words) != NULL;
}

static void assert_stands(RkSession *session, RkStanding standing) {
  const RkResult result = logged(id_of(session));
  g_assert_nonnull(result.game);
  g_assert_false(result.dropped);
  g_assert_cmpint(result.standing, ==, standing);
  g_assert_cmpint(result_says(session, "Practice"), ==, standing == RK_STANDING_PRACTICE);
  g_assert_cmpint(result_says(session, "with help"), ==, standing == RK_STANDING_ASSISTED);
}

static const char *const games_of_luck[] = {"big-numbers", "show", "shut-the-box", "high-low",
                                            "mastermind"};

static void test_same_seed_again(void) {
  for (guint64 i = 0; i < G_N_ELEMENTS(games_of_luck); i++) {
    assert_stands(finish(start(games_of_luck[i], "", i)), RK_STANDING_UNASSISTED);
    restart();
    g_assert_true(rk_log_reset(NULL));
    assert_stands(finish(start(games_of_luck[i], "", i)), RK_STANDING_PRACTICE);
  }
}

static void test_seen_in_a_dropped_or_opened_game(void) {
  for (guint64 i = 0; i < G_N_ELEMENTS(games_of_luck); i++) {
    show_some_luck(start(games_of_luck[i], "", i));
    assert_stands(finish(start(games_of_luck[i], "", i)), RK_STANDING_PRACTICE);

    RkRecord *friends = rk_test_start(games_of_luck[i], "", 100 + i);
    rk_test_play_random(friends, &(RkRng){2}, RK_MAX_MOVES);
    const int before = count_games();
    g_assert_true(result_says(open_record(friends), "Practice"));
    g_assert_cmpint(count_games(), ==, before);
    restart();
    assert_stands(finish(start(games_of_luck[i], "", 100 + i)), RK_STANDING_PRACTICE);
  }
}

static void test_what_is_the_same_luck(void) {
  static const struct {
    const char *first[2];
    const char *second[2];
    RkStanding standing;
  } cases[] = {
      {{"high-low", "level=easy"}, {"high-low", "level=expert"}, RK_STANDING_PRACTICE},
      {{"mastermind", ""}, {"mastermind", "limit=10 scoring=calculator"}, RK_STANDING_PRACTICE},
      {{"shut-the-box", "tiles=12"}, {"big-numbers", ""}, RK_STANDING_PRACTICE},
      {{"mastermind", ""}, {"mastermind", "length=3"}, RK_STANDING_UNASSISTED},
      {{"high-low", ""}, {"mastermind", ""}, RK_STANDING_UNASSISTED},
      {{"two-players", ""}, {"two-players", ""}, RK_STANDING_UNASSISTED},
  };
  for (guint64 i = 0; i < G_N_ELEMENTS(cases); i++) {
    finish(start(cases[i].first[0], cases[i].first[1], i));
    assert_stands(finish(start(cases[i].second[0], cases[i].second[1], i)), cases[i].standing);
  }
}

static void test_unplayed_seed_is_not_seen(void) {
  play(start("mastermind", "", 1), "rule-out 3");
  assert_stands(finish(start("mastermind", "", 1)), RK_STANDING_UNASSISTED);
  g_assert_cmpint(count_games(), ==, 1);
}

static void test_play_from_here_and_streaks(void) {
  RkSession *session = start("high-low", "", 1);
  play(session, "guess 10; guess 55");
  rk_session_review(session, 1);
  rk_assert_refusal(rk_session_play_from(session, rk_session_get_record(session)), RK_OK);
  play(session, "guess 55");
  g_assert_true(result_says(session, "set-up position"));
  rk_session_review(session, 0);
  g_assert_cmpint(rk_session_get_record(session)->n_position, ==, 1);
  g_assert_cmpint(count_games(), ==, 1);

  play(start("high-low", "", 1), "guess 55");
  rk_session_review(session, 0);
  rk_assert_refusal(rk_session_play_from(session, rk_session_get_record(session)), RK_OK);
  play(session, "guess 55");
  assert_stands(session, RK_STANDING_PRACTICE);
  play(start("high-low", "", 1), "guess 10");
  rk_session_new_game(session, NULL);
  g_assert_cmpint(high_low_streak(), ==, 1);
}

static void test_daily_learnt_first(void) {
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if (rk_daily_index((*mode)->game) < 0)
      continue;
    g_autoptr(RkRecord) daily = rk_daily_game((*mode)->game, DATE);
    RkSession *session =
        finish(open_record(rk_record_new(daily->game, &daily->rules, daily->seed, NULL)));
    rk_session_play_daily(session, DATE);
    assert_stands(finish(session), RK_STANDING_PRACTICE);

    /* Also when it was begun before. */
    rk_session_play_daily(session, DATE + 1);
    show_some_luck(session);
    RkRecord *friends = rk_daily_game((*mode)->game, DATE + 1);
    rk_test_play_random(friends, &(RkRng){2}, RK_MAX_MOVES);
    rk_session_play_daily(open_record(friends), DATE + 1);
    assert_stands(finish(session), RK_STANDING_PRACTICE);
  }
}

static void test_first_daily_result_is_final(void) {
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if (rk_daily_index((*mode)->game) < 0)
      continue;
    RkSession *session = rk_test_session(*mode);
    rk_session_play_daily(session, DATE);
    g_autofree char *first = rk_sharing_result(finish(session));
    const gint64 score = logged(id_of(session)).score;
    for (guint64 again = 2; again < 5; again++) {
      while (rk_record_can_undo(rk_session_get_game(session)))
        rk_session_undo(session);
      play_randomly(session, RK_MAX_MOVES, again);
      g_assert_true(result_says(session, first));
      restart();
      session = rk_test_session(*mode);
      g_assert_true(result_says(session, first));
    }
    assert_stands(session, RK_STANDING_UNASSISTED);
    g_assert_cmpint(logged(id_of(session)).score, ==, score);
  }
}

static void test_second_ending_is_practice(void) {
  RkSession *session = start("high-low", "", 1);
  play(session, "guess 10; guess 55");
  rk_session_undo(session);
  rk_session_undo(session);
  play(session, "guess 55");
  g_assert_true(result_says(session, "Practice"));
  g_assert_cmpint(logged(id_of(session)).score, ==, 2);
}

static void test_dropped_is_given_up(void) {
  for (guint64 i = 0; i < G_N_ELEMENTS(games_of_luck); i++) {
    RkSession *session = show_some_luck(start(games_of_luck[i], "", i));
    g_autoptr(RkRecord) left = rk_record_copy(rk_session_get_game(session));
    rk_session_new_game(session, NULL);
    g_assert_true(logged(left->id).dropped);
    g_assert_cmpint(logged(left->id).outcome, ==, RK_OUTCOME_LOST);

    restart();
    session = rk_test_session(rk_mode_find(games_of_luck[i]));
    rk_session_undo(session);
    g_assert_cmpint(rk_session_get_game(session)->n_played, ==, left->n_played);
    g_assert_null(logged(left->id).game);
    rk_session_redo(session);
    g_assert_true(logged(left->id).dropped);
    rk_session_undo(session);
    assert_stands(finish(session), RK_STANDING_UNASSISTED);
  }
}

static void test_dropping_ends_a_streak(void) {
  RkSession *session = start("high-low", "", 1);
  play(session, "guess 55");
  rk_session_play_daily(session, DATE);
  g_assert_cmpint(high_low_streak(), ==, 1);
  play(session, "guess 10");
  rk_session_new_game(session, NULL);
  g_assert_cmpint(high_low_streak(), ==, 0);
  rk_session_play_daily(session, DATE);
  g_assert_cmpint(high_low_streak(), ==, 1);

  /* There is no older copy of it to go back to, in which the second guess was never made. */
  play(session, "guess 11");
  for (int i = 0; i < 3; i++)
    rk_session_undo(session);
  g_assert_cmpint(rk_session_get_game(session)->daily, ==, 0);
}

static void test_what_is_no_loss(void) {
  RkRecord *looked_at = rk_test_start("high-low", "", 1);
  rk_test_play(looked_at, "guess 10");
  looked_at->id = 77;
  rk_session_new_game(open_record(looked_at), NULL);
  rk_session_new_game(show_some_luck(start("shut-the-box", "players=2", 1)), NULL);
  rk_session_new_game(show_some_luck(start("show", "opponent=person", 2)), NULL);
  RkSession *session = start("two-players", "", 1);
  play(session, "secret 3719; guess 0123");
  rk_session_new_game(session, NULL);
  g_assert_cmpint(count_games(), ==, 0);
}

static void test_won_match_stays_won(void) {
  RkSession *session = NULL;
  const RkShowPosition *match = NULL;
  for (guint64 seed = 0; match == NULL || match->turn != RK_SIDE_PLAYER; seed++) {
    session = start("show", "", seed);
    match = &((const RkShow *)rk_session_get_game(session)->state)->position;
    for (guint64 move = 0; match->phase != RK_SHOW_BONUS; move++)
      play_randomly(session, 1, move);
  }
  const guint64 id = id_of(session);
  rk_session_new_game(session, NULL);
  g_assert_cmpint(logged(id).outcome, ==, RK_OUTCOME_WON);
}

static void test_each_sitting_is_its_own(void) {
  g_autoptr(RkRecord) saved = rk_test_start("two-players", "", 1);
  rk_test_play(saved, "secret 3719");
  saved->id = 77;
  saved->assisted = TRUE;
  for (int person = 0; person < 2; person++) {
    RkSession *session = open_record(rk_record_copy(saved));
    if (person == 0)
      rk_session_mark_assisted(session);
    play(session, "guess 3719");
    assert_stands(session, person == 0 ? RK_STANDING_ASSISTED : RK_STANDING_UNASSISTED);
  }
  g_assert_cmpint(count_games(), ==, 2);
}

static void test_released_statistics_are_seen_luck(void) {
  g_autofree char *path = rk_store_path("statistics.txt");
  rk_test_write_file(path, RK_RESULTS_HEADER
                     "game 5 2026-12-25 high-low level=hard 1 won 6 - - - unassisted\n");
  rk_seen_luck_import();
  restart();
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  assert_stands(finish(start("high-low", "", 1)), RK_STANDING_PRACTICE);
}

static void test_seen_luck_sample(void) {
  g_autofree char *path = rk_store_path("seen-luck.txt");
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v2", "seen-luck.txt", NULL));
  rk_test_write_file(path, sample);
  for (guint64 i = 0; i < G_N_ELEMENTS(games_of_luck); i++)
    assert_stands(finish(start(games_of_luck[i], "", i)), RK_STANDING_PRACTICE);
}

static void test_words_fit(void) {
  static const struct {
    const char *mode;
    RkOutcome outcome;
    gint64 score;
    const char *words;
  } cases[] = {
      {"big-numbers", RK_OUTCOME_LOST, 700, "Took home $700"},
      {"show", RK_OUTCOME_LOST, 0, "Went home with nothing"},
      {"shut-the-box", RK_OUTCOME_LOST, 10, "Finished: 10 points"},
      {"shut-the-box", RK_OUTCOME_WON, 0, "The box was shut"},
      {"high-low", RK_OUTCOME_LOST, 4, "Not found in 4 guesses"},
      {"mastermind", RK_OUTCOME_LOST, 0, "Given up without a guess"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words =
        rk_word_result(rk_mode_find(cases[i].mode)->score_words, cases[i].outcome, cases[i].score);
    g_assert_cmpstr(words, ==, cases[i].words);
  }
}

static void test_unsolved_round_is_no_best_result(void) {
  RkSession *session = start("two-players", "", 1);
  play(session, "secret 3719; guess 0123; give-up");
  g_assert_true(result_says(session, "Not found in 1 guess"));
  g_autoptr(RkLog) log = rk_log_read();
  const RkResult *round = &log->results->items[0];
  g_assert_cmpint(rk_totals(log->results, &(RkFilter){round->game, round->rules}).scored, ==, 0);
}

static void test_bare_game_has_figures(void) {
  const RkGame *race = &rk_race_game;
  const RkGame game = {race->id,
                       race->state_size,
                       .verbs = race->verbs,
                       .n_verbs = 1,
                       .start = race->start,
                       .play = race->play,
                       .summarize = race->summarize};
  const RkMode mode = {game.id, RK_TAB_BALANCE, "Race", &game};
  g_autoptr(RkSession) session = rk_session_new_saved(&mode);
  while (rk_session_play(session, &(RkMove){.n_values = 1, .values = {1}}) == RK_OK)
    continue;
  g_assert_true(result_says(session, "Won: "));

  g_autoptr(RkPanel) panel = g_object_ref_sink(rk_panel_new());
  RkReview *review = rk_review_new(rk_session_get_game(session), NULL);
  rk_panel_begin(panel);
  rk_review_add_summary(panel, &mode, rk_session_get_game(session), review);
  rk_statistics_add_cards(panel, &mode, &(RkTotals){.games = 1, .wins = 1, .scored = 1}, 0);
  rk_panel_end(panel);
  g_assert_nonnull(gtk_widget_get_first_child(GTK_WIDGET(panel)));
  rk_review_free(review);
}

static void assert_review_at(RkSession *session, guint keyval, const char *words) {
  rk_review_handle_key(session, &(RkKey){.keyval = keyval});
  g_autofree char *status =
      rk_review_narrate(rk_session_get_mode(session), rk_session_get_record(session),
                        rk_session_get_game(session)->n_played, NULL);
  g_assert_true(g_str_has_prefix(status, words));
}

static void test_review_passes_over_notes(void) {
  RkSession *session = start("mastermind", "", 1);
  play(session, "rule-out 1; guess 0123; certain 2; unmark 2; guess 4567; rule-out 9; give-up");
  assert_review_at(session, GDK_KEY_Home, "Move 1 of 3");
  assert_review_at(session, GDK_KEY_Left, "Move 1 of 3");
  assert_review_at(session, GDK_KEY_Right, "Move 2 of 3");
  assert_review_at(session, GDK_KEY_Right, "Move 3 of 3");
  assert_review_at(session, GDK_KEY_Right, "The end");
  assert_review_at(session, GDK_KEY_Left, "Move 3 of 3");
  assert_review_at(session, GDK_KEY_Left, "Move 2 of 3");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  rk_test_add_alone("/standing/same-seed-again", test_same_seed_again);
  rk_test_add_alone("/standing/seen-in-a-dropped-or-opened-game",
                    test_seen_in_a_dropped_or_opened_game);
  rk_test_add_alone("/standing/what-is-the-same-luck", test_what_is_the_same_luck);
  rk_test_add_alone("/standing/unplayed-seed-is-not-seen", test_unplayed_seed_is_not_seen);
  rk_test_add_alone("/standing/play-from-here-and-streaks", test_play_from_here_and_streaks);
  rk_test_add_alone("/standing/daily-learnt-first", test_daily_learnt_first);
  rk_test_add_alone("/standing/first-daily-result-is-final", test_first_daily_result_is_final);
  rk_test_add_alone("/standing/second-ending-is-practice", test_second_ending_is_practice);
  rk_test_add_alone("/standing/dropped-is-given-up", test_dropped_is_given_up);
  rk_test_add_alone("/standing/dropping-ends-a-streak", test_dropping_ends_a_streak);
  rk_test_add_alone("/standing/what-is-no-loss", test_what_is_no_loss);
  rk_test_add_alone("/standing/won-match-stays-won", test_won_match_stays_won);
  rk_test_add_alone("/standing/each-sitting-is-its-own", test_each_sitting_is_its_own);
  rk_test_add_alone("/standing/released-statistics-are-seen-luck",
                    test_released_statistics_are_seen_luck);
  rk_test_add_alone("/standing/seen-luck-sample", test_seen_luck_sample);
  rk_test_add_alone("/standing/words-fit", test_words_fit);
  rk_test_add_alone("/standing/review-passes-over-notes", test_review_passes_over_notes);
  rk_test_add_alone("/standing/unsolved-round-is-no-best-result",
                    test_unsolved_round_is_no_best_result);
  rk_test_add_alone("/standing/bare-game-has-figures", test_bare_game_has_figures);
  return rk_test_run_in_app();
}
