#include "draw/rollers/trim.h"

#include <math.h>

void rk_paint_slab(cairo_t *cr, RkRect rect, double radius, RkMaterial material) {
  const double line = fmax(1, radius / 10);
  rk_path_rounded(cr, rk_rect_inset(rect, line / 2, line / 2), radius);
  rk_set_vertical(cr, rect, material.top, material.bottom);
  cairo_fill_preserve(cr);
  rk_stroke(cr, material.edge, line);
}

RkRect rk_paint_block(cairo_t *cr, RkRect rect, double radius, double depth, RkMaterial material) {
  const RkRect face = {rect.x, rect.y, rect.width, rect.height - depth};
  const double line = fmax(1, fmin(radius / 9, depth * 0.4));
  rk_path_rounded(cr, (RkRect){rect.x, rect.y + depth, rect.width, face.height}, radius);
  rk_fill(cr, material.edge);
  rk_path_rounded(cr, face, radius);
  rk_set_vertical(cr, face, material.top, material.bottom);
  cairo_fill(cr);
  rk_path_rounded(cr, rk_rect_inset(face, line / 2, line / 2), radius - line / 2);
  rk_stroke(cr, rk_color_fade(rk_color_shade(material.top, 0.5), 0.45), line);
  return face;
}

void rk_path_star(cairo_t *cr, double x, double y, double radius, int points, double waist) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < 2 * points; i++) {
    const double reach = i % 2 == 0 ? radius : radius * waist;
    cairo_line_to(cr, x + reach * sin(i * G_PI / points), y - reach * cos(i * G_PI / points));
  }
  cairo_close_path(cr);
}

static void stroke_mark(cairo_t *cr, double size, RkColor color) {
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_stroke(cr, color, size * 0.22);
}

void rk_paint_tick(cairo_t *cr, double x, double y, double size, RkColor color) {
  cairo_move_to(cr, x - size * 0.45, y);
  cairo_line_to(cr, x - size * 0.12, y + size * 0.33);
  cairo_line_to(cr, x + size * 0.45, y - size * 0.35);
  stroke_mark(cr, size, color);
}

void rk_paint_cross(cairo_t *cr, double x, double y, double size, RkColor color) {
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, x - size * 0.36 * side, y - size * 0.36);
    cairo_line_to(cr, x + size * 0.36 * side, y + size * 0.36);
  }
  stroke_mark(cr, size, color);
}
