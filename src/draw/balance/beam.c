#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define BOSS_RADIUS 21.0
#define TIP_RADIUS 8.5
#define COLLAR_REACH 32.0
#define N_BANDS 5 /* across an arm, from its upper edge down */

/* Each arm has a layer of its own, which halves the area to paint when the beam is steep. */
typedef struct {
  RkPlace place;
  double angle;
  double reach; /* negative for the left arm */
} Arm;

/* The arm from one share of its half width to another: -1 is its upper edge, and 1 its lower. */
static void path_band(cairo_t *cr, double reach, double from, double to) {
  cairo_move_to(cr, 0, from * 13);
  cairo_curve_to(cr, reach * 0.3, from * 12.5, reach * 0.55, from * 4.5, reach, from * 3.2);
  cairo_line_to(cr, reach, to * 3.2);
  cairo_curve_to(cr, reach * 0.55, to * 4.5, reach * 0.3, to * 12.5, 0, to * 13);
}

static void paint_collar(cairo_t *cr, const RkMetalColors *brass, RkColor edge, RkRect rect) {
  rk_path_rounded(cr, rk_rect_inset(rect, -0.6, -0.6), 3);
  rk_fill(cr, edge);
  rk_path_rounded(cr, rk_rect_inset(rect, 0.4, 0.4), 3);
  rk_fill(cr, brass->body);
  cairo_rectangle(cr, rect.x + 1, rect.y + rect.height * 0.14, rect.width - 2, rect.height * 0.24);
  rk_fill(cr, brass->shine);
}

/* It is painted anew for every frame of a swing, so it is shaded in flat bands: gradients and
 * strokes would take four times as long. */
static void paint_arm(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  static const double borders[N_BANDS + 1] = {-1, -0.62, -0.25, 0.1, 0.62, 1};
  const Arm *arm = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, arm->place.grey);
  const RkColor edge =
      palette->high_contrast ? brass.edge : rk_color_mix(brass.edge, brass.dark, 0.6);
  const RkColor bands[N_BANDS] = {rk_color_mix(brass.light, brass.body, 0.3),
                                  rk_color_mix(brass.shine, brass.light, 0.4), brass.light,
                                  brass.body, rk_color_mix(brass.body, brass.dark, 0.6)};
  const double reach = arm->reach;
  rk_place_enter(cr, &arm->place);
  cairo_rotate(cr, rk_radians(arm->angle));
  cairo_set_tolerance(cr, 0.25);
  const double outline = palette->high_contrast ? 1.3 : 1.12;
  path_band(cr, reach, -outline, outline);
  rk_fill(cr, edge);
  /* Each lies over the rest, so that no seam shows between them. */
  for (int i = 0; i < N_BANDS; i++) {
    path_band(cr, reach, borders[i], 1);
    rk_fill(cr, bands[i]);
  }
  paint_collar(cr, &brass, edge, rk_rect_around(copysign(COLLAR_REACH, reach), 0, 6, 29));
  paint_collar(cr, &brass, edge, rk_rect_around(reach - copysign(17, reach), 0, 5, 13));
}

static void paint_tip(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  rk_place_enter(cr, place);
  rk_paint_metal_ball(cr, palette, &brass, 0, 0, TIP_RADIUS);
}

static void paint_boss(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  const RkMetalColors ruby = rk_metal_colors(palette, RK_METAL_RUBY, place->grey);
  rk_place_enter(cr, place);
  rk_paint_metal_ball(cr, palette, &brass, 0, 0, BOSS_RADIUS);
  rk_path_circle(cr, 0, 0, BOSS_RADIUS - 7);
  rk_set_linear(cr, -10, -12, 10, 12, (const RkColor[]){brass.dark, brass.body, brass.shine}, 3);
  rk_finish_metal(cr, palette, &brass);
  rk_paint_metal_ball(cr, palette, &ruby, 0, 0, 7);
}

static void add_ball(RkCanvas *canvas, const RkStage *stage, RkPoint at, double radius, double grey,
                     RkPaint paint) {
  RkPlace place = {.grey = grey};
  const RkRect extent = rk_rect_around(0, 0, 2 * radius + 4, 2 * radius + 4);
  const RkRect bounds = rk_stage_place(stage, at, extent, &place);
  RK_CANVAS_ADD(canvas, bounds, paint, &place);
}

void rk_compose_beam(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  for (int side = 0; side < 2; side++) {
    const RkPoint hook = rk_stage_hook(&scene->pose, scene->arm, side);
    const RkRect extent = {fmin(hook.x, 0), fmin(hook.y, 0), fabs(hook.x), fabs(hook.y)};
    Arm arm = {{.grey = scene->grey}, scene->pose.angle, side == 0 ? -scene->arm : scene->arm};
    const RkRect bounds =
        rk_stage_place(stage, (RkPoint){0}, rk_rect_inset(extent, -11, -17), &arm.place);
    RK_CANVAS_ADD(canvas, bounds, paint_arm, &arm);
    add_ball(canvas, stage, hook, TIP_RADIUS, scene->grey, paint_tip);
  }
  add_ball(canvas, stage, (RkPoint){0}, BOSS_RADIUS, scene->grey, paint_boss);
}
