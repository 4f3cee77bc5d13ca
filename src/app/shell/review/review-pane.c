#include "app/shell/review/review-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"
#include "app/common/system/work.h"
#include "app/common/widgets/widgets.h"
#include "app/shell/review/review-words.h"
#include "draw/label.h"
#include "draw/line-chart.h"

#define GRAPH_HEIGHT 110

struct _RkReviewPane {
  AdwBin parent_instance;
  RkGameView *view;
  RkSession *session;
  GCancellable *cancellable;
  RkReview *review; /* NULL while it is being worked out */
  RkLineChart graph;
  GtkWidget *figure; /* that shows it, and takes clicks */
  RkPanel *current;
  RkPanel *summary;
};

G_DEFINE_FINAL_TYPE(RkReviewPane, rk_review_pane, ADW_TYPE_BIN)

static guint chosen_signal;

/* The graph has a point before each step and one at the end, thinned out if they are too many. */
static int step_at(RkReviewPane *self, int point) {
  return (int)((gint64)point * self->review->n_steps / (self->graph.n_points - 1));
}

static int move_at(RkReviewPane *self, int point) {
  const int step = step_at(self, point);
  return step < self->review->n_steps ? self->review->steps[step].move : G_MAXINT;
}

static void plot(RkReviewPane *self) {
  const RkReview *review = self->review;
  const RkVerdict last = review->steps[review->n_steps - 1].verdict;
  RkLineChart *graph = &self->graph;
  graph->n_points = MIN(review->n_steps + 1, RK_MAX_POINTS);
  graph->low = HUGE_VAL;
  for (int point = 0; point < graph->n_points; point++) {
    const gboolean is_end = point + 1 == graph->n_points;
    const RkStep *step = &review->steps[is_end ? review->n_steps - 1 : step_at(self, point)];
    graph->values[point] = is_end ? last.after : step->verdict.best;
    graph->crossed[point] =
        !is_end && step->grade == RK_GRADE_MISTAKE && !step->verdict.by_computer;
    graph->low = fmin(graph->low, graph->values[point]);
    graph->high = fmax(graph->high, graph->values[point]);
  }
  const gboolean is_chance = last.measure == RK_MEASURE_WIN_CHANCE;
  graph->low = is_chance ? 0 : floor(graph->low);
  graph->high =
      is_chance ? MAX(ceil(graph->high * 10), 1) / 10 : fmax(ceil(graph->high), graph->low + 1);
  g_autofree char *low = is_chance ? rk_format_percent(0, 0) : rk_format_points(graph->low, 0);
  g_autofree char *high =
      is_chance ? rk_format_percent(graph->high, 0) : rk_format_points(graph->high, 0);
  RK_LABEL_COPY(graph->low_label, low);
  RK_LABEL_COPY(graph->high_label, high);
}

static void on_graph_clicked(GtkEventController *click, int n_presses, double x, double y,
                             RkReviewPane *self) {
  const int width = gtk_widget_get_width(gtk_event_controller_get_widget(click));
  rk_session_review(self->session, move_at(self, rk_line_chart_point_at(&self->graph, width, x)));
}

static void add_graph(RkReviewPane *self, int n_played) {
  self->graph.cursor = 0;
  while (move_at(self, self->graph.cursor) < n_played)
    self->graph.cursor++;
  rk_panel_add_heading(self->current, rk_measure_title(self->review->steps[0].verdict.measure));
  GtkWidget *figure = rk_panel_add_figure(
      self->current,
      &(RkFigureSpec){rk_paint_line_chart, &self->graph, sizeof self->graph, GRAPH_HEIGHT,
                      _("Graph of the game, with a cross at each mistake")});
  if (figure == self->figure)
    return;
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect(click, "released", G_CALLBACK(on_graph_clicked), self);
  gtk_widget_add_controller(figure, GTK_EVENT_CONTROLLER(click));
  self->figure = figure;
}

static void update(RkReviewPane *self) {
  if (!rk_session_is_reviewing(self->session))
    return;
  const RkMode *mode = rk_game_view_get_mode(self->view);
  const RkRecord *position = rk_session_get_record(self->session);
  const int n_moves = rk_session_get_game(self->session)->n_played;
  const RkStep *step =
      self->review != NULL ? rk_review_find(self->review, position->n_played) : NULL;

  g_autofree char *status = rk_review_narrate(mode, position, n_moves, step);
  rk_game_view_narrate(self->view, status);
  rk_panel_begin(self->current);
  if (self->review == NULL)
    rk_panel_add_text(self->current, _("Weighing up each move…"));
  else if (self->review->n_steps == 0)
    rk_panel_add_text(self->current, _("This game had no moves to judge."));
  else
    add_graph(self, position->n_played);
  if (step != NULL)
    rk_review_add_step(self->current, mode, position, step);
  rk_panel_end(self->current);
}

typedef struct {
  RkRecord *record;
  RkReview *review;
} Judging;

static void free_judging(gpointer data) {
  Judging *judging = data;
  rk_record_free(judging->record);
  rk_review_free(judging->review);
  g_free(judging);
}

static void judge(RkWork *work, gpointer job) {
  Judging *judging = job;
  judging->review = rk_review_new(judging->record, &(RkCancel){rk_work_is_cancelled, work});
}

static void on_judged(gpointer owner, gpointer job) {
  RkReviewPane *self = owner;
  Judging *judging = job;
  self->review = g_steal_pointer(&judging->review);
  if (self->review->n_steps > 0)
    plot(self);
  rk_panel_begin(self->summary);
  rk_review_add_summary(self->summary, rk_game_view_get_mode(self->view), judging->record,
                        self->review);
  rk_panel_end(self->summary);
  update(self);
}

static void on_decision_chosen(RkReviewPane *self, int token) {
  rk_session_review(self->session, token - 1);
  g_signal_emit(self, chosen_signal, 0);
}

RkPanel *rk_review_pane_get_panel(RkReviewPane *self) {
  return self->current;
}

RkReviewPane *rk_review_pane_new(RkGameView *view) {
  static const RkWorkType judging_work = {judge, .done = on_judged, .free_job = free_judging};
  RkReviewPane *self = g_object_new(RK_TYPE_REVIEW_PANE, "vexpand", TRUE, NULL);
  self->view = view;
  self->session = rk_game_view_get_session(view);
  g_signal_connect_object(self->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);

  Judging *judging = g_new0(Judging, 1);
  judging->record = rk_record_copy(rk_session_get_game(self->session));
  rk_work_start(&judging_work, self, judging, self->cancellable);
  return self;
}

static void rk_review_pane_dispose(GObject *object) {
  RkReviewPane *self = RK_REVIEW_PANE(object);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->review, rk_review_free);
  G_OBJECT_CLASS(rk_review_pane_parent_class)->dispose(object);
}

static void rk_review_pane_class_init(RkReviewPaneClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_review_pane_dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
  chosen_signal = g_signal_new("chosen", RK_TYPE_REVIEW_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void rk_review_pane_init(RkReviewPane *self) {
  self->cancellable = g_cancellable_new();
  self->current = rk_panel_new();
  self->summary = rk_panel_new();
  g_signal_connect_swapped(self->summary, "chosen", G_CALLBACK(on_decision_chosen), self);

  GtkWidget *panels = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(panels), GTK_WIDGET(self->current));
  gtk_box_append(GTK_BOX(panels), GTK_WIDGET(self->summary));
  adw_bin_set_child(ADW_BIN(self), rk_scroller_new(panels));
}
