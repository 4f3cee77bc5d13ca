#include "app/shell/review/review-pane.h"

#include <glib/gi18n.h>

#include "app/common/storage/kept-deck.h"
#include "app/common/system/clock.h"
#include "app/common/widgets/widgets.h"
#include "app/shell/review/figure-words.h"
#include "app/shell/review/graphs.h"
#include "app/shell/review/judging.h"
#include "app/shell/review/review-words.h"

struct _RkReviewPane {
  AdwBin parent_instance;
  RkGameView *view;
  RkSession *session;
  RkJudging *judging;
  RkReviewGraphs *graphs;
  int led_to; /* the position to which the pane has led; -1 once the player has gone elsewhere */
  RkPanel *current;
  RkPanel *summary;
};

G_DEFINE_FINAL_TYPE(RkReviewPane, rk_review_pane, ADW_TYPE_BIN)

static guint chosen_signal;
static guint judged_signal;

static const RkStep *step_on_show(RkReviewPane *self) {
  return rk_review_find(rk_judging_get_review(self->judging),
                        rk_session_get_record(self->session)->n_played);
}

gboolean rk_review_pane_can_try_again(RkReviewPane *self) {
  const RkStep *step = step_on_show(self);
  return step != NULL && rk_trial_suits(rk_session_get_game(self->session), step);
}

static void add_verdict(RkReviewPane *self) {
  const gboolean is_done = rk_judging_is_done(self->judging);
  g_autofree char *verdict = rk_review_sum_up(rk_session_get_game(self->session),
                                              rk_judging_get_review(self->judging), is_done);
  rk_panel_set_headline(self->current, verdict);
  rk_panel_add_row(self->current,
                   &(RkPanelRow){verdict, .has_bar = !is_done,
                                 .fraction = rk_judging_get_progress(self->judging)});
}

static void update(RkReviewPane *self) {
  if (!rk_session_is_reviewing(self->session))
    return;
  const RkMode *mode = rk_game_view_get_mode(self->view);
  const RkRecord *position = rk_session_get_record(self->session);
  const RkReview *review = rk_judging_get_review(self->judging);
  const RkStep *step = step_on_show(self);
  if (position->n_played != self->led_to)
    self->led_to = -1;

  g_autofree char *status =
      rk_review_narrate(mode, position, rk_session_get_game(self->session)->n_played, step);
  rk_game_view_narrate(self->view, status);
  rk_panel_begin(self->current);
  add_verdict(self);
  rk_review_graphs_add(self->graphs, self->current, review, RK_GRAPH_ON_SHOW);
  if (step != NULL) {
    rk_review_add_step_heading(self->current, mode, position, step,
                               step == rk_review_key_decision(review));
    rk_review_add_step(self->current, mode, position, step);
    if (rk_review_pane_can_try_again(self))
      rk_panel_add_button(self->current, _("Try Again"), "win.try-again",
                          step->grade == RK_GRADE_MISTAKE);
    rk_review_add_reason(self->current, mode, position, step);
  }
  rk_review_graphs_add(self->graphs, self->current, review, RK_GRAPHS_OF_OTHER_PARTS);
  rk_panel_end(self->current);
}

static void fill(RkReviewPane *self) {
  rk_panel_begin(self->summary);
  if (rk_judging_is_done(self->judging))
    rk_review_add_summary(self->summary, rk_game_view_get_mode(self->view),
                          rk_session_get_game(self->session), rk_judging_get_review(self->judging));
  rk_panel_end(self->summary);
  update(self);
}

static void on_judged(RkReviewPane *self) {
  const RkMistakes *mistakes = rk_judging_get_mistakes(self->judging);
  if (mistakes->count > 0 && rk_session_is_saved(self->session) &&
      rk_deck_add_mistakes(rk_kept_deck(), mistakes, rk_today()) > 0)
    rk_kept_deck_save();

  const RkStep *key = rk_review_key_decision(rk_judging_get_review(self->judging));
  if (key != NULL && self->led_to >= 0 && self->led_to != key->move) {
    self->led_to = key->move;
    rk_session_review(self->session, key->move);
  }
  fill(self);
  g_signal_emit(self, judged_signal, 0);
}

static void on_decision_chosen(RkReviewPane *self, int token) {
  rk_session_review(self->session, token - 1);
  g_signal_emit(self, chosen_signal, 0);
}

static void on_decimals_toggled(GtkCheckButton *button, RkReviewPane *self) {
  rk_choose_figures(gtk_check_button_get_active(button) ? RK_FIGURES_EXACT : RK_FIGURES_PLAIN);
  fill(self);
}

RkPanel *rk_review_pane_get_panel(RkReviewPane *self) {
  return self->current;
}

RkReviewPane *rk_review_pane_new(RkGameView *view) {
  RkReviewPane *self = g_object_new(RK_TYPE_REVIEW_PANE, "vexpand", TRUE, NULL);
  self->view = view;
  self->session = rk_game_view_get_session(view);
  const RkRecord *game = rk_session_get_game(self->session);
  self->judging = rk_judging_new(game);
  self->graphs = rk_review_graphs_new(self->session);
  self->led_to = rk_review_stop_from(game, 0);
  g_signal_connect_object(self->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->judging, "changed", G_CALLBACK(on_judged), self, G_CONNECT_SWAPPED);
  update(self);
  return self;
}

static void rk_review_pane_dispose(GObject *object) {
  RkReviewPane *self = RK_REVIEW_PANE(object);
  g_clear_object(&self->judging);
  g_clear_object(&self->graphs);
  G_OBJECT_CLASS(rk_review_pane_parent_class)->dispose(object);
}

static guint new_signal(const char *name) {
  return g_signal_new(name, RK_TYPE_REVIEW_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 0);
}

static void rk_review_pane_class_init(RkReviewPaneClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_review_pane_dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  chosen_signal = new_signal("chosen");
  judged_signal = new_signal("judged");
}

static void rk_review_pane_init(RkReviewPane *self) {
  self->current = rk_panel_new();
  self->summary = rk_panel_new();
  g_signal_connect_swapped(self->summary, "chosen", G_CALLBACK(on_decision_chosen), self);
  GtkWidget *panels = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(panels), GTK_WIDGET(self->current));
  gtk_box_append(GTK_BOX(panels), GTK_WIDGET(self->summary));
  GtkWidget *scroller = rk_scroller_new(panels);
  gtk_widget_set_vexpand(scroller, TRUE);

  GtkWidget *decimals =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show Decimals"), "focus-on-click", FALSE,
                   "active", rk_chosen_figures() == RK_FIGURES_EXACT, NULL);
  gtk_widget_add_css_class(decimals, "pane-footer");
  g_signal_connect(decimals, "toggled", G_CALLBACK(on_decimals_toggled), self);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), scroller);
  gtk_box_append(GTK_BOX(column), decimals);
  adw_bin_set_child(ADW_BIN(self), column);
}
