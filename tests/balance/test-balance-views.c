/* The views of High-Low and Weigh, in the test's own process. */
#include "app/common/play/game-view.h"
#include "app/common/system/settings.h"
#include "app/games/balance/high-low-words.h"
#include "app/games/balance/modes.h"
#include "model/balance/refusals.h"
#include "model/balance/weigh.h"
#include "support/in-app.h"
#include "support/play.h"
#include "support/refusals.h"

static RkRefusal edit(RkSession *session, int left, gconstpointer source) {
  const RkScale scale = rk_scale_of_wholes(left, 0, 100);
  const RkMove move = rk_weigh_move(&scale);
  return rk_session_edit(session, &move, source);
}

static int left_of(RkSession *session) {
  const RkScale *scale = rk_session_get_record(session)->state;
  return (int)(scale->parts[RK_SCALE_LEFT] / RK_DECIMAL_ONE);
}

static void test_a_burst_is_one_move(void) {
  static const char sources[2];
  RkSession *session = rk_test_session(&rk_weigh_mode);
  edit(session, 1, &sources[0]);
  edit(session, 12, &sources[0]);
  rk_assert_refusal(edit(session, -1, &sources[0]), &rk_refused_negative_weight);
  g_assert_cmpint(left_of(session), ==, 12);
  edit(session, 7, &sources[1]);
  rk_session_undo(session);
  edit(session, 8, &sources[1]);
  rk_session_undo(session);
  g_assert_cmpint(left_of(session), ==, 12);
  rk_session_undo(session);
  g_assert_cmpint(left_of(session), ==, 30);
}

/* Where the entry or the label that begins with `text` is, or -1. */
static double place_of(GtkWidget *view, const char *text) {
  GQueue waiting = G_QUEUE_INIT;
  double place = -1;
  for (GtkWidget *widget = view; widget != NULL; widget = g_queue_pop_head(&waiting)) {
    graphene_rect_t bounds;
    const char *shown = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : "";
    if (GTK_IS_ENTRY(widget))
      shown = gtk_editable_get_text(GTK_EDITABLE(widget));
    if (g_str_has_prefix(shown, text) && gtk_widget_compute_bounds(widget, view, &bounds))
      place = (double)bounds.origin.x;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_queue_push_tail(&waiting, child);
  }
  return place;
}

static GtkWindow *show_in_window(RkGameView *view) {
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 1000, NULL);
  gtk_window_present(window);
  while (rk_board_get_canvas(rk_game_view_get_board(view)) == NULL)
    g_main_context_iteration(NULL, TRUE);
  return window;
}

/* A new line is Enter. */
static void type(RkGameView *view, const char *keys) {
  for (; *keys != '\0'; keys++)
    rk_game_view_handle_key(view, *keys == '\n' ? &(RkKey){GDK_KEY_Return, RK_NO_DIGIT}
                                                : &(RkKey){(guint)*keys, *keys - '0'});
}

static void assert_says(RkGameView *view, const char *text) {
  g_assert_cmpfloat(place_of(GTK_WIDGET(view), text), >=, 0);
}

static void test_the_result_waits_for_the_beam(void) {
  g_settings_set_boolean(rk_settings(), "animations", TRUE);
  RkSession *session = rk_test_session(&rk_high_low_mode);
  rk_session_replace(session, rk_test_start("high-low", "", 1));
  RkGameView *view = rk_game_view_new(&rk_high_low_mode, session, NULL);
  GtkWindow *window = show_in_window(view);
  type(view, "25\n");
  assert_says(view, "Weighing 25");
  type(view, "6");
  assert_says(view, "25 is too light");
  type(view, "0\n\n");
  assert_says(view, "60 is too heavy");

  type(view, "55\n");
  RkSpotState pan = {0};
  RK_GAME_VIEW_GET_CLASS(view)->board->describe(view, RK_HIGH_LOW_SPOT_SECRET, &pan);
  g_assert_cmpstr(pan.name, ==, "Right pan: the hidden weight");
  g_free(pan.name);
  assert_says(view, "Weighing 55");
  rk_game_view_hint(view);
  assert_says(view, "Balanced!");
  g_assert_false(rk_session_get_game(session)->assisted);
  gtk_window_destroy(window);
  g_settings_reset(rk_settings(), "animations");
}

static void test_lessons_and_explanations(void) {
  static const struct {
    const char *rules, *moves;
    int next;
    const char *lesson, *explanation;
  } cases[] = {
      {"level=easy", "guess 25", 56, "6 marks on the dial: you are off by 30 to 35.",
       "A good reading of the dial, which left 55–60."},
      {"level=medium", "guess 54", 90, "Under half a mark: you are off by 1 or 2.",
       "This does not fit the dial, which left only 55–56."},
      {"level=hard", "guess 25", 62, "A mark on the dial is about 5, and more further out.",
       "This halves the gold stretch, but the dial left only 55–60."},
      {"level=covered", "guess 50", 60, "No dial: guess the middle of the gold stretch.",
       "Off the middle: it can leave 39 numbers, too many to be sure of a win."},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = rk_test_start("high-low", cases[i].rules, 1);
    rk_test_play(record, cases[i].moves);
    const RkWeighings *seen = &((const RkHighLow *)record->state)->seen;
    g_autofree char *lesson = rk_high_low_lesson(seen);
    g_autofree char *explanation = rk_high_low_explain(seen, cases[i].next);
    g_assert_cmpstr(lesson, ==, cases[i].lesson);
    g_assert_cmpstr(explanation, ==, cases[i].explanation);
  }
}

static void test_the_scale_does_not_mirror(void) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  rk_session_new_game(rk_test_session(&rk_weigh_mode), NULL);
  RkGameView *view = rk_game_view_new(&rk_weigh_mode, rk_test_session(&rk_weigh_mode), NULL);
  GtkWindow *window = show_in_window(view);

  /* The fields have changed sides with the status line, but not with one another. */
  const double left = place_of(GTK_WIDGET(view), "30");
  g_assert_true(left >= 0 && left < 200);
  g_assert_cmpfloat(left, <, place_of(GTK_WIDGET(view), "100"));
  g_assert_cmpfloat(place_of(GTK_WIDGET(view), "100"), <, place_of(GTK_WIDGET(view), "50"));
  gtk_window_destroy(window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/high-low/suspense", test_the_result_waits_for_the_beam);
  g_test_add_func("/high-low/words", test_lessons_and_explanations);
  g_test_add_func("/weigh/a-burst-is-one-move", test_a_burst_is_one_move);
  g_test_add_func("/weigh/does-not-mirror", test_the_scale_does_not_mirror);
  return rk_test_run_in_app();
}
