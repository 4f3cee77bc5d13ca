/* A mode with only the required fields, defined here and in no list, is played, saved, restored and
 * composed by the shared code. */
#include "app/common/play/chosen-rules.h"
#include "app/common/storage/store.h"
#include "app/shell/window.h"
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/race.h"
#include "support/refusals.h"

static void paint_step(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  cairo_paint(cr);
}

static void compose(const RkRecord *record, RkCanvas *canvas) {
  const RkRace *race = record->state;
  for (int step = 0; step < race->total; step++)
    rk_canvas_add(canvas, (RkRect){10 * step, 0, 8, 8}, paint_step, NULL, 0);
}

static const RkMode race_mode = {"race", RK_TAB_BALANCE, "Race", &rk_race_game, compose};

static RkRefusal step(RkSession *session, int length) {
  return rk_session_play(session, &(RkMove){.n_values = 1, .values = {length}});
}

static const RkRace *race_of(RkSession *session) {
  return rk_session_get_game(session)->state;
}

static gboolean do_nothing(const char *folder, gpointer data, GError **error) {
  return TRUE;
}

static RkSession *restart(void) {
  rk_test_forget_sessions();
  g_assert_true(rk_store_visit(RK_STORE_READ, do_nothing, NULL, NULL));
  return rk_test_session(&race_mode);
}

static void activate(RkWindow *window, const char *action) {
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), action));
  g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
  rk_test_settle(window);
}

static void test_plays_saves_and_restores(void) {
  RkSession *session = restart();
  rk_assert_refusal(rk_session_new_game(session, &(guint64){4}), RK_OK);
  rk_assert_refusal(step(session, 3), RK_OK);
  rk_assert_refusal(step(session, 2), RK_OK);
  g_assert_cmpstr(rk_test_reason(step(session, 4)), ==, "That step is too long.");
  rk_session_undo(session);

  session = restart();
  g_assert_cmpint(race_of(session)->goal, ==, 34);
  g_assert_cmpint(race_of(session)->total, ==, 3);
  rk_session_redo(session);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(400, 100);
  race_mode.compose(rk_session_get_game(session), canvas);
  g_assert_cmpuint(canvas->layers->len, ==, 5);
}

static void test_scratch_session_leaves_no_trace(void) {
  RkSession *saved = restart();
  rk_session_new_game(saved, NULL);
  step(saved, 1);
  g_autoptr(RkSession) scratch =
      rk_session_new_scratch(&race_mode, rk_record_copy(rk_session_get_game(saved)));
  while (step(scratch, 1) == RK_OK)
    continue;
  g_assert_true(rk_record_is_over(rk_session_get_game(scratch)));
  g_assert_cmpint(race_of(restart())->total, ==, 1);
}

static void test_rule_needs_no_settings_key(void) {
  RkSession *session = restart();
  rk_choose_value("race", &rk_race_game.rules[0], 2);
  rk_session_new_game(session, NULL);
  g_assert_cmpint(race_of(session)->total, ==, 2);
  g_autofree char *words = rk_mode_describe_rules(&race_mode, rk_chosen_rules(&race_mode).values);
  g_assert_cmpstr(words, ==, "2 steps ahead");
  rk_choose_value("race", &rk_race_game.rules[0], 0);
}

static void test_runs_in_the_window(void) {
  RkWindow *window = rk_test_open_window(NULL);
  rk_window_show_mode(window, &race_mode);
  RkSession *session = rk_window_get_session(window);
  activate(window, "new-game");
  while (step(session, 1) == RK_OK)
    continue;
  rk_test_settle(window);
  const RkCanvas *shown = rk_board_get_canvas(rk_game_view_get_board(rk_window_get_view(window)));
  g_assert_cmpuint(shown->layers->len, ==, (guint)race_of(session)->goal);

  activate(window, "copy-result");
  activate(window, "review");
  rk_session_review(session, 2);
  activate(window, "play-from-here");
  g_assert_cmpint(race_of(session)->total, ==, 2);
  g_assert_true(rk_record_is_set_up(rk_session_get_game(session)));
  activate(window, "undo");
  g_assert_true(rk_record_is_over(rk_session_get_game(session)));
  for (const char *const *dialog =
           (const char *const[]){"statistics", "help", "shortcuts", "codes", NULL};
       *dialog != NULL; dialog++)
    activate(window, *dialog);
  gtk_window_destroy(GTK_WINDOW(window));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/minimal-mode/plays-saves-and-restores", test_plays_saves_and_restores);
  g_test_add_func("/minimal-mode/scratch-session-leaves-no-trace",
                  test_scratch_session_leaves_no_trace);
  g_test_add_func("/minimal-mode/rule-needs-no-settings-key", test_rule_needs_no_settings_key);
  g_test_add_func("/minimal-mode/runs-in-the-window", test_runs_in_the_window);
  return rk_test_run_in_app();
}
