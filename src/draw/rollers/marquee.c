#include "draw/rollers/marquee.h"

#include <math.h>

#include "draw/backdrop.h"
#include "draw/rollers/trim.h"

#define CHASE_STEPS 24
#define CHASE_PERIOD 3 /* bulbs */

typedef struct {
  RkRect focus;
  double floor;
} Studio;

static void paint_beam(cairo_t *cr, double x, double to_x, double to_y, double spread,
                       RkColor color) {
  cairo_move_to(cr, x - spread * 0.06, 0);
  cairo_line_to(cr, x + spread * 0.06, 0);
  cairo_line_to(cr, to_x + spread, to_y);
  cairo_line_to(cr, to_x - spread, to_y);
  cairo_close_path(cr);
  rk_set_linear(cr, 0, 0, 0, to_y, (const RkColor[]){color, rk_color_fade(color, 0)}, 2);
  cairo_fill(cr);
}

static void paint_sparkles(cairo_t *cr, double width, double height) {
  RkRng rng = rk_rng_for(0, 0, 0);
  for (int i = 0; i < 46; i++) {
    const double x = width * rk_rng_below(&rng, 1000) / 1000;
    const double y = height * rk_rng_below(&rng, 1000) / 1000;
    const double size = rk_rng_between(&rng, 3, 12) / 12.0;
    rk_path_star(cr, x, y, height * 0.013 * size, 4, 0.28);
    rk_fill(cr, rk_rgba(0xffe9b0, 0.45 * size));
  }
}

static void paint_studio(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Studio *studio = data;
  const double middle = rk_rect_center_x(studio->focus);
  const RkRect floor = {0, studio->floor, width, height - studio->floor};
  if (palette->high_contrast) {
    rk_path_rounded(cr, (RkRect){0, 0, width, height}, RK_BOARD_RADIUS);
    rk_fill(cr, rk_rgb(0x07051a));
    return;
  }
  rk_clip_to_board(cr, width, height);
  rk_set_vertical(cr, (RkRect){0, 0, width, studio->floor},
                  rk_rgb(palette->dark ? 0x120d33 : 0x191147),
                  rk_rgb(palette->dark ? 0x33206e : 0x45298f));
  cairo_paint(cr);
  for (int side = -1; side <= 1; side += 2) {
    const double reach = side * studio->focus.width;
    paint_beam(cr, middle + side * width * 0.46, middle + reach * 0.6, floor.y, height * 0.2,
               rk_rgba(0xff7ad9, 0.26));
    paint_beam(cr, middle + reach * 0.66, middle + side * width * 0.45, floor.y, height * 0.16,
               rk_rgba(0x7cc4ff, 0.22));
  }
  paint_sparkles(cr, width, floor.y);
  cairo_rectangle(cr, floor.x, floor.y, floor.width, floor.height);
  rk_set_vertical(cr, floor, rk_rgb(0x21154f), rk_rgb(0x0d0926));
  cairo_fill(cr);
  cairo_rectangle(cr, 0, floor.y, width, fmax(1, height * 0.003));
  const RkColor glow = rk_rgba(0xffc46b, 0.75);
  rk_set_linear(cr, 0, 0, width, 0,
                (const RkColor[]){rk_color_fade(glow, 0), glow, rk_color_fade(glow, 0)}, 3);
  cairo_fill(cr);
  rk_trim_board(cr, width, height);
}

void rk_compose_studio(RkCanvas *canvas, RkRect focus, double floor) {
  const Studio studio = {focus, round(floor)};
  rk_backdrop_add(canvas, rk_canvas_bounds(canvas), paint_studio, &studio, sizeof studio);
}

static void paint_pedestal(cairo_t *cr, double width, double height, const RkPalette *palette,
                           const void *data) {
  const RkMaterial panel = rk_material(palette, RK_MATERIAL_PANEL);
  const RkColor dark = rk_color_shade(panel.bottom, -0.3);
  const double floor_y = height - width * 0.1;
  const RkRect foot = rk_rect_around(width / 2, floor_y, width * 0.7, width * 0.075);
  rk_paint_blob(cr, rk_rect_around(width / 2, floor_y, width, width * 0.2), rk_rgba(0, 0.7));
  cairo_move_to(cr, width * 0.16, 0);
  cairo_line_to(cr, width * 0.84, 0);
  cairo_line_to(cr, width * 0.72, floor_y);
  cairo_line_to(cr, width * 0.28, floor_y);
  rk_set_linear(cr, width * 0.16, 0, width * 0.84, 0, (const RkColor[]){dark, panel.top, dark}, 3);
  cairo_fill(cr);
  for (int i = -1; i <= 1; i++) {
    cairo_move_to(cr, width * (0.5 + 0.17 * i), 0);
    cairo_line_to(cr, width * (0.5 + 0.11 * i), floor_y);
  }
  rk_stroke(cr, rk_color_fade(rk_gold_ink(), 0.45), width * 0.008);
  rk_paint_slab(cr, foot, foot.height / 2, rk_material(palette, RK_MATERIAL_GOLD));
}

void rk_compose_pedestal(RkCanvas *canvas, RkRect rect) {
  rk_backdrop_add(canvas, rk_rect_snap(rect), paint_pedestal, NULL, 0);
}

