/* Weigh's view and session, in the test's own process. */
#include "app/common/play/game-view.h"
#include "app/games/balance/modes.h"
#include "model/balance/refusals.h"
#include "model/balance/weigh.h"
#include "support/in-app.h"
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

/* Where the entry that shows `text` begins, or -1. */
static double place_of(GtkWidget *view, const char *text) {
  GQueue waiting = G_QUEUE_INIT;
  double place = -1;
  for (GtkWidget *widget = view; widget != NULL; widget = g_queue_pop_head(&waiting)) {
    graphene_rect_t bounds;
    if (GTK_IS_ENTRY(widget) && g_str_equal(gtk_editable_get_text(GTK_EDITABLE(widget)), text) &&
        gtk_widget_compute_bounds(widget, view, &bounds))
      place = (double)bounds.origin.x;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_queue_push_tail(&waiting, child);
  }
  return place;
}

static void test_the_scale_does_not_mirror(void) {
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  rk_session_new_game(rk_test_session(&rk_weigh_mode), NULL);
  RkGameView *view = rk_game_view_new(&rk_weigh_mode, rk_test_session(&rk_weigh_mode), NULL);
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 1000, NULL);
  gtk_window_present(window);
  while (rk_board_get_canvas(rk_game_view_get_board(view)) == NULL)
    g_main_context_iteration(NULL, TRUE);

  /* The fields have changed sides with the status line, but not with one another. */
  const double left = place_of(GTK_WIDGET(view), "30");
  g_assert_true(left >= 0 && left < 200);
  g_assert_cmpfloat(left, <, place_of(GTK_WIDGET(view), "100"));
  g_assert_cmpfloat(place_of(GTK_WIDGET(view), "100"), <, place_of(GTK_WIDGET(view), "50"));
  gtk_window_destroy(window);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/weigh/a-burst-is-one-move", test_a_burst_is_one_move);
  g_test_add_func("/weigh/does-not-mirror", test_the_scale_does_not_mirror);
  return rk_test_run_in_app();
}
