/* Each pan hangs level from three chains. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define RIM_DEPTH 9.0 /* the rim is seen a little from above */
#define BOWL_DEPTH 25.0
#define RING_DROP 14.0
#define N_LINKS 17
#define LINK_LENGTH 8.5

typedef struct {
  RkPlace place; /* around the pan */
  RkPoint hook;
} Chains;

/* A flat link's outline. Six corners look round at this size, and fill far faster than arcs. */
static void path_link(cairo_t *cr, double middle, double half_length, double half_width) {
  const double straight = half_length - half_width * 0.9;
  cairo_move_to(cr, middle - half_length, 0);
  cairo_line_to(cr, middle - straight, -half_width);
  cairo_line_to(cr, middle + straight, -half_width);
  cairo_line_to(cr, middle + half_length, 0);
  cairo_line_to(cr, middle + straight, half_width);
  cairo_line_to(cr, middle - straight, half_width);
  cairo_close_path(cr);
}

/* Links lie flat and edge on by turns. */
static void path_chain(cairo_t *cr, RkPoint from, RkPoint to, double girth, int n_links) {
  const double pitch = hypot(to.x - from.x, to.y - from.y) / n_links;
  const double flat = pitch * 0.66;
  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  for (int i = 0; i < n_links; i++) {
    const double middle = (i + 0.5) * pitch;
    if (i % 2 == 0) {
      path_link(cr, middle, flat + girth / 2, 2.2 + girth / 2);
      path_link(cr, middle, flat - girth / 2, 2.2 - girth / 2);
    } else {
      cairo_rectangle(cr, middle - pitch * 0.34, -girth * 0.6, pitch * 0.68, girth * 1.2);
    }
  }
  cairo_restore(cr);
}

static RkColor chain_color(const RkPalette *palette, double grey) {
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, grey);
  const RkColor bright = palette->dark ? brass.light : rk_color_mix(brass.dark, brass.body, 0.25);
  return palette->high_contrast ? brass.edge : bright;
}

static void paint_ring(cairo_t *cr, RkPoint ring, RkColor color) {
  rk_path_circle(cr, ring.x, ring.y, 7.3);
  rk_path_circle(cr, ring.x, ring.y, 4.7);
  rk_fill(cr, color);
}

static void paint_chains(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Chains *chains = data;
  const RkColor color = chain_color(palette, chains->place.grey);
  const RkPoint ring = {chains->hook.x, chains->hook.y + RING_DROP};
  const RkPoint top = {ring.x, ring.y + 4};
  rk_place_enter(cr, &chains->place);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  path_chain(cr, top, (RkPoint){0, -RIM_DEPTH}, 1.4, N_LINKS);
  rk_fill(cr, rk_color_fade(color, 0.45));
  for (int side = -1; side <= 1; side += 2) {
    path_chain(cr, top, (RkPoint){side * (RK_PAN_RADIUS - 4), 1}, 1.9, N_LINKS);
    rk_fill(cr, color);
  }
  paint_ring(cr, ring, color);
}

typedef struct {
  RkPlace place; /* around the pan */
  double radius, drop, yoke;
} Hanger;

static void paint_hanger(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Hanger *hanger = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const RkColor color = chain_color(palette, 0);
  const RkPoint ring = {0, RING_DROP - hanger->drop};
  const RkPoint end = {hanger->radius - 4, hanger->yoke - hanger->drop};
  rk_place_enter(cr, &hanger->place);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int side = -1; side <= 1; side += 2) {
    const RkPoint corner = {side * end.x, end.y};
    path_chain(cr, (RkPoint){0, ring.y + 4}, corner, 1.9, (int)(end.x / LINK_LENGTH) | 1);
    path_chain(cr, corner, (RkPoint){corner.x, 1}, 1.9, (int)(-end.y / LINK_LENGTH) | 1);
    rk_fill(cr, color);
  }
  paint_ring(cr, ring, color);
  rk_path_rounded(cr, rk_rect_around(0, end.y, 2 * end.x, 5), 2);
  rk_set_metal(cr, &brass, 0, end.y - 2.5, 0, end.y + 2.5);
  rk_finish_metal(cr, palette, &brass);
  for (int side = -1; side <= 1; side += 2)
    rk_paint_metal_ball(cr, palette, &brass, side * end.x, end.y, 5);
}

