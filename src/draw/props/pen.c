#include "draw/props/pen.h"

#include <math.h>

#define UNITS 100.0

void rk_pen_draw(cairo_t *cr, const RkPalette *palette, RkRect square, RkDrawing drawing,
                 int variant) {
  if (rk_rect_is_empty(square))
    return;
  const double side = fmin(square.width, square.height);
  const double pixel = fmin(UNITS / side, 4);
  RkPen pen = {
      .cr = cr,
      .outline = fmax(1.5, 0.8 * pixel),
      .rim = fmax(1.1, 0.7 * pixel) * (palette->high_contrast ? 1.6 : 1),
      .high_contrast = palette->high_contrast,
  };
  const double margin = pen.outline / 2 + pen.rim;
  const double scale = side / (UNITS + 2 * margin);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, rk_rect_center_x(square), square.y + square.height);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -UNITS / 2, -UNITS - margin);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_dash(cr, NULL, 0, 0);
  for (int pass = 0; pass < 2; pass++) {
    pen.is_on_rim = pass == 0;
    drawing(&pen, variant);
  }
  cairo_restore(cr);
}

static RkColor color_of(const RkPen *pen, unsigned color) {
  const unsigned hex = color & ~(unsigned)FLAT;
  return rk_rgb(pen->high_contrast && hex == INK ? 0x000000 : hex);
}

/* `width` is that of the path's own stroke, with its outline. */
static void stroke_rim(const RkPen *pen, unsigned color, double width) {
  if (color & FLAT)
    cairo_new_path(pen->cr);
  else
    rk_stroke(pen->cr, rk_rgb(pen->high_contrast ? WHITE : CREAM), width + 2 * pen->rim);
}

static void set_shaded(const RkPen *pen, RkColor color) {
  RkPoint from, to;
  cairo_path_extents(pen->cr, &from.x, &from.y, &to.x, &to.y);
  const RkColor shades[] = {rk_color_shade(color, 0.16), color, rk_color_shade(color, -0.1)};
  rk_set_linear(pen->cr, 0, from.y, 0, to.y, shades, G_N_ELEMENTS(shades));
}

static void fill(const RkPen *pen, unsigned color) {
  if (pen->is_on_rim) {
    stroke_rim(pen, color, pen->outline);
  } else if (color & FLAT) {
    rk_fill(pen->cr, color_of(pen, color));
  } else {
    if (pen->high_contrast)
      rk_set_color(pen->cr, color_of(pen, color));
    else
      set_shaded(pen, color_of(pen, color));
    cairo_fill_preserve(pen->cr);
    rk_stroke(pen->cr, color_of(pen, INK), pen->outline);
  }
}

static void stroke(const RkPen *pen, unsigned color, double width) {
  const double outlined = width + 1.6 * pen->outline;
  if (pen->is_on_rim) {
    stroke_rim(pen, color, outlined);
    return;
  }
  if (!(color & FLAT)) {
    rk_set_color(pen->cr, color_of(pen, INK));
    cairo_set_line_width(pen->cr, outlined);
    cairo_stroke_preserve(pen->cr);
  }
  rk_stroke(pen->cr, color_of(pen, color), width);
}

static const char *read_points(const char *text, RkPoint *points, int count) {
  for (int i = 0; i < count; i++) {
    char *end;
    points[i].x = g_ascii_strtod(text, &end);
    points[i].y = g_ascii_strtod(end, &end);
    g_assert(end > text);
    text = end;
  }
  return text;
}

static void quadratic_to(cairo_t *cr, RkPoint pull, RkPoint to) {
  RkPoint from;
  cairo_get_current_point(cr, &from.x, &from.y);
  cairo_curve_to(cr, (from.x + 2 * pull.x) / 3, (from.y + 2 * pull.y) / 3, (to.x + 2 * pull.x) / 3,
                 (to.y + 2 * pull.y) / 3, to.x, to.y);
}

