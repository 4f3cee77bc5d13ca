#include "draw/line-chart.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define AXIS_WIDTH 44.0
#define MARGIN 8.0

static RkRect plot_area(double width, double height) {
  return (RkRect){AXIS_WIDTH, MARGIN, width - AXIS_WIDTH - MARGIN, height - 2 * MARGIN};
}

static double x_of(const RkLineChart *chart, RkRect plot, int point) {
  return plot.x + plot.width * (chart->n_points > 1 ? point / (chart->n_points - 1.0) : 0.5);
}

static double y_of(const RkLineChart *chart, RkRect plot, int point) {
  return plot.y + plot.height * (1 - rk_phase(chart->values[point], chart->low, chart->high));
}

int rk_line_chart_point_at(const RkLineChart *chart, double width, double x) {
  const RkRect plot = plot_area(width, 0);
  return (int)lround(rk_phase(x, plot.x, plot.x + plot.width) * MAX(chart->n_points - 1, 0));
}

static void paint_axis(cairo_t *cr, const RkPalette *palette, const RkLineChart *chart,
                       RkRect plot) {
  const RkLabelStyle style = {12, palette->dim_text, .align = RK_ALIGN_RIGHT};
  for (int half = 0; half <= 2; half++)
    cairo_rectangle(cr, plot.x, floor(plot.y + plot.height * half / 2), plot.width, 1);
  rk_fill(cr, palette->track);
  rk_paint_label(cr, palette, chart->high_label, (RkRect){0, 0, AXIS_WIDTH - 8, 2 * MARGIN}, style);
  rk_paint_label(cr, palette, chart->low_label,
                 (RkRect){0, plot.height, AXIS_WIDTH - 8, 2 * MARGIN}, style);
}

static void trace(cairo_t *cr, const RkLineChart *chart, RkRect plot) {
  for (int i = 0; i < chart->n_points; i++)
    cairo_line_to(cr, x_of(chart, plot, i), y_of(chart, plot, i));
}

static void paint_cross(cairo_t *cr, const RkPalette *palette, double x, double y) {
  rk_path_circle(cr, x, y, 6);
  rk_fill(cr, palette->card);
  for (int slant = -1; slant <= 1; slant += 2) {
    cairo_move_to(cr, x - 3.5, y - 3.5 * slant);
    cairo_line_to(cr, x + 3.5, y + 3.5 * slant);
  }
  rk_stroke(cr, palette->tones[RK_TONE_BAD], 2.5);
}

void rk_paint_line_chart(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkLineChart *chart = data;
  g_return_if_fail(chart->n_points >= 0 && chart->n_points <= RK_MAX_POINTS);
  const RkRect plot = plot_area(width, height);
  const RkColor color = palette->tones[RK_TONE_ACCENT];
  paint_axis(cr, palette, chart, plot);
  if (chart->n_points == 0)
    return;

  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  trace(cr, chart, plot);
  cairo_line_to(cr, x_of(chart, plot, chart->n_points - 1), plot.y + plot.height);
  cairo_line_to(cr, x_of(chart, plot, 0), plot.y + plot.height);
  rk_fill(cr, rk_color_fade(color, 0.14));
  trace(cr, chart, plot);
  rk_stroke(cr, color, 2);

  if (chart->cursor != RK_NO_POINT) {
    const double x = x_of(chart, plot, chart->cursor);
    cairo_rectangle(cr, x - 0.75, 0, 1.5, height);
    rk_path_circle(cr, x, y_of(chart, plot, chart->cursor), 4.5);
    rk_fill(cr, palette->text);
  }
  for (int i = 0; i < chart->n_points; i++) {
    if (chart->crossed[i]) {
      paint_cross(cr, palette, x_of(chart, plot, i), y_of(chart, plot, i));
    } else if (chart->n_points * 8 < plot.width && i != chart->cursor) {
      rk_path_circle(cr, x_of(chart, plot, i), y_of(chart, plot, i), 2.5);
      rk_fill(cr, color);
    }
  }
}