static void paint_rays(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  enum {
    N_RAYS = 18
  };

  const double reach = hypot(width, height) / 2;
  rk_path_rounded(cr, (RkRect){0, 0, width, height}, height * 0.04);
  cairo_clip(cr);
  rk_set_color(cr, rk_rgb(0xa3196b));
  cairo_paint(cr);
  for (int i = 0; i < N_RAYS; i++) {
    cairo_move_to(cr, width / 2, height / 2);
    cairo_arc(cr, width / 2, height / 2, reach, (2 * i - 0.5) * G_PI / N_RAYS,
              (2 * i + 0.5) * G_PI / N_RAYS);
  }
  rk_fill(cr, rk_rgb(0xe8503f));
}

void rk_compose_rays(RkCanvas *canvas, RkRect rect) {
  rk_canvas_add(canvas, rk_rect_snap(rect), paint_rays, NULL, 0);
}

static void paint_frame(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const double border = *(const double *)data;
  const RkRect outer = rk_rect_inset((RkRect){0, 0, width, height}, border / 2, border / 2);
  const RkRect inner = rk_rect_inset(outer, border, border);
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  if (!palette->high_contrast)
    rk_paint_shadow(cr, outer, border, border / 2, rk_rgba(0xffb84d, 0.3));
  rk_path_rounded(cr, outer, border);
  rk_set_color(cr, rk_rgb(palette->high_contrast ? 0x000000 : 0x3a1236));
  cairo_fill_preserve(cr);
  rk_set_vertical(cr, outer, gold.top, gold.bottom);
  cairo_set_line_width(cr, border * 0.12);
  cairo_stroke(cr);
  rk_path_rounded(cr, inner, border * 0.6);
  rk_set_color(cr, rk_rgb(0x0a0722));
  cairo_fill_preserve(cr);
  rk_stroke(cr, gold.edge, border * 0.07);
}

/* A picture of one bulb, to stamp the others from. */
static cairo_pattern_t *new_bulb(cairo_t *cr, double size, RkMood mood, bool is_lit) {
  const bool is_red = mood == RK_MOOD_TENSE || mood == RK_MOOD_BAD;
  const RkColor color = rk_rgb(is_red ? 0xff4d4d : 0xffc94d);
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, size, size);
  cairo_clip(cr);
  cairo_push_group(cr);
  for (int ring = 0; ring < 2 && is_lit; ring++) {
    rk_path_circle(cr, size / 2, size / 2, size * (0.42 - 0.11 * ring));
    rk_fill(cr, rk_color_fade(color, 0.16 + 0.14 * ring));
  }
  rk_path_circle(cr, size / 2, size / 2, size * 0.2);
  rk_fill(cr, rk_color_shade(color, is_lit ? (is_red ? 0.25 : 0.6) : -0.5));
  cairo_pattern_t *bulb = cairo_pop_group(cr);
  cairo_restore(cr);
  return bulb;
}

/* One side of the frame. Bulbs are numbered clockwise around all four. */
typedef struct {
  RkMood mood;
  int count;
  int first;
  int direction;
  int step; /* of the chase, or -1 when all are lit */
} Strip;

static void paint_strip(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Strip *strip = data;
  const double size = fmin(width, height);
  cairo_pattern_t *unlit = new_bulb(cr, size, strip->mood, false);
  cairo_pattern_t *lit = new_bulb(cr, size, strip->mood, strip->mood != RK_MOOD_BAD);
  for (int i = 0; i < strip->count; i++) {
    const int number = strip->first + (strip->direction > 0 ? i : strip->count - 1 - i);
    const double along = (double)i / (strip->count - 1);
    const RkRect place =
        rk_on_whole_pixels(cr, (RkRect){along * (width - size), along * (height - size)});
    cairo_save(cr);
    cairo_translate(cr, place.x, place.y);
    cairo_set_source(cr, number % CHASE_PERIOD == strip->step ? unlit : lit);
    cairo_paint(cr);
    cairo_restore(cr);
  }
  cairo_pattern_destroy(unlit);
  cairo_pattern_destroy(lit);
}

RkRect rk_compose_marquee(RkCanvas *canvas, RkRect rect, double border, RkMood mood,
                          double chase_left) {
  rect = rk_rect_snap(rect);
  border = 2 * round(border / 2);
  rk_backdrop_add(canvas, rk_rect_inset(rect, -border / 2, -border / 2), paint_frame, &border,
                  sizeof border);

  const RkRect inner = rk_rect_inset(rect, border * 0.7, border * 0.7);
  const RkRect sides[] = {
      {inner.x, rect.y, inner.width, border},
      {rect.x + rect.width - border, inner.y, border, inner.height},
      {inner.x, rect.y + rect.height - border, inner.width, border},
      {rect.x, inner.y, border, inner.height},
  };
  const int step = (int)((1 - chase_left) * CHASE_STEPS) % CHASE_PERIOD;
  Strip strip = {.mood = mood, .step = chase_left > 0 ? step : -1};
  for (int i = 0; i < 4 && border > 0; i++) {
    strip.count = MAX(2, (int)(fmax(sides[i].width, sides[i].height) / (border * 1.25)));
    strip.direction = i < 2 ? 1 : -1;
    RK_CANVAS_ADD(canvas, rk_rect_snap(sides[i]), paint_strip, &strip);
    strip.first += strip.count;
  }
  return rk_rect_inset(rect, border, border);
}
