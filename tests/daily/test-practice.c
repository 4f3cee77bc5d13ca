/* Today, the review and practice in the window. With seed 1, High-Low hides 55. */
#include "app/common/storage/kept-deck.h"
#include "app/common/storage/log.h"
#include "app/games/modes.h"
#include "daily/clock.h"
#include "model/formats/record-text.h"
#include "support/folders.h"
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/play.h"
#include "support/refusals.h"

static gboolean is_enabled(RkWindow *window, const char *action) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(window), action);
}

static void activate(RkWindow *window, const char *action) {
  g_assert_true(is_enabled(window, action));
  g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
}

static const RkRecord *on_show(RkWindow *window) {
  return rk_session_get_record(rk_window_get_session(window));
}

static void play(RkWindow *window, const char *moves) {
  g_autoptr(RkRecord) ahead = rk_record_copy(on_show(window));
  const int first = ahead->n_played;
  rk_test_play(ahead, moves);
  for (int i = first; i < ahead->n_played; i++)
    rk_assert_refusal(rk_session_play(rk_window_get_session(window), &ahead->moves[i]), RK_OK);
}

static int count_logged(void) {
  g_autoptr(RkLog) log = rk_log_read();
  return log->results->count;
}

/* Its third guess is its one mistake. */
static RkWindow *win_high_low(void) {
  RkWindow *window = rk_test_open_window(NULL);
  rk_window_show_record(window, rk_test_start("high-low", "level=covered", 1));
  play(window, "guess 54; guess 77; guess 99; guess 55");
  return window;
}

static void start_round(RkWindow *window, const char *action) {
  activate(window, action);
  rk_test_wait_for_label(window, "Position 1 of 5");
}