static void trace(cairo_t *cr, const char *path) {
  char command = 'M';
  while (*path != '\0') {
    RkPoint p[3];
    if (g_ascii_isupper(*path))
      command = *path++;
    if (command == 'Z') {
      cairo_close_path(cr);
      command = 'M';
    } else if (command == 'C') {
      path = read_points(path, p, 3);
      cairo_curve_to(cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
    } else if (command == 'Q') {
      path = read_points(path, p, 2);
      quadratic_to(cr, p[0], p[1]);
    } else {
      path = read_points(path, p, 1);
      if (command == 'M')
        cairo_new_sub_path(cr);
      cairo_line_to(cr, p[0].x, p[0].y);
      command = 'L';
    }
    while (*path == ' ')
      path++;
  }
}

void rk_pen_box(const RkPen *pen, unsigned color, double x, double y, double width, double height,
                double radius) {
  rk_path_rounded(pen->cr, (RkRect){x, y, width, height}, radius);
  fill(pen, color);
}

void rk_pen_disc(const RkPen *pen, unsigned color, double x, double y, double radius) {
  rk_pen_oval(pen, color, x, y, radius, radius);
}

void rk_pen_oval(const RkPen *pen, unsigned color, double x, double y, double rx, double ry) {
  rk_path_ellipse(pen->cr, rk_rect_around(x, y, 2 * rx, 2 * ry));
  fill(pen, color);
}

/* A closed outline whose corners are `run` at the outer radius, then `run` at the inner. */
static void trace_points(cairo_t *cr, RkPoint center, double outer, double inner, int count,
                         int run) {
  for (int i = 0; i < 2 * run * count; i++) {
    const double reach = i / run % 2 == 0 ? outer : inner;
    const double angle = (i - (run - 1) / 2.0) * G_PI / (run * count);
    cairo_line_to(cr, center.x + reach * sin(angle), center.y - reach * cos(angle));
  }
  cairo_close_path(cr);
}

void rk_pen_star(const RkPen *pen, unsigned color, double x, double y, double radius, int points) {
  trace_points(pen->cr, (RkPoint){x, y}, radius, radius * 0.09 * points, points, 1);
  fill(pen, color);
}

void rk_pen_gear(const RkPen *pen, unsigned color, double x, double y, double radius, int teeth) {
  trace_points(pen->cr, (RkPoint){x, y}, radius, radius * (1 - 2.2 / teeth), teeth, 2);
  fill(pen, color);
}

void rk_pen_shape(const RkPen *pen, unsigned color, const char *path) {
  trace(pen->cr, path);
  cairo_close_path(pen->cr);
  fill(pen, color);
}

void rk_pen_line(const RkPen *pen, unsigned color, double width, const char *path) {
  trace(pen->cr, path);
  stroke(pen, color, width);
}

void rk_pen_rod(const RkPen *pen, unsigned color, double width, double x0, double y0, double x1,
                double y1) {
  cairo_move_to(pen->cr, x0, y0);
  cairo_line_to(pen->cr, x1, y1);
  stroke(pen, color, width);
}

void rk_pen_ring(const RkPen *pen, unsigned color, double width, double x, double y,
                 double radius) {
  rk_path_circle(pen->cr, x, y, radius);
  stroke(pen, color, width);
}

void rk_pen_spokes(const RkPen *pen, unsigned color, double width, double x, double y,
                   double radius, int count) {
  for (int i = 0; i < count; i++) {
    const double angle = 2 * G_PI * i / count;
    cairo_move_to(pen->cr, x, y);
    cairo_rel_line_to(pen->cr, radius * sin(angle), -radius * cos(angle));
  }
  stroke(pen, color, width);
}

void rk_pen_enter(const RkPen *pen, double x, double y, double scale, double degrees) {
  cairo_save(pen->cr);
  cairo_translate(pen->cr, x, y);
  cairo_scale(pen->cr, scale, scale);
  cairo_rotate(pen->cr, degrees * G_PI / 180);
}

void rk_pen_leave(const RkPen *pen) {
  cairo_restore(pen->cr);
}

void rk_pen_mirror(const RkPen *pen, void (*half)(const RkPen *pen)) {
  half(pen);
  rk_pen_enter(pen, UNITS, 0, 1, 0);
  cairo_scale(pen->cr, -1, 1);
  half(pen);
  rk_pen_leave(pen);
}
