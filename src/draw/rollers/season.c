#include "draw/rollers/season.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/props/machines.h"
#include "draw/rollers/trim.h"

#define N_STEPS (RK_N_MACHINES + 1) /* the trophy has the last */
#define FAINT 0.3

typedef struct {
  RkMachine machine;
  RkFace face;
} Portrait;

static void paint_portrait(cairo_t *cr, double width, double height, const RkPalette *palette,
                           const void *data) {
  const Portrait *portrait = data;
  rk_paint_machine(cr, palette, portrait->machine, portrait->face, (RkRect){0, 0, width, height});
}

void rk_compose_machine(RkCanvas *canvas, RkMachine machine, RkFace face, RkRect square) {
  g_return_if_fail(machine < RK_N_MACHINES);
  const Portrait portrait = {machine, face};
  RK_CANVAS_ADD(canvas, rk_rect_snap(square), paint_portrait, &portrait);
}

static void paint_trophy(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  rk_paint_trophy(cr, palette, (RkRect){0, 0, width, height});
}

void rk_compose_trophy(RkCanvas *canvas, double entry_left, RkRect rect) {
  const double size = fmin(rect.width * 1.1, rect.height) * rk_ease_overshoot(1 - entry_left);
  const RkRect square = {rk_rect_center_x(rect) - size / 2, rect.y + rect.height - size, size,
                         size};
  rk_canvas_add(canvas, rk_rect_snap(square), paint_trophy, NULL, 0);
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_SEASON, RK_SPOT_LABEL, rect);
}

static void paint_on_step(cairo_t *cr, const RkPalette *palette, int step, int beaten,
                          RkRect square) {
  if (step == RK_N_MACHINES)
    rk_paint_trophy(cr, palette, square);
  else
    rk_paint_machine(cr, palette, (RkMachine)step, step < beaten ? RK_FACE_SAD : RK_FACE_CALM,
                     square);
}

static void paint_steps(cairo_t *cr, const RkPalette *palette, int beaten, RkRect rect) {
  const double size = fmin(rect.width / N_STEPS * 0.92, rect.height * 0.42);
  for (int step = 0; step < N_STEPS; step++) {
    const double rise = rk_lerp(size * 0.55, rect.height - size, (double)step / RK_N_MACHINES);
    RkRect block = rk_rect_column(rect, step, N_STEPS, size * 0.06);
    block.y += block.height - rise;
    block.height = rise;
    const RkMaterial material = rk_material(palette, step == beaten  ? RK_MATERIAL_GOLD
                                                     : step < beaten ? RK_MATERIAL_GREEN
                                                                     : RK_MATERIAL_SOCKET);
    const double x = rk_rect_center_x(block);
    rk_paint_slab(cr, block, size * 0.12, material);
    paint_on_step(cr, palette, step, beaten, (RkRect){x - size / 2, block.y - size, size, size});
    const char number[] = {(char)('1' + step), '\0'};
    if (step < beaten)
      rk_paint_tick(cr, x, block.y + size * 0.28, size * 0.32, material.ink);
    else if (step < RK_N_MACHINES)
      rk_paint_label(cr, palette, number, (RkRect){block.x, block.y, block.width, size * 0.55},
                     (RkLabelStyle){size * 0.4, material.ink, RK_WEIGHT_BOLD});
  }
}

typedef struct {
  RkMachine machine;
  char introduction[RK_CAPTION_SIZE];
  char name[RK_CAPTION_SIZE];
  char character[RK_CAPTION_SIZE * 2];
} Poster;

static void paint_poster(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Poster *poster = data;
  const RkRect all = {0, 0, width, height};
  const RkMaterial panel = rk_material(palette, RK_MATERIAL_PANEL);
  const double size = fmin(height * 0.46, width * 0.36);
  const double unit = fmin(height, width * 0.85) / 100;
  const RkRect words = rk_rect_part(all, 0.07 + size / width, 0.04, 0.97, 0.54);
  rk_paint_slab(cr, all, unit * 4, panel);
  rk_paint_machine(cr, palette, poster->machine, RK_FACE_CALM,
                   rk_rect_around(width * 0.04 + size / 2, height * 0.29, size, size));
  rk_paint_label(cr, palette, poster->introduction, rk_rect_part(words, 0, 0, 1, 0.2),
                 (RkLabelStyle){fmax(11, unit * 5.4), rk_soft_ink(palette)});
  rk_paint_label(cr, palette, poster->name, rk_rect_part(words, 0, 0.18, 1, 0.48),
                 (RkLabelStyle){unit * 10, rk_gold_ink(), RK_WEIGHT_HEAVY});
  rk_paint_label(cr, palette, poster->character, rk_rect_part(words, 0, 0.48, 1, 1),
                 (RkLabelStyle){fmax(11, unit * 5.4), panel.ink, .wraps = true});
  paint_steps(cr, palette, (int)poster->machine, rk_rect_part(all, 0.03, 0.57, 0.97, 0.97));
}

void rk_compose_season_ladder(RkCanvas *canvas, const RkSeasonScene *season, RkRect rect) {
  g_return_if_fail(season->machine < RK_N_MACHINES);
  Poster poster = {season->machine};
  RK_LABEL_COPY(poster.introduction, season->introduction);
  RK_LABEL_COPY(poster.name, season->name);
  RK_LABEL_COPY(poster.character, season->character);
  RK_CANVAS_ADD(canvas, rk_rect_snap(rect), paint_poster, &poster);
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_SEASON, RK_SPOT_LABEL, rect);
}

void rk_paint_season_progress(cairo_t *cr, double width, double height, const RkPalette *palette,
                              const void *data) {
  const int beaten = *(const int *)data;
  const double pitch = fmin(width / N_STEPS, height * 1.15);
  const double size = fmin(pitch, height);
  for (int step = 0; step < N_STEPS; step++) {
    const bool is_reached = step < beaten || beaten == RK_N_MACHINES;
    cairo_push_group(cr);
    paint_on_step(cr, palette, step, beaten, (RkRect){step * pitch, height - size, size, size});
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, is_reached ? 1 : FAINT);
  }
}
