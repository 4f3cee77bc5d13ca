/* Each pan hangs level from three chains. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

#define RIM_DEPTH 9.0 /* the rim is seen a little from above */
#define BOWL_DEPTH 25.0
#define RING_DROP 14.0
#define N_LINKS 17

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
static void path_chain(cairo_t *cr, RkPoint from, RkPoint to, double girth) {
  const double pitch = hypot(to.x - from.x, to.y - from.y) / N_LINKS;
  const double flat = pitch * 0.66;
  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  for (int i = 0; i < N_LINKS; i++) {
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

static void paint_chains(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Chains *chains = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, chains->place.grey);
  const RkColor bright = palette->dark ? brass.light : rk_color_mix(brass.dark, brass.body, 0.25);
  const RkColor color = palette->high_contrast ? brass.edge : bright;
  const RkPoint ring = {chains->hook.x, chains->hook.y + RING_DROP};
  const RkPoint top = {ring.x, ring.y + 4};
  rk_place_enter(cr, &chains->place);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  path_chain(cr, top, (RkPoint){0, -RIM_DEPTH}, 1.4);
  rk_fill(cr, rk_color_fade(color, 0.45));
  for (int side = -1; side <= 1; side += 2) {
    path_chain(cr, top, (RkPoint){side * (RK_PAN_RADIUS - 4), 1}, 1.9);
    rk_fill(cr, color);
  }
  rk_path_circle(cr, ring.x, ring.y, 7.3);
  rk_path_circle(cr, ring.x, ring.y, 4.7);
  rk_fill(cr, color);
}

static void path_bowl(cairo_t *cr, double depth) {
  const double radius = RK_PAN_RADIUS;
  cairo_move_to(cr, -radius + 1, 1);
  cairo_curve_to(cr, -radius * 0.68, depth * 1.33, radius * 0.68, depth * 1.33, radius - 1, 1);
}

static void paint_pan(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const RkPlace *place = data;
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, place->grey);
  const double radius = RK_PAN_RADIUS;
  rk_place_enter(cr, place);

  path_bowl(cr, BOWL_DEPTH);
  rk_set_metal(cr, &brass, -radius, 0, radius, 0);
  rk_finish_upright_metal(cr, palette, &brass);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int shade = 3; shade <= 9; shade += 3) {
    path_bowl(cr, BOWL_DEPTH);
    path_bowl(cr, BOWL_DEPTH - shade);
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

void rk_compose_pans(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene) {
  const RkRect extent = {-RK_PAN_RADIUS - 2, -RIM_DEPTH - 3, 2 * RK_PAN_RADIUS + 4,
                         RIM_DEPTH + BOWL_DEPTH + 6};
  for (int side = 0; side < 2; side++) {
    const RkPoint pan = rk_stage_pan(&scene->pose, scene->arm, side);
    rk_compose_glow(canvas, stage, &scene->loads[side], pan);
    RkPlace place = {.grey = scene->grey};
    const RkRect bounds = rk_stage_place(stage, pan, extent, &place);
    RK_CANVAS_ADD(canvas, bounds, paint_pan, &place);
    compose_chains(canvas, stage, scene, side);
    rk_compose_load(canvas, stage, &scene->loads[side], pan, scene->grey);
  }
}
