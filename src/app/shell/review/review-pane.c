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

/* Each part of a game has one. */
typedef struct {
  RkReview part;
  int end; /* the number of moves after its last step */
  RkLineChart chart;
  GtkWidget *figure; /* that shows it, and takes clicks */
} Graph;

struct _RkReviewPane {
  AdwBin parent_instance;
  RkGameView *view;
  RkSession *session;
  GCancellable *cancellable;
  RkReview *review; /* NULL while it is being worked out */
  Graph graphs[RK_MAX_PARTS];
  RkPanel *current;
  RkPanel *summary;
};

G_DEFINE_FINAL_TYPE(RkReviewPane, rk_review_pane, ADW_TYPE_BIN)

static guint chosen_signal;

/* A graph has a point before each step and one at the end, thinned out if they are too many. */
static int step_at(const Graph *graph, int point) {
  return (int)((gint64)point * graph->part.n_steps / (graph->chart.n_points - 1));
}

static int move_at(const Graph *graph, int point) {
  const int step = step_at(graph, point);
  return step < graph->part.n_steps ? graph->part.steps[step].move : graph->end;
}

static void plot(Graph *graph) {
  const RkReview *review = &graph->part;
  const RkVerdict last = review->steps[review->n_steps - 1].verdict;
  const gboolean is_chance = last.measure == RK_MEASURE_WIN_CHANCE;
  /* A verdict has the first side's chance, and the graph is the person's. */
  const gboolean is_turned = is_chance && review->players[RK_SIDE_PLAYER].is_computer;
  RkLineChart *chart = &graph->chart;
  graph->end = review->steps[review->n_steps - 1].move + 1;
  chart->n_points = MIN(review->n_steps + 1, RK_MAX_POINTS);
  chart->low = HUGE_VAL;
  for (int point = 0; point < chart->n_points; point++) {
    const gboolean is_end = point + 1 == chart->n_points;
    const RkStep *step = &review->steps[is_end ? review->n_steps - 1 : step_at(graph, point)];
    const double value = is_end ? last.after : step->verdict.best;
    chart->values[point] = is_turned ? 1 - value : value;
    chart->crossed[point] =
        !is_end && step->grade == RK_GRADE_MISTAKE && !step->verdict.by_computer;
    chart->low = fmin(chart->low, chart->values[point]);
    chart->high = fmax(chart->high, chart->values[point]);
  }
  chart->low = is_chance ? 0 : floor(chart->low);
  chart->high =
      is_chance ? MAX(ceil(chart->high * 10), 1) / 10 : fmax(ceil(chart->high), chart->low + 1);
  g_autofree char *low = is_chance ? rk_format_percent(0, 0) : rk_format_points(chart->low, 0);
  g_autofree char *high =
      is_chance ? rk_format_percent(chart->high, 0) : rk_format_points(chart->high, 0);
  RK_LABEL_COPY(chart->low_label, low);
  RK_LABEL_COPY(chart->high_label, high);
}

static void on_graph_clicked(GtkEventController *click, int n_presses, double x, double y,
                             RkReviewPane *self) {
  GtkWidget *figure = gtk_event_controller_get_widget(click);
  for (int i = 0; i < RK_MAX_PARTS; i++) {
    const Graph *graph = &self->graphs[i];
    if (graph->figure == figure)
      rk_session_review(
          self->session,
          move_at(graph, rk_line_chart_point_at(&graph->chart, gtk_widget_get_width(figure), x)));
  }
}

/* The cursor is in the last part that has begun. */
static int cursor_in(RkReviewPane *self, int index, int n_played) {
  const Graph *graph = &self->graphs[index];
  const RkReview *next = index + 1 < RK_MAX_PARTS ? &self->graphs[index + 1].part : NULL;
  if ((index > 0 && n_played < graph->part.steps[0].move) ||
      (next != NULL && next->n_steps > 0 && n_played >= next->steps[0].move))
    return RK_NO_POINT;
  int cursor = 0;
  while (cursor + 1 < graph->chart.n_points && move_at(graph, cursor) < n_played)
    cursor++;
  return cursor;
}

static void add_graph(RkReviewPane *self, int index, int n_played) {
  Graph *graph = &self->graphs[index];
  const char *title = rk_game_view_get_mode(self->view)->part_titles[index];
  graph->chart.cursor = cursor_in(self, index, n_played);
  rk_panel_add_heading(self->current, title != NULL
                                          ? _(title)
                                          : rk_measure_title(graph->part.steps[0].verdict.measure));
  GtkWidget *figure = rk_panel_add_figure(
      self->current,
      &(RkFigureSpec){rk_paint_line_chart, &graph->chart, sizeof graph->chart, GRAPH_HEIGHT,
                      _("Graph of the game, with a cross at each mistake")});
  if (figure == graph->figure)
    return;
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect(click, "released", G_CALLBACK(on_graph_clicked), self);
  gtk_widget_add_controller(figure, GTK_EVENT_CONTROLLER(click));
  graph->figure = figure;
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
  for (int i = 0; i < RK_MAX_PARTS; i++)
    if (self->graphs[i].part.n_steps > 0)
      add_graph(self, i, position->n_played);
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
  for (int i = 0; i < RK_MAX_PARTS; i++) {
    self->graphs[i].part = rk_review_part(self->review, i);
    if (self->graphs[i].part.n_steps > 0)
      plot(&self->graphs[i]);
  }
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
