#include "draw/editing.h"

#include <math.h>

#include "draw/shapes.h"

#define SQUARES_HIGH 24
#define BOLD_EVERY 4 /* lines of the grid */

static void path_grid(cairo_t *cr, double width, double height, double pitch) {
  for (int i = -(int)(width / 2 / pitch); i * pitch < width / 2; i++)
    cairo_rectangle(cr, round(width / 2 + i * pitch), 0, 1, height);
  for (int i = 1; i * pitch < height; i++)
    cairo_rectangle(cr, 0, round(i * pitch), width, 1);
}

void rk_paint_squares(cairo_t *cr, double width, double height, RkColor ink) {
  const double pitch = fmax(height / SQUARES_HIGH, 12);
  path_grid(cr, width, height, pitch);
  rk_fill(cr, rk_color_fade(ink, 0.08));
  path_grid(cr, width, height, pitch * BOLD_EVERY);
  rk_fill(cr, rk_color_fade(ink, 0.13));
}

void rk_path_pencil(cairo_t *cr) {
  cairo_move_to(cr, -0.46, 0.46);
  cairo_line_to(cr, -0.38, 0.12);
  cairo_line_to(cr, 0.22, -0.48);
  cairo_line_to(cr, 0.48, -0.22);
  cairo_line_to(cr, -0.12, 0.38);
  cairo_close_path(cr);
  cairo_move_to(cr, 0.06, -0.3);
  cairo_line_to(cr, 0.3, -0.06);
}

void rk_paint_pencil(cairo_t *cr, double x, double y, double size, RkColor color) {
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, size, size);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_path_pencil(cr);
  rk_stroke(cr, color, 0.11);
  cairo_restore(cr);
}
