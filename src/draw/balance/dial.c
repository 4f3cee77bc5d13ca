/* The dial sits on a stem above the pivot, so that the beam clears it even at the limit. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define RADIUS 104.0
#define SPREAD 51.0 /* degrees each way */
#define MARKS_RADIUS 93.0
#define NEEDLE_LENGTH 89.0
#define N_PLEATS 15
#define FACE ((RkRect){-85, -108, 170, 113})

typedef struct {
  RkPlace place;
  gint64 sign;
} Tint;

typedef struct {
  RkPlace place;
  double angle;
} Needle;

/* Angles on the dial are in degrees from straight up. */
static RkPoint polar(double angle, double radius) {
  return (RkPoint){radius * sin(rk_radians(angle)), -radius * cos(rk_radians(angle))};
}

static void path_band(cairo_t *cr, double from, double to, double inner, double outer) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, 0, outer, rk_radians(from - 90), rk_radians(to - 90));
  cairo_arc_negative(cr, 0, 0, inner, rk_radians(to - 90), rk_radians(from - 90));
  cairo_close_path(cr);
}

static void paint_marks(cairo_t *cr, const RkRoomColors *colors, double grey) {
  for (int mark = -RK_DIAL_MARKS; mark <= RK_DIAL_MARKS; mark++) {
    const bool is_long = mark % 5 == 0;
    const double width = is_long ? 1.7 : 1;
    cairo_save(cr);
    cairo_rotate(cr, rk_radians(mark * RK_SCALE_LIMIT / RK_DIAL_MARKS));
    cairo_rectangle(cr, -width / 2, -MARKS_RADIUS, width, is_long ? 17 : 9);
    cairo_restore(cr);
  }
  rk_fill(cr, colors->ivory_ink);
  cairo_move_to(cr, 0, -MARKS_RADIUS + 3);
  cairo_line_to(cr, -4.5, -RADIUS + 3);
  cairo_line_to(cr, 4.5, -RADIUS + 3);
  rk_fill(cr, rk_color_grey(colors->level, grey));
}

static void paint_rim(cairo_t *cr, const RkPalette *palette, const RkMetalColors *brass) {
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  path_band(cr, -SPREAD, SPREAD, 0, RADIUS);
  rk_set_color(cr, rk_color_fade(brass->edge, palette->high_contrast ? 1 : 0.75));
  cairo_set_line_width(cr, 6.6);
  cairo_stroke_preserve(cr);
  rk_set_metal(cr, brass, -90, -110, 110, -20);
  cairo_set_line_width(cr, 4.8);
  cairo_stroke(cr);
}

/* A pleated fan of red silk, drawn over the face. */
static void paint_cover(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkMetalColors ruby = rk_metal_colors(palette, RK_METAL_RUBY, 0);
  rk_place_enter(cr, data);
  for (int pleat = 0; pleat < N_PLEATS; pleat++) {
    path_band(cr, SPREAD * (2.0 * pleat / N_PLEATS - 1), SPREAD, 0, RADIUS);
    rk_fill(cr, rk_color_mix(ruby.dark, ruby.body, pleat % 2 == 0 ? 0.15 : 0.7));
  }
  path_band(cr, -SPREAD, SPREAD, 88, 90);
  path_band(cr, -SPREAD, SPREAD, 0, 26);
  rk_fill(cr, brass.body);
  paint_rim(cr, palette, &brass);
}

static void paint_face(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  const RkMetalColors ruby = rk_metal_colors(palette, RK_METAL_RUBY, 0);
  const RkRoomColors colors = rk_room_colors(palette);
  rk_place_enter(cr, place);

  path_band(cr, -SPREAD, SPREAD, 0, RADIUS);
  rk_fill(cr, rk_color_grey(colors.ivory, place->grey));
  paint_marks(cr, &colors, place->grey);

  paint_rim(cr, palette, &brass);

  /* The end stops: the needle lies against one at the limit. */
  for (int side = -1; side <= 1; side += 2) {
    const RkPoint stop = polar(side * (RK_SCALE_LIMIT + 4), 70);
    rk_paint_metal_ball(cr, palette, &ruby, stop.x, stop.y, 4);
  }
}

/* The heavy half lights up, however slight the tilt. */
static void paint_tint(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Tint *tint = data;
  const double from = tint->sign == RK_SIGN_LESS ? 0 : -RK_SCALE_LIMIT;
  const double to = tint->sign == RK_SIGN_GREATER ? 0 : RK_SCALE_LIMIT;
  const RkColor color =
      rk_color_grey(rk_rgb(tint->sign == RK_SIGN_EQUAL ? 0x3fc77f : 0xffab1f), tint->place.grey);
  rk_place_enter(cr, &tint->place);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  path_band(cr, from, to, 16, 58);
  rk_fill(cr, rk_color_fade(color, 0.28));
  path_band(cr, from, to, 58, 73);
  rk_fill(cr, rk_color_fade(color, 0.8));
}

static void paint_needle(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Needle *needle = data;
  rk_place_enter(cr, &needle->place);
  cairo_rotate(cr, rk_radians(needle->angle));
  cairo_move_to(cr, -3.2, 0);
  cairo_line_to(cr, -0.55, -NEEDLE_LENGTH);
  cairo_line_to(cr, 0.55, -NEEDLE_LENGTH);
  cairo_line_to(cr, 3.2, 0);
  rk_fill(cr, rk_room_colors(palette).alarm);
}

static void paint_hub(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  rk_place_enter(cr, place);
  rk_paint_metal_ball(cr, palette, &brass, 0, 0, 7.5);
}

static void compose_open_dial(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  RkPlace place = {.grey = scene->grey};
  RkRect bounds = rk_stage_place(stage, RK_DIAL_HUB, FACE, &place);
  RK_CANVAS_ADD(canvas, bounds, paint_face, &place);

  Tint tint = {place, scene->sign};
  const RkRect lit = {scene->sign == RK_SIGN_LESS ? 0 : -53, -74,
                      scene->sign == RK_SIGN_EQUAL ? 106 : 53, 64};
  bounds = rk_stage_place(stage, RK_DIAL_HUB, lit, &tint.place);
  if (scene->sign != RK_SIGN_NONE)
    RK_CANVAS_ADD(canvas, bounds, paint_tint, &tint);

  Needle needle = {.angle = scene->pose.angle};
  const RkPoint tip = polar(needle.angle, NEEDLE_LENGTH);
  const RkRect swept = {fmin(tip.x, 0), tip.y, fabs(tip.x), -tip.y};
  bounds = rk_stage_place(stage, RK_DIAL_HUB, rk_rect_inset(swept, -4, -3), &needle.place);
  RK_CANVAS_ADD(canvas, bounds, paint_needle, &needle);
}

void rk_compose_dial(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  RkPlace place = {.grey = scene->grey};
  RkRect bounds = rk_stage_place(stage, RK_DIAL_HUB, FACE, &place);
  if (scene->dial == RK_DIAL_OPEN)
    compose_open_dial(canvas, stage, scene);
  else if (scene->dial == RK_DIAL_COVERED)
    RK_CANVAS_ADD(canvas, bounds, paint_cover, &place);

  /* With no dial, it is the pillar's finial. */
  bounds = rk_stage_place(stage, RK_DIAL_HUB, rk_rect_around(0, 0, 18, 18), &place);
  RK_CANVAS_ADD(canvas, bounds, paint_hub, &place);
}
