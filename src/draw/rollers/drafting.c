#include "draw/rollers/drafting.h"

#include <math.h>

#include "draw/editing.h"
#include "draw/rollers/trim.h"

void rk_paint_blueprint(cairo_t *cr, double width, double height, const RkPalette *palette) {
  if (palette->dark || palette->high_contrast)
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x174a80), rk_rgb(0x0a2445));
  else
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x2a6cb5), rk_rgb(0x143f78));
  rk_paint_squares(cr, width, height, rk_rgb(0xffffff));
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

static void paint_badge(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  rk_paint_slab(cr, (RkRect){0, 0, width, height}, width / 2, gold);
  rk_paint_pencil(cr, width / 2, height / 2, width * 0.5, gold.ink);
}

void rk_compose_name_spot(RkCanvas *canvas, int spot, RkNameLook look, RkRect rect) {
  const double size = fmax(20, fmin(rect.width, rect.height) * 0.2);
  const RkRect corner =
      rk_rect_around(rect.x + rect.width - size * 0.35, rect.y + size * 0.35, size, size);
  rk_canvas_add_spot(canvas, spot, look == RK_NAME_LABEL ? RK_SPOT_LABEL : RK_SPOT_ROUNDED, rect);
  if (look == RK_NAME_PENCIL)
    rk_canvas_add(canvas, rk_rect_snap(corner), paint_badge, NULL, 0);
}
