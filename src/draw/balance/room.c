/* The wall, the desk, and the shadows that fall on it. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/editing.h"
#include "draw/shapes.h"

static void paint_wallpaper(cairo_t *cr, const RkStage *stage, double width, RkColor ink) {
  const double pitch = 4 * round(fmax(14 * stage->unit, 2)); /* whole pixels fill fastest */
  const int reach = (int)(width / pitch) + 1;
  for (int i = -reach; i <= reach; i++)
    cairo_rectangle(cr, stage->pivot.x + (i - 0.25) * pitch, 0, pitch / 2, round(stage->apron.y));
  rk_fill(cr, rk_color_fade(ink, 0.022));
}

static void paint_grain(cairo_t *cr, RkRect rect, double zoom) {
  const int n_lines = (int)fmin(rect.height / (7 * zoom), 9);
  for (int i = 0; i < n_lines; i++) {
    const double y = rect.y + rect.height * (i + 0.5 + 0.3 * sin(i * 12.9)) / n_lines;
    const double wave = 3 * zoom * sin(i * 4.1 + 1);
    cairo_move_to(cr, 0, y);
    cairo_curve_to(cr, rect.width * 0.3, y + wave, rect.width * 0.6, y - wave, rect.width, y);
    rk_stroke(cr, rk_rgba(i % 3 == 0 ? 0xffd9a0 : 0x1a0c00, 0.07), zoom * (1 + i % 2 * 0.8));
  }
}

static void paint_desk(cairo_t *cr, const RkPalette *palette, const RkStage *stage) {
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect apron = stage->apron;
  const double back = round(stage->pivot.y + RK_DESK_BACK * stage->unit);
  const RkRect top = {0, back, apron.width, apron.y - back};
  const RkRect gloom = {0, back - round(16 * stage->unit), apron.width, round(16 * stage->unit)};
  const struct {
    RkRect rect;
    RkColor upper, lower;
  } bands[] = {
      {gloom, rk_rgba(0, 0), rk_rgba(0, palette->high_contrast ? 0 : 0.1)},
      {top, colors.desk_far, colors.desk},
      {apron, colors.apron, rk_color_shade(colors.apron, -0.3)},
      {{0, apron.y - 1, apron.width, round(4 * stage->zoom)},
       rk_color_shade(colors.desk, 0.25),
       colors.apron},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(bands); i++) {
    rk_path_rounded(cr, bands[i].rect, 0);
    rk_set_vertical(cr, bands[i].rect, bands[i].upper, bands[i].lower);
    cairo_fill(cr);
  }
  if (!palette->high_contrast) {
    paint_grain(cr, top, stage->zoom);
    paint_grain(cr, rk_rect_inset(apron, 0, 4), stage->zoom);
  }
}

/* The level, to hold the beam against. */
static void paint_level(cairo_t *cr, const RkPalette *palette, const RkStage *stage) {
  const RkRoomColors colors = rk_room_colors(palette);
  const double reach = (RK_ARM_USUAL + 70) * stage->unit;
  cairo_set_dash(cr, (const double[]){7 * stage->unit, 6 * stage->unit}, 2, 0);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, stage->pivot.x, stage->pivot.y);
    cairo_rel_line_to(cr, side * reach, 0);
  }
  rk_stroke(cr, rk_color_fade(colors.wall_ink, palette->high_contrast ? 0.8 : 0.3), stage->zoom);
  cairo_set_dash(cr, NULL, 0, 0);
}

typedef struct {
  RkStage stage;
  gboolean is_squared, is_empty;
} Room;

static void paint_room(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Room *room = data;
  const RkStage *stage = &room->stage;
  const RkRoomColors colors = rk_room_colors(palette);
  rk_paint_lit_surface(cr, width, height, colors.wall, colors.wall_edge);
  if (room->is_squared)
    rk_paint_squares(cr, width, height, colors.wall_ink);
  else if (!palette->high_contrast)
    paint_wallpaper(cr, stage, width, colors.wall_ink);

  if (!room->is_empty)
    paint_level(cr, palette, stage);
  paint_desk(cr, palette, stage);
  if (!room->is_empty)
    rk_paint_blob(cr, rk_stage_rect(stage, rk_rect_around(4, RK_FLOOR - 2, 200, 20)),
                  rk_rgba(0x140800, 0.75));
  if (!room->is_empty && !palette->high_contrast)
    rk_paint_furniture(cr, palette, stage);
  rk_trim_board(cr, width, height);
  if (palette->high_contrast) {
    rk_path_rounded(cr, (RkRect){0, 0, width, height}, RK_BOARD_RADIUS);
    rk_stroke(cr, palette->text, 2);
  }
}

/* Plain ellipses in a heap, since a swing paints it again and again. */
static void paint_pan_shadow(cairo_t *cr, double width, double height, const RkPalette *palette,
                             const void *data) {
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  for (int i = 0; i < 4; i++) {
    rk_path_ellipse(cr,
                    rk_rect_inset((RkRect){0, 0, width, height}, i * width / 14, i * height / 12));
    rk_fill(cr, rk_rgba(0x140800, *(const double *)data));
  }
}

void rk_compose_desk_shadow(RkCanvas *canvas, const RkStage *stage, RkPoint at, double radius) {
  const double darkness = round(2 + 6 * fmax(at.y, 0) / RK_FLOOR) / 56;
  const RkRect shadow = rk_rect_around(at.x, RK_FLOOR - 2, 1.9 * radius, 13);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_stage_rect(stage, shadow)), paint_pan_shadow, &darkness);
}

void rk_compose_empty_room(RkCanvas *canvas, const RkStage *stage, bool is_set_up) {
  const Room room = {*stage, is_set_up, TRUE};
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_room, &room);
}

void rk_compose_room(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  const Room room = {*stage, scene->is_set_up, FALSE};
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_room, &room);
  for (int side = 0; side < 2; side++)
    rk_compose_desk_shadow(canvas, stage, rk_stage_pan(&scene->pose, scene->arm, side),
                           RK_PAN_RADIUS);
}