typedef struct {
  RkPlace place;
  double radius;
} Pan;

static void path_bowl(cairo_t *cr, double radius, double depth) {
  cairo_move_to(cr, -radius + 1, 1);
  cairo_curve_to(cr, -radius * 0.68, depth * 1.33, radius * 0.68, depth * 1.33, radius - 1, 1);
}

static void paint_pan(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Pan *pan = data;
  const RkPlace *place = &pan->place;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  const double radius = pan->radius;
  rk_place_enter(cr, place);

  path_bowl(cr, radius, BOWL_DEPTH);
  rk_set_metal(cr, &brass, -radius, 0, radius, 0);
  rk_finish_upright_metal(cr, palette, &brass);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int shade = 3; shade <= 9; shade += 3) {
    path_bowl(cr, radius, BOWL_DEPTH);
    path_bowl(cr, radius, BOWL_DEPTH - shade);
    rk_fill(cr, rk_color_fade(brass.dark, 0.22));
  }

  const RkRect rim = rk_rect_around(0, 0, 2 * radius, 2 * RIM_DEPTH + 2);
  rk_path_ellipse(cr, rim);
  rk_set_linear(cr, -radius, 0, radius, 0, (const RkColor[]){brass.light, brass.shine, brass.body},
                3);
  rk_finish_upright_metal(cr, palette, &brass);
  rk_path_ellipse(cr, rk_rect_inset(rim, 5, 2.2));
  rk_set_linear(cr, -radius, 0, radius, 0,
                (const RkColor[]){brass.dark, brass.body, brass.light, brass.body}, 4);
  cairo_fill(cr);
}

static void compose_chains(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene,
                           int side) {
  const RkPoint pan = rk_stage_pan(&scene->pose, scene->arm, side);
  const RkPoint hook = rk_stage_hook(&scene->pose, scene->arm, side);
  const RkRect extent = {-RK_PAN_RADIUS - 2, -RK_CHAIN_DROP, 2 * RK_PAN_RADIUS + 4,
                         RK_CHAIN_DROP + 6};
  /* Whole pixels again: chains that do not sway are only moved. */
  Chains chains = {{.grey = scene->grey},
                   {round((hook.x - pan.x) * stage->unit) / stage->unit + 0.0, -RK_CHAIN_DROP}};
  const RkRect bounds = rk_stage_place(stage, pan, extent, &chains.place);
  RK_CANVAS_ADD(canvas, bounds, paint_chains, &chains);
}

static void compose_pan(RkCanvas *canvas, const RkStage *stage, RkPoint at, double radius,
                        double grey) {
  const RkRect extent = {-radius - 2, -RIM_DEPTH - 3, 2 * radius + 4, RIM_DEPTH + BOWL_DEPTH + 6};
  Pan pan = {{.grey = grey}, radius};
  const RkRect bounds = rk_stage_place(stage, at, extent, &pan.place);
  RK_CANVAS_ADD(canvas, bounds, paint_pan, &pan);
}

void rk_compose_yoked_pan(RkCanvas *canvas, const RkStage *stage, RkPoint pan, double radius,
                          double drop, double yoke) {
  compose_pan(canvas, stage, pan, radius, 0);
  Hanger hanger = {.radius = radius, .drop = drop, .yoke = yoke};
  const RkRect extent = {-radius - 3, -drop, 2 * radius + 6, drop + 6};
  const RkRect bounds = rk_stage_place(stage, pan, extent, &hanger.place);
  RK_CANVAS_ADD(canvas, bounds, paint_hanger, &hanger);
}

void rk_compose_pans(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  for (int side = 0; side < 2; side++) {
    const RkPoint pan = rk_stage_pan(&scene->pose, scene->arm, side);
    rk_compose_glow(canvas, stage, &scene->loads[side], pan);
    compose_pan(canvas, stage, pan, RK_PAN_RADIUS, scene->grey);
    compose_chains(canvas, stage, scene, side);
    rk_compose_load(canvas, stage, &scene->loads[side], pan, scene->grey);
  }
}
