/* The ribbon that unrolls under a winning row. */
#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/mastermind/colors.h"
#include "draw/mastermind/parts.h"
#include "draw/shapes.h"

static void trace_star(cairo_t *cr, double x, double y, double radius) {
  cairo_new_sub_path(cr);
  for (int corner = 0; corner < 10; corner++) {
    const double reach = corner % 2 == 0 ? radius : 0.45 * radius;
    cairo_line_to(cr, x + reach * sin(corner * G_PI / 5), y - reach * cos(corner * G_PI / 5));
  }
  cairo_close_path(cr);
}

static void paint_banner(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *text) {
  const RkCodeColors colors = rk_code_colors(palette);
  const double u = height;
  const RkRect face = {0.42 * u, 0.1 * u, width - 0.84 * u, 0.7 * u};
  for (int side = -1; side <= 1; side += 2) {
    const double end = width / 2 + side * (width / 2 - 0.04 * u);
    cairo_move_to(cr, end - side * 0.7 * u, 0.24 * u);
    cairo_line_to(cr, end, 0.24 * u);
    cairo_line_to(cr, end - side * 0.2 * u, 0.58 * u);
    cairo_line_to(cr, end, 0.92 * u);
    cairo_line_to(cr, end - side * 0.7 * u, 0.92 * u);
    rk_fill(cr, rk_color_mix(colors.gold, rk_rgb(0x9c5a00), 0.55));
  }
  rk_paint_shadow(cr, face, 0.06 * u, 0.08 * u, rk_rgba(0, 0.45));
  rk_path_rounded(cr, face, 0.06 * u);
  rk_set_vertical(cr, face, rk_color_shade(colors.gold, 0.45), colors.gold);
  cairo_fill(cr);
  trace_star(cr, face.x + 0.34 * u, 0.47 * u, 0.2 * u);
  trace_star(cr, face.x + face.width - 0.34 * u, 0.47 * u, 0.2 * u);
  rk_fill(cr, colors.open_strip);
  rk_paint_label(cr, palette, text, rk_rect_inset(face, 0.64 * u, 0),
                 (RkLabelStyle){0.38 * u, colors.well, RK_WEIGHT_HEAVY});
}

void rk_compose_code_banner(RkCanvas *canvas, const RkCodeScene *scene,
                            const RkCodeLayout *layout) {
  if (scene->banner[0] == '\0')
    return;
  const bool is_on_top = rk_code_scene_has_banner_on_top(scene);
  const RkRect top = {layout->window.x, layout->secret.y, layout->window.width, layout->unit};
  const RkRect row = !is_on_top              ? rk_code_layout_row(layout, scene->board->n_clues)
                     : layout->most_back > 0 ? layout->secret
                                             : top;
  const double unrolled = rk_ease_out(rk_phase(1 - scene->finale_left, 0, 0.3));
  canvas->clip = rk_rect_intersect(is_on_top ? row : layout->window,
                                   rk_rect_inset(row, row.width * (1 - unrolled) / 2, 0));
  RK_CANVAS_ADD(canvas, row, paint_banner, &scene->banner);
  canvas->clip = rk_canvas_bounds(canvas);
}
