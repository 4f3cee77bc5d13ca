#include "draw/equations/furniture.h"

#include <math.h>

#include "draw/balance/lettering.h"
#include "draw/balance/materials.h"
#include "draw/shapes.h"

static void paint_slate(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const bool is_chosen = *(const bool *)data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect box = {0, 0, width, height};
  const double frame = is_chosen ? 3.5 : 2;
  rk_path_rounded(cr, box, height / 6);
  rk_fill(cr, is_chosen ? colors.range : rk_color_shade(colors.desk, 0.2));
  rk_path_rounded(cr, rk_rect_inset(box, frame, frame), height / 6 - frame / 2);
  rk_fill(cr, colors.slate);
}

void rk_compose_equation_slate(RkCanvas *canvas, RkRect bounds, bool is_chosen) {
  RK_CANVAS_ADD(canvas, bounds, paint_slate, &is_chosen);
}

typedef struct {
  char label[14];
  bool is_ready, is_marked;
} Button;

static void paint_arrows(cairo_t *cr, RkRect box, RkColor ink) {
  const double size = fmin(box.width, box.height) / 4;
  for (int way = -1; way <= 1; way += 2) {
    const RkPoint tip = {rk_rect_center_x(box) + way * size * 1.1,
                         rk_rect_center_y(box) - way * size * 0.55};
    cairo_move_to(cr, tip.x - way * size * 2.2, tip.y);
    cairo_line_to(cr, tip.x, tip.y);
    cairo_move_to(cr, tip.x - way * size * 0.55, tip.y - size * 0.45);
    cairo_line_to(cr, tip.x, tip.y);
    cairo_rel_line_to(cr, -way * size * 0.55, size * 0.45);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_stroke(cr, ink, size / 3.6);
}

static void paint_button(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Button *button = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkRect box = {1, 1, width - 2, height - 2};
  const RkColor ink = button->is_ready ? brass.ink : rk_color_fade(colors.apron_ink, 0.7);
  rk_path_rounded(cr, box, height / 6);
  if (button->is_ready)
    rk_set_vertical(cr, box, rk_color_mix(brass.light, brass.shine, 0.5), brass.body);
  else
    rk_set_color(cr, rk_color_mix(colors.apron, colors.groove, 0.5));
  rk_finish_metal(cr, palette, &brass);
  if (button->is_marked) {
    rk_path_rounded(cr, rk_rect_inset(box, 1, 1), height / 6);
    rk_stroke(cr, rk_color_shade(colors.cursor, 0.15), 4);
  }
  if (button->label[0] == '\0')
    paint_arrows(cr, box, ink);
  else
    rk_paint_label(cr, palette, button->label, rk_rect_inset(box, 4, 0),
                   (RkLabelStyle){height * 0.52, ink, RK_WEIGHT_HEAVY});
}

void rk_compose_brass_button(RkCanvas *canvas, RkRect bounds, const char *label, bool is_ready,
                             bool is_marked) {
  Button button = {.is_ready = is_ready, .is_marked = is_marked};
  RK_LABEL_COPY(button.label, label != NULL ? label : "");
  RK_CANVAS_ADD(canvas, bounds, paint_button, &button);
}

static void paint_well(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect box = {0.5, 0.5, width - 1, height - 1};
  rk_path_rounded(cr, box, height / 6);
  rk_set_vertical(cr, box, colors.wall_edge, colors.wall);
  cairo_fill_preserve(cr);
  rk_stroke(cr, palette->high_contrast ? colors.apron_ink : colors.groove, 1);
}

void rk_compose_tray_well(RkCanvas *canvas, RkRect bounds) {
  rk_canvas_add(canvas, bounds, paint_well, NULL, 0);
}

static void paint_frame(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkColor blue = rk_color_shade(rk_room_colors(palette).cursor, palette->dark ? 0.5 : 0);
  rk_path_rounded(cr, (RkRect){1, 1, width - 2, height - 2}, 7);
  rk_set_color(cr, rk_color_fade(blue, 0.16));
  cairo_fill_preserve(cr);
  rk_stroke(cr, blue, 2);
}

void rk_compose_pile_frame(RkCanvas *canvas, RkRect bounds) {
  bounds.height += 4;
  rk_canvas_add(canvas, bounds, paint_frame, NULL, 0);
}

static void paint_tag(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const RkRoomColors colors = rk_room_colors(palette);
  rk_path_rounded(cr, (RkRect){1, 1, width - 2, height - 2}, fmin(width, height) / 5);
  rk_set_color(cr, colors.cursor);
  cairo_fill_preserve(cr);
  rk_stroke(cr, colors.enamel_ink, 2);
}

void rk_compose_drop_tag(RkCanvas *canvas, RkRect bounds, const char *text) {
  rk_canvas_add(canvas, rk_rect_snap(bounds), paint_tag, NULL, 0);
  rk_compose_text(canvas, rk_rect_inset(bounds, 3, 2), text,
                  (RkLettering){bounds.width / 4, RK_INK_ENAMEL, RK_WEIGHT_BOLD, .wraps = TRUE});
}
