/* The turned pillar on its plinth, and the enamel sign that it carries. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define ARREST_REACH 74.0
#define SIGN_RADIUS 27.0

/* A piece off the lathe: its radius runs from `upper` through `middle` to `lower`. */
typedef struct {
  double top, bottom;
  double upper, middle, lower;
} Turning;

static const Turning turnings[] = {
    {-34, 0, 5, 5, 8},      /* the stem of the dial */
    {0, 44, 12, 11, 8},     /* the neck */
    {58, 204, 8, 9.5, 13},  /* the shaft */
    {44, 51, 13, 18, 13},   /* rings */
    {51, 58, 9, 13, 9},     /**/
    {216, 268, 10, 27, 11}, /* the vase */
    {204, 210, 14, 19, 14}, /* rings */
    {210, 216, 16, 22, 16}, /**/
    {275, 306, 12, 13, 48}, /* the foot */
    {268, 275, 14, 19, 14}, /* a ring */
    {306, 314, 50, 57, 54}, /* the rim of the foot */
};

static void path_turning(cairo_t *cr, const Turning *piece) {
  const double third = (piece->bottom - piece->top) / 3;
  const double upper_y = piece->top + third * (piece->bottom - piece->top > 20 ? 1.7 : 0.3);
  const double lower_y = piece->bottom - third * 0.3;
  cairo_move_to(cr, piece->upper, piece->top);
  cairo_curve_to(cr, piece->middle, upper_y, piece->middle, lower_y, piece->lower, piece->bottom);
  cairo_line_to(cr, -piece->lower, piece->bottom);
  cairo_curve_to(cr, -piece->middle, lower_y, -piece->middle, upper_y, -piece->upper, piece->top);
  cairo_close_path(cr);
}

static void paint_plinth(cairo_t *cr, const RkPalette *palette, const RkMetalColors *brass,
                         double grey) {
  const RkColor ebony = rk_color_grey(rk_rgb(0x351c10), grey);
  const RkRect slab = {-70, RK_FLOOR - 18, 140, 14};
  for (int side = -1; side <= 1; side += 2)
    rk_paint_metal_ball(cr, palette, brass, side * 56, RK_FLOOR - 5, 6);
  rk_path_rounded(cr, slab, 4);
  const RkColor bands[] = {rk_color_shade(ebony, 0.3), ebony, ebony, rk_color_shade(ebony, -0.5)};
  rk_set_linear(cr, 0, slab.y, 0, slab.y + slab.height, bands, G_N_ELEMENTS(bands));
  rk_finish_metal(cr, palette, brass);
  rk_path_rounded(cr, (RkRect){-63, slab.y + 7, 126, 1.3}, 0);
  rk_set_metal(cr, brass, -63, 0, 63, 0);
  cairo_fill(cr);
}

static void paint_stand(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  rk_place_enter(cr, place);
  paint_plinth(cr, palette, &brass, place->grey);
  for (size_t i = 0; i < G_N_ELEMENTS(turnings); i++) {
    const Turning *piece = &turnings[i];
    const double radius = MAX(MAX(piece->upper, piece->lower), piece->middle * 0.85);
    path_turning(cr, piece);
    rk_set_metal(cr, &brass, -radius, 0, radius, 0);
    rk_finish_upright_metal(cr, palette, &brass);
  }
  /* On a whole pixel, as the enamel is that it frames. */
  rk_path_circle(cr, 0, round(RK_SIGN_Y * place->unit) / place->unit, SIGN_RADIUS);
  rk_set_metal(cr, &brass, -SIGN_RADIUS, 0, SIGN_RADIUS, 0);
  rk_finish_upright_metal(cr, palette, &brass);
}

/* The bracket that holds a beam level while its pans are loaded. */
static void paint_arrest(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkMetalColors steel = rk_metal_colors(palette, RK_METAL_STEEL, 0);
  rk_place_enter(cr, data);
  cairo_move_to(cr, -ARREST_REACH, 14);
  cairo_curve_to(cr, -ARREST_REACH, 62, ARREST_REACH, 62, ARREST_REACH, 14);
  rk_set_color(cr, steel.edge);
  cairo_set_line_width(cr, 5.5);
  cairo_stroke_preserve(cr);
  rk_stroke(cr, steel.light, 3.5);
  for (int side = -1; side <= 1; side += 2)
    rk_paint_metal_ball(cr, palette, &steel, side * ARREST_REACH, 14.5, 5);
}

typedef struct {
  RkPlace place;
  gint64 sign;
} Medallion;

static void path_sign(cairo_t *cr, RkSign sign) {
  if (sign == RK_SIGN_EQUAL) {
    for (int bar = -1; bar <= 1; bar += 2) {
      cairo_move_to(cr, -10, bar * 5.5);
      cairo_line_to(cr, 10, bar * 5.5);
    }
  } else if (sign != RK_SIGN_NONE) {
    const double point = sign == RK_SIGN_GREATER ? 1 : -1;
    cairo_move_to(cr, -7 * point, -9.5);
    cairo_line_to(cr, 10 * point, 0);
    cairo_line_to(cr, -7 * point, 9.5);
  }
}

static void paint_medallion(cairo_t *cr, double width, double height, const RkPalette *palette,
                            const void *data) {
  const Medallion *medallion = data;
  const double grey = medallion->place.grey;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, grey);
  const RkRoomColors colors = rk_room_colors(palette);
  const RkColor enamel =
      rk_color_grey(medallion->sign == RK_SIGN_EQUAL ? colors.level : colors.tilted, grey);
  rk_place_enter(cr, &medallion->place);
  rk_path_circle(cr, 0, 0, SIGN_RADIUS - 4);
  rk_fill(cr, rk_color_shade(enamel, -0.45));
  rk_path_circle(cr, 0.4, 0.7, SIGN_RADIUS - 6);
  rk_fill(cr, enamel);

  if (medallion->sign == RK_SIGN_NONE)
    rk_paint_metal_ball(cr, palette, &brass, 0, 0, 4);
  path_sign(cr, (RkSign)medallion->sign);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  rk_stroke(cr, colors.enamel_ink, 4.6);
}

void rk_compose_stand(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  RkPlace place = {.grey = scene->grey};
  RkRect bounds = rk_stage_place(stage, (RkPoint){0}, (RkRect){-82, 6, 164, 50}, &place);
  if (scene->sign == RK_SIGN_NONE && !scene->is_released)
    RK_CANVAS_ADD(canvas, bounds, paint_arrest, &place);
  bounds = rk_stage_place(stage, (RkPoint){0}, (RkRect){-72, -36, 144, RK_FLOOR + 39}, &place);
  RK_CANVAS_ADD(canvas, bounds, paint_stand, &place);

  Medallion medallion = {place, scene->sign};
  bounds = rk_stage_place(stage, (RkPoint){0, RK_SIGN_Y}, rk_rect_around(0, 0, 48, 48),
                          &medallion.place);
  RK_CANVAS_ADD(canvas, bounds, paint_medallion, &medallion);
}
