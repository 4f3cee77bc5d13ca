#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define BOSS_RADIUS 21.0
#define TIP_RADIUS 8.5

typedef struct {
  RkPlace place;
  double angle;
  double arm;
} Beam;

/* The upper (-1) or lower (1) facet of both arms. They meet in a ridge along the middle. */
static void path_facet(cairo_t *cr, double arm, double facet) {
  cairo_move_to(cr, -arm, 0);
  cairo_line_to(cr, -arm, facet * 3.2);
  cairo_curve_to(cr, -arm * 0.55, facet * 4.5, -arm * 0.3, facet * 12.5, 0, facet * 13);
  cairo_curve_to(cr, arm * 0.3, facet * 12.5, arm * 0.55, facet * 4.5, arm, facet * 3.2);
  cairo_line_to(cr, arm, 0);
}

static void paint_arms(cairo_t *cr, const RkPalette *palette, const RkMetalColors *brass,
                       double arm) {
  const RkColor shade = rk_color_mix(brass->body, brass->dark, 0.6);
  const RkColor lit[] = {brass->body, brass->shine, brass->light, brass->light, brass->body};
  const RkColor unlit[] = {brass->dark, brass->body, shade, brass->body, brass->dark};
  path_facet(cr, arm, -1);
  rk_set_linear(cr, -arm, 0, arm, 0, lit, G_N_ELEMENTS(lit));
  rk_finish_metal(cr, palette, brass);
  path_facet(cr, arm, 1);
  rk_set_linear(cr, -arm, 0, arm, 0, unlit, G_N_ELEMENTS(unlit));
  rk_finish_metal(cr, palette, brass);

  for (int side = -1; side <= 1; side += 2) {
    const RkRect collars[] = {rk_rect_around(side * 32, 0, 6, 29),
                              rk_rect_around(side * (arm - 17), 0, 5, 13)};
    for (size_t i = 0; i < G_N_ELEMENTS(collars); i++) {
      rk_path_rounded(cr, collars[i], 3);
      rk_set_metal(cr, brass, 0, collars[i].y, 0, -collars[i].y);
      rk_finish_metal(cr, palette, brass);
    }
  }
}

static void paint_beam(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Beam *beam = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, beam->place.grey);
  rk_place_enter(cr, &beam->place);
  cairo_save(cr);
  cairo_rotate(cr, rk_radians(beam->angle));
  paint_arms(cr, palette, &brass, beam->arm);
  cairo_restore(cr);
  for (int side = 0; side < 2; side++) {
    const RkStagePoint hook = rk_stage_hook(&(RkPose){.angle = beam->angle}, beam->arm, side);
    rk_paint_metal_ball(cr, palette, &brass, hook.x, hook.y, TIP_RADIUS);
  }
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
  const RkStagePoint hook = rk_stage_hook(&scene->pose, scene->arm, 1);
  /* In steps, so that the layer seldom changes its size. */
  const double wide = 2 * ceil((hook.x + 11) / 16) * 16;
  const double tall = 2 * ceil((fabs(hook.y) + 16) / 16) * 16;
  Beam beam = {{.grey = scene->grey}, scene->pose.angle, scene->arm};
  RkRect bounds =
      rk_stage_place(stage, (RkStagePoint){0}, rk_rect_around(0, 0, wide, tall), &beam.place);
  RK_CANVAS_ADD(canvas, bounds, paint_beam, &beam);

  RkPlace place = beam.place;
  bounds = rk_stage_place(stage, (RkStagePoint){0}, rk_rect_around(0, 0, 46, 46), &place);
  RK_CANVAS_ADD(canvas, bounds, paint_boss, &place);
}
