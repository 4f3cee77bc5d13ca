#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define BOSS_RADIUS 21.0
#define TIP_RADIUS 8.5

/* Each arm has a layer of its own, which halves the area to paint when the beam is steep. */
typedef struct {
  RkPlace place;
  double angle;
  double reach; /* negative for the left arm */
} Arm;

/* The upper (-1) or lower (1) facet. They meet in a ridge along the middle. */
static void path_facet(cairo_t *cr, double reach, double facet) {
  cairo_move_to(cr, 0, 0);
  cairo_line_to(cr, 0, facet * 13);
  cairo_curve_to(cr, reach * 0.3, facet * 12.5, reach * 0.55, facet * 4.5, reach, facet * 3.2);
  cairo_line_to(cr, reach, 0);
}

static void paint_arm(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Arm *arm = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, arm->place.grey);
  const double reach = arm->reach;
  const RkColor facets[2][3] = {
      {brass.light, reach < 0 ? brass.shine : brass.light, brass.body},
      {rk_color_mix(brass.body, brass.dark, 0.6), brass.body, brass.dark},
  };
  rk_place_enter(cr, &arm->place);
  cairo_rotate(cr, rk_radians(arm->angle));
  for (int i = 0; i < 2; i++) {
    path_facet(cr, reach, 2 * i - 1);
    rk_set_linear(cr, 0, 0, reach, 0, facets[i], G_N_ELEMENTS(facets[i]));
    rk_finish_metal(cr, palette, &brass);
  }
  const RkRect collars[] = {rk_rect_around(copysign(32, reach), 0, 6, 29),
                            rk_rect_around(reach - copysign(17, reach), 0, 5, 13)};
  for (size_t i = 0; i < G_N_ELEMENTS(collars); i++) {
    rk_path_rounded(cr, collars[i], 3);
    rk_set_metal(cr, &brass, 0, collars[i].y, 0, -collars[i].y);
    rk_finish_metal(cr, palette, &brass);
  }
  rk_paint_metal_ball(cr, palette, &brass, reach, 0, TIP_RADIUS);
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

void rk_compose_beam(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  for (int side = 0; side < 2; side++) {
    const RkPoint hook = rk_stage_hook(&scene->pose, scene->arm, side);
    const RkRect extent = {fmin(hook.x, 0), fmin(hook.y, 0), fabs(hook.x), fabs(hook.y)};
    Arm arm = {{.grey = scene->grey}, scene->pose.angle, side == 0 ? -scene->arm : scene->arm};
    const RkRect bounds =
        rk_stage_place(stage, (RkPoint){0}, rk_rect_inset(extent, -11, -17), &arm.place);
    RK_CANVAS_ADD(canvas, bounds, paint_arm, &arm);
  }
  RkPlace place = {.grey = scene->grey};
  const RkRect bounds = rk_stage_place(stage, (RkPoint){0}, rk_rect_around(0, 0, 46, 46), &place);
  RK_CANVAS_ADD(canvas, bounds, paint_boss, &place);
}
