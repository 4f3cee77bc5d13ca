/* The dial sits on a stem above the pivot, so that the beam clears it even at the limit. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define HUB ((RkPoint){0, -47})
#define RADIUS 106.0
#define SPREAD 52.0 /* degrees each way */
#define MARKS_RADIUS 94.0
#define NEEDLE_LENGTH 90.0

typedef struct {
  RkPlace place;
  gint64 sign;
} Face;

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
    const double angle = mark * RK_SCALE_LIMIT / RK_DIAL_MARKS;
    const bool is_long = mark % 5 == 0;
    const RkPoint outer = polar(angle, MARKS_RADIUS);
    const RkPoint inner = polar(angle, MARKS_RADIUS - (is_long ? 17 : 9));
    cairo_move_to(cr, outer.x, outer.y);
    cairo_line_to(cr, inner.x, inner.y);
    rk_stroke(cr, colors->ivory_ink, is_long ? 1.7 : 1);
  }
  cairo_move_to(cr, 0, -MARKS_RADIUS + 3);
  cairo_line_to(cr, -4.5, -RADIUS + 3);
  cairo_line_to(cr, 4.5, -RADIUS + 3);
  rk_fill(cr, rk_color_grey(colors->level, grey));
}

/* The heavy half lights up, however slight the tilt. */
static void paint_heavy_side(cairo_t *cr, const RkRoomColors *colors, const Face *face) {
  if (face->sign == RK_SIGN_NONE)
    return;
  const bool level = face->sign == RK_SIGN_EQUAL;
  path_band(cr, face->sign == RK_SIGN_LESS ? 0 : -RK_SCALE_LIMIT,
            face->sign == RK_SIGN_GREATER ? 0 : RK_SCALE_LIMIT, 0, MARKS_RADIUS);
  const RkColor tint = rk_color_grey(rk_rgb(level ? 0x5fd695 : 0xffb83d), face->place.grey);
  rk_set_radial(cr, 0, 0, MARKS_RADIUS,
                (const RkColor[]){rk_color_fade(tint, 0.05), rk_color_fade(tint, 0.62)}, 2);
  cairo_fill(cr);
}

static void paint_face(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Face *face = data;
  const double grey = face->place.grey;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, grey);
  const RkMetalColors ruby = rk_metal_colors(palette, RK_METAL_RUBY, 0);
  const RkRoomColors colors = rk_room_colors(palette);
  rk_place_enter(cr, &face->place);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

  path_band(cr, -SPREAD, SPREAD, 0, RADIUS);
  const RkColor ivory = rk_color_grey(colors.ivory, grey);
  rk_set_radial(cr, 0, -60, 90, (const RkColor[]){ivory, ivory, rk_color_shade(ivory, -0.1)}, 3);
  cairo_fill(cr);
  paint_heavy_side(cr, &colors, face);
  paint_marks(cr, &colors, grey);

  path_band(cr, -SPREAD, SPREAD, 0, RADIUS);
  rk_set_color(cr, rk_color_fade(brass.edge, palette->high_contrast ? 1 : 0.75));
  cairo_set_line_width(cr, 6.6);
  cairo_stroke_preserve(cr);
  rk_set_metal(cr, &brass, -90, -110, 110, -20);
  cairo_set_line_width(cr, 4.8);
  cairo_stroke(cr);

  /* The end stops: the needle lies against one at the limit. */
  for (int side = -1; side <= 1; side += 2) {
    const RkPoint stop = polar(side * (RK_SCALE_LIMIT + 4), 70);
    rk_paint_metal_ball(cr, palette, &ruby, stop.x, stop.y, 4);
  }
}

static void paint_needle(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Needle *needle = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, needle->place.grey);
  rk_place_enter(cr, &needle->place);
  cairo_save(cr);
  cairo_rotate(cr, rk_radians(needle->angle));
  cairo_move_to(cr, -3.2, 0);
  cairo_line_to(cr, -0.55, -NEEDLE_LENGTH);
  cairo_line_to(cr, 0.55, -NEEDLE_LENGTH);
  cairo_line_to(cr, 3.2, 0);
  rk_fill(cr, rk_room_colors(palette).alarm);
  cairo_restore(cr);
  rk_paint_metal_ball(cr, palette, &brass, 0, 0, 8);
}

void rk_compose_dial(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  Face face = {{.grey = scene->grey}, scene->sign};
  RkRect bounds = rk_stage_place(stage, HUB, (RkRect){-90, -111, 180, 117}, &face.place);
  RK_CANVAS_ADD(canvas, bounds, paint_face, &face);

  Needle needle = {face.place, scene->pose.angle};
  bounds = rk_stage_place(stage, HUB, (RkRect){-66, -92, 132, 102}, &needle.place);
  RK_CANVAS_ADD(canvas, bounds, paint_needle, &needle);
}
