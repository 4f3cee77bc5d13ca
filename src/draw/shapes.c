#include "draw/shapes.h"

#include <math.h>

#define COARSE_PIXELS 64

void rk_path_rounded(cairo_t *cr, RkRect rect, double radius) {
  if (rk_rect_is_empty(rect))
    return;
  const double r = CLAMP(radius, 0, fmin(rect.width, rect.height) / 2);
  const RkRect inner = rk_rect_inset(rect, r, r);
  cairo_new_sub_path(cr);
  cairo_arc(cr, inner.x + inner.width, inner.y, r, -G_PI_2, 0);
  cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, r, 0, G_PI_2);
  cairo_arc(cr, inner.x, inner.y + inner.height, r, G_PI_2, G_PI);
  cairo_arc(cr, inner.x, inner.y, r, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

void rk_path_circle(cairo_t *cr, double x, double y, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path(cr);
}

void rk_path_ellipse(cairo_t *cr, RkRect rect) {
  if (rk_rect_is_empty(rect))
    return;
  cairo_save(cr);
  cairo_translate(cr, rk_rect_center_x(rect), rk_rect_center_y(rect));
  cairo_scale(cr, rect.width / 2, rect.height / 2);
  rk_path_circle(cr, 0, 0, 1);
  cairo_restore(cr);
}

void rk_fill(cairo_t *cr, RkColor color) {
  rk_set_color(cr, color);
  cairo_fill(cr);
}

void rk_stroke(cairo_t *cr, RkColor color, double width) {
  rk_set_color(cr, color);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void set_gradient(cairo_t *cr, cairo_pattern_t *gradient, const RkColor *colors, int n) {
  for (int i = 0; i < n; i++)
    cairo_pattern_add_color_stop_rgba(gradient, (double)i / MAX(n - 1, 1), colors[i].red,
                                      colors[i].green, colors[i].blue, colors[i].alpha);
  cairo_set_source(cr, gradient);
  cairo_pattern_destroy(gradient);
}

void rk_set_linear(cairo_t *cr, double x0, double y0, double x1, double y1, const RkColor *colors,
                   int n_colors) {
  g_return_if_fail(n_colors >= 2);
  set_gradient(cr, cairo_pattern_create_linear(x0, y0, x1, y1), colors, n_colors);
}

void rk_set_radial(cairo_t *cr, double x, double y, double radius, const RkColor *colors,
                   int n_colors) {
  g_return_if_fail(n_colors >= 2);
  set_gradient(cr, cairo_pattern_create_radial(x, y, 0, x, y, radius), colors, n_colors);
}

void rk_set_vertical(cairo_t *cr, RkRect rect, RkColor top, RkColor bottom) {
  rk_set_linear(cr, 0, rect.y, 0, rect.y + rect.height, (const RkColor[]){top, bottom}, 2);
}

/* Fills a rectangle with a source that has no detail. Gradients are slow to work out, so on an
 * image a large one is worked out coarsely and stretched. */
static void fill_smoothly(cairo_t *cr, RkRect rect) {
  if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE ||
      fmin(rect.width, rect.height) < COARSE_PIXELS) {
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cr);
    return;
  }
  cairo_surface_t *coarse =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, COARSE_PIXELS, COARSE_PIXELS);
  cairo_t *small = cairo_create(coarse);
  cairo_scale(small, COARSE_PIXELS / rect.width, COARSE_PIXELS / rect.height);
  cairo_translate(small, -rect.x, -rect.y);
  cairo_set_source(small, cairo_get_source(cr));
  cairo_paint(small);
  cairo_destroy(small);

  const RkRect whole = rk_on_whole_pixels(cr, rect);
  cairo_save(cr);
  cairo_rectangle(cr, whole.x, whole.y, whole.width, whole.height);
  cairo_translate(cr, rect.x, rect.y);
  cairo_scale(cr, rect.width / COARSE_PIXELS, rect.height / COARSE_PIXELS);
  cairo_set_source_surface(cr, coarse, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_surface_destroy(coarse);
}

void rk_paint_blob(cairo_t *cr, RkRect rect, RkColor color) {
  if (rk_rect_is_empty(rect))
    return;
  const RkColor falloff[] = {color, rk_color_fade(color, 0.85), rk_color_fade(color, 0.5),
                             rk_color_fade(color, 0.15), rk_color_fade(color, 0)};
  rk_set_radial(cr, 0, 0, 1, falloff, G_N_ELEMENTS(falloff));
  cairo_matrix_t to_unit_circle;
  cairo_matrix_init_scale(&to_unit_circle, 2 / rect.width, 2 / rect.height);
  cairo_matrix_translate(&to_unit_circle, -rk_rect_center_x(rect), -rk_rect_center_y(rect));
  cairo_pattern_set_matrix(cairo_get_source(cr), &to_unit_circle);
  fill_smoothly(cr, rect);
}

/* Rings of falling opacity: far cheaper than a blur, and they stay vectors in an export. */
void rk_paint_shadow(cairo_t *cr, RkRect rect, double radius, double blur, RkColor color) {
  const int rings = (int)CLAMP(blur, 2, 10);
  const double step = blur / rings;
  rk_path_rounded(cr, rect, radius);
  rk_fill(cr, color);
  for (int i = 0; i < rings; i++) {
    const double reach = (i + 0.5) * step;
    const double left = 1 - (i + 0.5) / rings;
    rk_path_rounded(cr, rk_rect_inset(rect, -reach, -reach), radius + reach);
    rk_stroke(cr, rk_color_fade(color, left * left), step);
  }
}

void rk_clip_to_board(cairo_t *cr, double width, double height) {
  if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
    rk_path_rounded(cr, (RkRect){0, 0, width, height}, RK_BOARD_RADIUS);
    cairo_clip(cr);
  }
}

void rk_trim_board(cairo_t *cr, double width, double height) {
  if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return;
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, width, height);
  rk_path_rounded(cr, (RkRect){0, 0, width, height}, RK_BOARD_RADIUS);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill(cr);
  cairo_restore(cr);
}

void rk_paint_lit_surface(cairo_t *cr, double width, double height, RkColor middle, RkColor edge) {
  rk_clip_to_board(cr, width, height);
  rk_set_radial(cr, width / 2, height * 0.42, hypot(width, height) * 0.58,
                (const RkColor[]){middle, edge}, 2);
  fill_smoothly(cr, (RkRect){0, 0, width, height});
  rk_trim_board(cr, width, height);
}
