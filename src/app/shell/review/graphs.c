#include "app/shell/review/graphs.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"
#include "draw/label.h"
#include "draw/line-chart.h"

#define GRAPH_HEIGHT 90
#define CLICK_KEY "rk-graph-click"

typedef struct {
  RkLineChart chart;
  int moves[RK_MAX_POINTS]; /* how many are played at each point */
  GtkWidget *figure;        /* that shows it, or NULL */
} Graph;

struct _RkReviewGraphs {
  GObject parent_instance;
  RkSession *session;
  Graph graphs[RK_MAX_PARTS];
};

G_DEFINE_FINAL_TYPE(RkReviewGraphs, rk_review_graphs, G_TYPE_OBJECT)

static void label_axis(RkLineChart *chart, gboolean is_chance) {
  chart->low = is_chance ? 0 : floor(chart->low);
  chart->high =
      is_chance ? MAX(ceil(chart->high * 10), 1) / 10 : fmax(ceil(chart->high), chart->low + 1);
  g_autofree char *low = is_chance ? rk_format_percent(0, 0) : rk_format_points(chart->low, 0);
  g_autofree char *high =
      is_chance ? rk_format_percent(chart->high, 0) : rk_format_points(chart->high, 0);
  RK_LABEL_COPY(chart->low_label, low);
  RK_LABEL_COPY(chart->high_label, high);
}

/* A graph has a point before each step and one at the end, thinned out if they are too many. */
static void plot(Graph *graph, const RkReview *part) {
  const RkStep *last = &part->steps[part->n_steps - 1];
  const gboolean is_chance = last->verdict.measure == RK_MEASURE_WIN_CHANCE;
  /* A verdict has the first side's chance, and the graph is the person's. */
  const gboolean is_turned = is_chance && part->players[RK_SIDE_PLAYER].is_computer;
  RkLineChart *chart = &graph->chart;
  *chart = (RkLineChart){.n_points = MIN(part->n_steps + 1, RK_MAX_POINTS), .low = HUGE_VAL};
  for (int point = 0; point < chart->n_points; point++) {
    const gboolean is_end = point + 1 == chart->n_points;
    const RkStep *step =
        is_end ? last : &part->steps[(gint64)point * part->n_steps / (chart->n_points - 1)];
    const double value = is_end ? step->verdict.after : step->verdict.best;
    graph->moves[point] = step->move + is_end;
    chart->values[point] = is_turned ? 1 - value : value;
    chart->crossed[point] =
        !is_end && step->grade == RK_GRADE_MISTAKE && !step->verdict.by_computer;
    chart->low = fmin(chart->low, chart->values[point]);
    chart->high = fmax(chart->high, chart->values[point]);
  }
  label_axis(chart, is_chance);
}

static void on_clicked(GtkEventController *click, int n_presses, double x, double y,
                       RkReviewGraphs *self) {
  GtkWidget *figure = gtk_event_controller_get_widget(click);
  for (const Graph *graph = self->graphs; graph < self->graphs + RK_MAX_PARTS; graph++) {
    if (graph->figure != figure)
      continue;
    const int point = rk_line_chart_point_at(&graph->chart, gtk_widget_get_width(figure), x);
    rk_session_review(self->session, graph->moves[point]);
    return;
  }
}

static int point_of(const Graph *graph, int n_played) {
  int point = 0;
  while (point + 1 < graph->chart.n_points && graph->moves[point] < n_played)
    point++;
  return point;
}

static void add_graph(RkReviewGraphs *self, RkPanel *panel, Graph *graph, const char *title) {
  rk_panel_add_heading(panel, title);
  graph->figure = rk_panel_add_figure(
      panel, &(RkFigureSpec){rk_paint_line_chart, &graph->chart, sizeof graph->chart, GRAPH_HEIGHT,
                             _("Graph of the game, with a cross at each mistake")});
  if (g_object_get_data(G_OBJECT(graph->figure), CLICK_KEY) != NULL)
    return;
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_object(click, "released", G_CALLBACK(on_clicked), self, 0);
  gtk_widget_add_controller(graph->figure, GTK_EVENT_CONTROLLER(click));
  g_object_set_data(G_OBJECT(graph->figure), CLICK_KEY, click);
}

/* The cursor is in the last part that has begun. */
static int part_on_show(const RkReview *review, int n_played) {
  int part = review->steps[0].verdict.part;
  for (int i = 0; i < review->n_steps && review->steps[i].move <= n_played; i++)
    part = review->steps[i].verdict.part;
  return part;
}

void rk_review_graphs_add(RkReviewGraphs *self, RkPanel *panel, const RkReview *review,
                          RkGraphChoice choice) {
  const int n_played = rk_session_get_record(self->session)->n_played;
  for (int i = 0; i < RK_MAX_PARTS && review->n_steps > 0; i++) {
    const gboolean is_on_show = part_on_show(review, n_played) == i;
    const RkReview part = rk_review_part(review, i);
    const char *title = rk_session_get_mode(self->session)->part_titles[i];
    Graph *graph = &self->graphs[i];
    if (part.n_steps == 0 || is_on_show != (choice == RK_GRAPH_ON_SHOW))
      continue;
    plot(graph, &part);
    graph->chart.cursor = is_on_show ? point_of(graph, n_played) : RK_NO_POINT;
    add_graph(self, panel, graph,
              title != NULL ? _(title) : rk_measure_title(part.steps[0].verdict.measure));
  }
}

RkReviewGraphs *rk_review_graphs_new(RkSession *session) {
  RkReviewGraphs *self = g_object_new(RK_TYPE_REVIEW_GRAPHS, NULL);
  self->session = session;
  return self;
}

static void rk_review_graphs_class_init(RkReviewGraphsClass *klass) {
}

static void rk_review_graphs_init(RkReviewGraphs *self) {
}