static void test_review_opens_on_what_mattered(void) {
  RkWindow *window = win_high_low();
  rk_test_open_review(window);
  g_assert_nonnull(rk_test_find_label(window, "You won, in spite of"));
  g_assert_nonnull(rk_test_find_label(window, "The decision that mattered most"));
  g_assert_cmpint(on_show(window)->n_played, ==, 2);
  g_assert_nonnull(rk_test_find_label(window, "About 1 more guess"));
  g_assert_null(rk_test_find_label(window, "1.00"));
  GtkWidget *decimals = gtk_widget_get_parent(rk_test_find_label(window, "Show Decimals"));
  gtk_check_button_set_active(GTK_CHECK_BUTTON(decimals), TRUE);
  rk_test_wait_for_label(window, "1.00 more guesses");

  activate(window, "try-again");
  play(window, "guess 90");
  rk_test_wait_for_label(window, "Not this time.");
  activate(window, "try-again");
  play(window, "guess 65");
  rk_test_wait_for_label(window, "Right!");
  activate(window, "back-to-review");
  g_assert_true(rk_session_is_saved(rk_window_get_session(window)));
  g_assert_cmpint(on_show(window)->n_played, ==, 2);
  g_assert_cmpint(rk_deck_count_due(rk_kept_deck(), 20270301), ==, rk_kept_deck()->count);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_review_leaves_a_player_who_has_stepped(void) {
  RkWindow *window = win_high_low();
  activate(window, "review");
  rk_session_review(rk_window_get_session(window), 1);
  rk_test_wait_for_label(window, "You won");
  g_assert_cmpint(on_show(window)->n_played, ==, 1);
  gtk_window_destroy(GTK_WINDOW(window));
}

/* Of each cost, a child has to get the same by subtracting the two counts above it. */
static void test_plain_figures_add_up(void) {
  RkWindow *window = rk_test_open_window(NULL);
  rk_window_show_record(window, rk_test_start("big-numbers", "", 4));
  play(window, "roll; clear 3+4; roll; clear 8; roll; clear 1+2+6; roll");
  rk_test_open_review(window);
  static const char *const texts[] = {"3 wins in 100 games", "13 wins in 100 games",
                                      "10 fewer wins in 100 games", "16 rolls in 36 fail"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_assert_nonnull(rk_test_find_label(window, texts[i]));
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_roll_is_judged_without_its_dice(void) {
  RkWindow *window = rk_test_open_window(NULL);
  g_autofree char *sample =
      rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", "show.reckoner", NULL));
  RkReadError error;
  rk_window_show_record(window, rk_record_read(sample, strlen(sample), &error));
  rk_test_open_review(window);
  g_assert_nonnull(rk_test_find_label(window, "Roll: 4 and 5"));
  activate(window, "try-again");
  play(window, "roll");
  rk_test_wait_for_label(window, "Not this time. Better: Pass");
  g_assert_nonnull(rk_test_find_label(window, "28 rolls in 36 fail. A pass gives that risk"));
  g_assert_null(rk_test_find_label(window, "4 and 5"));
  gtk_window_destroy(GTK_WINDOW(window));
}

static void make_some_move(RkWindow *window, RkRng *rng) {
  while (!rk_session_is_reviewing(rk_window_get_session(window))) {
    const RkMove move = on_show(window)->game->random_move(on_show(window)->state, rng);
    rk_assert_refusal(rk_session_play(rk_window_get_session(window), &move), RK_OK);
  }
  while (!rk_practice_get_state(rk_window_get_practice(window)).is_judged)
    g_main_context_iteration(NULL, TRUE);
  rk_test_settle(window);
}

static void test_round_leaves_games_alone(void) {
  RkWindow *window = win_high_low();
  rk_test_open_review(window);
  rk_window_show_record(window, rk_test_start("big-numbers", "", 4));
  play(window, "roll");
  const guint64 id = on_show(window)->id;
  const int logged = count_logged();

  RkRng rng = {1};
  start_round(window, "practice");
  g_assert_cmpstr(on_show(window)->game->id, ==, "high-low");
  for (int i = 0; i < RK_ROUND_SIZE; i++) {
    g_assert_false(is_enabled(window, "new-game") || is_enabled(window, "coach") ||
                   is_enabled(window, "next-position"));
    make_some_move(window, &rng);
    g_assert_false(is_enabled(window, "undo") || is_enabled(window, "play-from-here"));
    g_assert_true(is_enabled(window, "another-round") == (i == RK_ROUND_SIZE - 1));
    if (i < RK_ROUND_SIZE - 1)
      activate(window, "next-position");
  }
  g_assert_nonnull(rk_test_find_label(window, "You solved"));
  activate(window, "finish-round");
  g_assert_cmpuint(on_show(window)->id, ==, id);
  g_assert_cmpint(on_show(window)->n_played, ==, 1);
  g_assert_false(on_show(window)->assisted);
  g_assert_cmpint(count_logged(), ==, logged);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_only_the_first_try_without_help_counts(void) {
  RkWindow *window = win_high_low();
  rk_test_open_review(window);
  start_round(window, "practice");
  g_assert_cmpint(on_show(window)->n_position, ==, 2);
  activate(window, "hint");
  play(window, "guess 65");
  rk_test_wait_for_label(window, "Right, with help.");
  activate(window, "try-again");
  play(window, "guess 65");
  rk_test_wait_for_label(window, "Right!");
  g_assert_nonnull(rk_test_find_label(window, "It comes back in the next round."));

  activate(window, "close-practice");
  start_round(window, "practice");
  play(window, "guess 65");
  rk_test_wait_for_label(window, "It comes back in 1 day.");
  const int count = rk_kept_deck()->count;
  activate(window, "forget-position");
  g_assert_cmpint(rk_kept_deck()->count, ==, count - 1);
  g_assert_false(is_enabled(window, "forget-position"));
  gtk_window_destroy(GTK_WINDOW(window));
}

static void test_every_board_can_be_practised_on(void) {
  RkWindow *window = rk_test_open_window(NULL);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if ((*mode)->game == NULL || (*mode)->game->pitfalls == NULL)
      continue;
    RkRng rng = {2};
    rk_test_show_game(window, *mode, RK_MAX_MOVES);
    rk_test_open_review(window);
    activate(window, "try-again");
    g_assert_true(rk_window_get_mode(window) == *mode);
    make_some_move(window, &rng);
    activate(window, "back-to-review");
    g_assert_true(rk_session_is_reviewing(rk_window_get_session(window)));
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

static GtkWindow *open_today(RkWindow *window) {
  activate(window, "today");
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWindow) dialog =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
  rk_test_wait_for_label(dialog, "Odd Coin");
  return dialog;
}

static void click(GtkWindow *dialog, const char *label) {
  g_signal_emit_by_name(
      gtk_widget_get_ancestor(rk_test_wait_for_label(dialog, label), GTK_TYPE_BUTTON), "clicked");
}

static void test_date_changes_under_an_open_window(void) {
  RkWindow *window = rk_test_open_window(NULL);
  click(open_today(window), "Code Puzzles");
  rk_test_wait_for_label(window, "Today’s game: Monday, 1 March 2027");
  GtkWindow *dialog = open_today(window);
  g_assert_nonnull(rk_test_find_label(dialog, "Continue"));

  /* As after a night's sleep. */
  rk_test_set_clock(20270302, 7, 0);
  g_object_notify(G_OBJECT(window), "is-active");
  g_object_notify(G_OBJECT(dialog), "is-active");
  rk_test_wait_for_label(window, "Another day’s game: Monday, 1 March 2027");
  g_assert_nonnull(rk_test_find_label(dialog, "Tuesday, 2 March 2027"));
  g_assert_null(rk_test_find_label(dialog, "Continue"));
  click(dialog, "Code Puzzles");
  g_assert_cmpint(on_show(window)->daily, ==, 20270302);
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_random_set_seed(1); /* for the fresh positions */
  rk_test_add_alone("/review/opens-on-what-mattered", test_review_opens_on_what_mattered);
  rk_test_add_alone("/review/leaves-a-player", test_review_leaves_a_player_who_has_stepped);
  rk_test_add_alone("/review/plain-figures-add-up", test_plain_figures_add_up);
  rk_test_add_alone("/practice/roll-without-its-dice", test_roll_is_judged_without_its_dice);
  rk_test_add_alone("/practice/round-leaves-games-alone", test_round_leaves_games_alone);
  rk_test_add_alone("/practice/first-try-counts", test_only_the_first_try_without_help_counts);
  rk_test_add_alone("/practice/every-board", test_every_board_can_be_practised_on);
  rk_test_add_alone("/today/date-changes", test_date_changes_under_an_open_window);
  return rk_test_run_in_app();
}
