#include "draw/balance/slate.h"

#include <math.h>

#include "draw/balance/lettering.h"
#include "draw/balance/materials.h"
#include "draw/shapes.h"

/* In the units of the bay. */
#define FRAME ((RkRect){-98, -150, 196, 280})
#define FRAME_WIDTH 7.0
#define CORNER ((RkPoint){-76, 4}) /* where the angle is */
#define LEG 116.0                  /* the longer one */
#define ARC_RADIUS 52.0
#define LONGEST_BESIDE 4 /* characters: a longer difference is written over the triangle */

typedef struct {
  RkPlace place;
  RkPoint legs;
  gint64 past_limit;
} Triangle;

static void paint_slate(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const double unit = *(const double *)data;
  const RkRoomColors colors = rk_room_colors(palette);
  const double frame = round(FRAME_WIDTH * unit);
  const RkRect box = {0, 0, width - frame, height - frame};
  const RkRect face = rk_rect_inset(box, frame, frame);
  rk_paint_wall_frame(cr, palette, box, frame);
  cairo_rectangle(cr, face.x, face.y, face.width, face.height);
  rk_fill(cr, colors.slate);
  if (!palette->high_contrast) {
    const double bottom = face.y + face.height;
    rk_path_rounded(cr, (RkRect){face.width * 0.78, bottom - 5 * unit, 24 * unit, 5 * unit}, unit);
    rk_fill(cr, colors.chalk);
    rk_path_rounded(cr, (RkRect){face.width * 0.67, bottom - 5 * unit, 13 * unit, 5 * unit}, unit);
    rk_fill(cr, colors.angle_chalk);
  }

  /* The limit, which the long side meets when the legs are equal. */
  cairo_scale(cr, unit, unit);
  cairo_move_to(cr, CORNER.x - FRAME.x, CORNER.y - FRAME.y);
  cairo_rel_line_to(cr, LEG, -LEG);
  cairo_set_dash(cr, (const double[]){4, 5}, 2, 0);
  rk_stroke(cr, rk_color_fade(colors.chalk, palette->high_contrast ? 0.8 : 0.35), 1.2);
}

static void paint_triangle(cairo_t *cr, double width, double height, const RkPalette *palette,
                           const void *data) {
  const Triangle *triangle = data;
  const RkPoint legs = triangle->legs;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkColor marked = triangle->past_limit ? colors.alarm_chalk : colors.angle_chalk;
  rk_place_enter(cr, &triangle->place);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

  cairo_move_to(cr, 0, 0);
  cairo_arc(cr, 0, 0, fmin(ARC_RADIUS, legs.x * 0.8), -atan2(legs.y, legs.x), 0);
  rk_fill(cr, marked);

  const double square = fmin(10, fmin(legs.x, legs.y) / 2);
  cairo_move_to(cr, legs.x - square, 0);
  cairo_rel_line_to(cr, 0, -square);
  cairo_rel_line_to(cr, square, 0);
  rk_stroke(cr, colors.chalk, 1.2);

  cairo_move_to(cr, 0, 0);
  cairo_line_to(cr, legs.x, 0);
  cairo_line_to(cr, legs.x, -legs.y);
  cairo_close_path(cr);
  rk_stroke(cr, colors.chalk, 2.2);
}

static void chalk_up(RkCanvas *canvas, const RkStage *bay, RkRect box, const char *text,
                     RkLettering lettering) {
  lettering.size *= bay->unit;
  rk_compose_text(canvas, rk_stage_rect(bay, box), text, lettering);
}

