#include "draw/rollers/drafting.h"

#include <math.h>

#include "draw/rollers/trim.h"

#define SQUARES_HIGH 24
#define BOLD_EVERY 4 /* lines of the grid */

static void path_grid(cairo_t *cr, double width, double height, double pitch) {
  for (int i = -(int)(width / 2 / pitch); i * pitch < width / 2; i++)
    cairo_rectangle(cr, round(width / 2 + i * pitch), 0, 1, height);
  for (int i = 1; i * pitch < height; i++)
    cairo_rectangle(cr, 0, round(i * pitch), width, 1);
}

void rk_paint_blueprint(cairo_t *cr, double width, double height, const RkPalette *palette) {
  const double pitch = fmax(height / SQUARES_HIGH, 12);
  if (palette->dark || palette->high_contrast)
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x174a80), rk_rgb(0x0a2445));
  else
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x2a6cb5), rk_rgb(0x143f78));
  path_grid(cr, width, height, pitch);
  rk_fill(cr, rk_rgba(0xffffff, 0.08));
  path_grid(cr, width, height, pitch * BOLD_EVERY);
  rk_fill(cr, rk_rgba(0xffffff, 0.13));
}

typedef struct {
  char text[8];
  gboolean is_hovered;
} Outline;

static void paint_outline(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const Outline *outline = data;
  const double side = fmin(width, height);
  const double line = fmax(1.5, side * 0.028);
  const double dash = line * 3;
  const RkRect rect = rk_rect_inset((RkRect){0, 0, width, height}, line, line);
  const RkColor ink = outline->is_hovered ? rk_gold_ink() : rk_soft_ink(palette);
  rk_path_rounded(cr, rect, side * 0.15);
  cairo_set_dash(cr, &dash, 1, 0);
  rk_stroke(cr, rk_color_fade(ink, 0.8), line);
  rk_paint_label(cr, palette, outline->text, rk_rect_inset(rect, side * 0.08, 0),
                 (RkLabelStyle){side * 0.5, ink, RK_WEIGHT_REGULAR});
}

void rk_compose_outline(RkCanvas *canvas, RkRect rect, const char *text, bool is_hovered) {
  Outline outline = {.is_hovered = is_hovered};
  RK_LABEL_COPY(outline.text, text);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_outline, &outline);
}

static void paint_pencil(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  rk_paint_slab(cr, (RkRect){0, 0, width, height}, width / 2, gold);
  cairo_translate(cr, width / 2, height / 2);
  cairo_rotate(cr, G_PI_4);
  cairo_scale(cr, width, width);
  cairo_rectangle(cr, -0.085, -0.32, 0.17, 0.09);
  cairo_rectangle(cr, -0.085, -0.19, 0.17, 0.33);
  cairo_move_to(cr, -0.085, 0.18);
  cairo_line_to(cr, 0.085, 0.18);
  cairo_line_to(cr, 0, 0.35);
  rk_fill(cr, gold.ink);
}

void rk_compose_name_spot(RkCanvas *canvas, int spot, RkNameLook look, RkRect rect) {
  const double size = fmax(20, fmin(rect.width, rect.height) * 0.2);
  const RkRect corner =
      rk_rect_around(rect.x + rect.width - size * 0.35, rect.y + size * 0.35, size, size);
  rk_canvas_add_spot(canvas, spot, look == RK_NAME_LABEL ? RK_SPOT_LABEL : RK_SPOT_ROUNDED, rect);
  if (look == RK_NAME_PENCIL)
    rk_canvas_add(canvas, rk_rect_snap(corner), paint_pencil, NULL, 0);
}