static void label_legs(RkCanvas *canvas, const RkStage *bay, const RkWeighCaption *caption,
                       RkPoint legs) {
  RkLettering figures = {18, RK_INK_CHALK, RK_WEIGHT_HEAVY};
  const double along = CORNER.x + fmax(legs.x / 2, 12);
  const double room = 2 * (along - FRAME.x - FRAME_WIDTH);
  chalk_up(canvas, bay, rk_rect_around(along, CORNER.y + 16, fmin(room, LEG), 22), caption->arm,
           figures);

  const RkRect beside = {CORNER.x + legs.x + 6, CORNER.y - legs.y / 2 - 11, 44, 22};
  const RkRect over = {CORNER.x + fmax(legs.x - 68, 0), CORNER.y - legs.y - 25, 112, 22};
  const bool is_short = g_utf8_strlen(caption->difference, -1) <= LONGEST_BESIDE;
  figures.align = is_short ? RK_ALIGN_LEFT : RK_ALIGN_CENTER;
  chalk_up(canvas, bay, is_short ? beside : over, caption->difference, figures);
}

static RkPoint legs_for(double angle) {
  const double slope = tan(rk_radians(fmin(angle, 89)));
  return (RkPoint){LEG / fmax(slope, 1), LEG * fmin(slope, 1)};
}

RkRect rk_slate_triangle(const RkStage *bay, double angle) {
  const RkPoint legs = legs_for(angle);
  return rk_stage_rect(bay, (RkRect){CORNER.x, CORNER.y - legs.y, legs.x, legs.y});
}

void rk_compose_slate(RkCanvas *canvas, const RkStage *bay, const RkWeighCaption *caption,
                      double angle, bool past_limit) {
  g_return_if_fail(angle >= 0 && angle <= 90);
  RkRect bounds = rk_rect_snap(rk_stage_rect(bay, FRAME));
  bounds.width += round(FRAME_WIDTH * bay->unit);
  bounds.height += round(FRAME_WIDTH * bay->unit);
  RK_CANVAS_ADD(canvas, bounds, paint_slate, &bay->unit);

  Triangle triangle = {.legs = legs_for(angle), past_limit};
  const RkRect extent = {0, -triangle.legs.y, triangle.legs.x, triangle.legs.y};
  bounds = rk_stage_place(bay, CORNER, rk_rect_inset(extent, -2, -2), &triangle.place);
  RK_CANVAS_ADD(canvas, bounds, paint_triangle, &triangle);
  label_legs(canvas, bay, caption, triangle.legs);

  chalk_up(canvas, bay, rk_rect_around(0, 56, 174, 40), caption->working,
           (RkLettering){14.5, RK_INK_CHALK, .wraps = TRUE});
  chalk_up(
      canvas, bay, rk_rect_around(0, 92, 150, 40), caption->angle,
      (RkLettering){33, past_limit ? RK_INK_ALARM_CHALK : RK_INK_ANGLE_CHALK, RK_WEIGHT_HEAVY});
}

RkPoint rk_slate_corner(const RkStage *bay) {
  const RkRect frame = rk_stage_rect(bay, FRAME);
  return (RkPoint){frame.x + frame.width, frame.y};
}

static void paint_button(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkRoomColors colors = rk_room_colors(palette);
  cairo_scale(cr, width / 30, height / 30);
  rk_path_rounded(cr, (RkRect){1.5, 1.5, 27, 27}, 4);
  rk_set_color(cr, colors.slate);
  cairo_fill_preserve(cr);
  rk_stroke(cr, palette->high_contrast ? palette->text : rk_color_shade(colors.wood, 0.2), 2.6);
  if (*(const bool *)data) {
    for (int way = -1; way <= 1; way += 2) {
      cairo_move_to(cr, 10, 15 - way * 5);
      cairo_line_to(cr, 20, 15 + way * 5);
    }
  } else {
    cairo_move_to(cr, 7.5, 21);
    cairo_line_to(cr, 22, 21);
    cairo_line_to(cr, 22, 9);
    cairo_close_path(cr);
  }
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_stroke(cr, colors.chalk, 1.8);
}

void rk_compose_slate_button(RkCanvas *canvas, RkRect bounds, bool puts_away) {
  RK_CANVAS_ADD(canvas, rk_rect_snap(bounds), paint_button, &puts_away);
}
