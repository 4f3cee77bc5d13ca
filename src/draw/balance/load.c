/* A knob weight with its number on it. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define HALF_WIDTH 43.0
#define BODY_HEIGHT 66.0
#define KNOB_HEIGHT 31.0
#define SMALLEST_SHARE 0.84
#define N_SIZES 6 /* few, so that a drag seldom paints the body again */
#define LIFT 24.0
#define GLOW_WIDTH 212.0
#define GLOW_HEIGHT 134.0
#define N_RAYS 13

/* The body, the number and the shadow each have a layer, as they change at different times. */
typedef struct {
  RkPlace place;
  RkPoint stretch;
  gint64 metal;
} Body;

typedef struct {
  Body body;
  char label[24];
} Number;

static void path_body(cairo_t *cr) {
  const double r = HALF_WIDTH;
  const double top = -BODY_HEIGHT;
  cairo_move_to(cr, -r, 0);
  cairo_curve_to(cr, -r * 0.8, 6, r * 0.8, 6, r, 0);
  cairo_line_to(cr, r, top + 8);
  cairo_curve_to(cr, r, top, r * 0.6, top - 1, 8, top - 2);
  cairo_line_to(cr, -8, top - 2);
  cairo_curve_to(cr, -r * 0.6, top - 1, -r, top, -r, top + 8);
  cairo_close_path(cr);
}

static RkMetalColors enter_body(cairo_t *cr, const RkPalette *palette, const Body *body) {
  rk_place_enter(cr, &body->place);
  cairo_scale(cr, body->stretch.x, body->stretch.y);
  return rk_metal_colors(palette, (RkMetal)body->metal, body->place.grey);
}

static void paint_body(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkMetalColors colors = enter_body(cr, palette, data);
  const RkMetalColors *metal = &colors;
  const double top = -BODY_HEIGHT;
  cairo_rectangle(cr, -7, top - 12, 14, 14);
  rk_set_metal(cr, metal, -7, 0, 7, 0);
  rk_finish_metal(cr, palette, metal);
  rk_paint_metal_ball(cr, palette, metal, 0, top - 18, 12);

  /* The shine stays at the edge, clear of the number. */
  const RkColor bands[] = {metal->dark,  metal->shine, metal->light, metal->light, metal->light,
                           metal->light, metal->body,  metal->body,  metal->body,  metal->body,
                           metal->body,  metal->dark,  metal->dark,  metal->body};
  path_body(cr);
  rk_set_linear(cr, -HALF_WIDTH, 0, HALF_WIDTH, 0, bands, G_N_ELEMENTS(bands));
  rk_finish_upright_metal(cr, palette, metal);

  const double grooves[] = {top + 8, -6};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(grooves); i++) {
    const double y = grooves[i / 2] + (double)(i % 2) * 1.2;
    cairo_move_to(cr, -HALF_WIDTH, y);
    cairo_curve_to(cr, -HALF_WIDTH * 0.8, y + 5, HALF_WIDTH * 0.8, y + 5, HALF_WIDTH, y);
    rk_stroke(cr, rk_color_fade(i % 2 == 0 ? metal->edge : metal->shine, 0.4), 1);
  }
}

static void paint_number(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Number *number = data;
  const RkMetalColors metal = enter_body(cr, palette, &number->body);
  const RkRect box = rk_rect_around(0, -BODY_HEIGHT / 2 + 5, 1.7 * HALF_WIDTH, 48);
  const double size = CLAMP(120.0 / (double)g_utf8_strlen(number->label, -1), 20, 47);
  rk_paint_label(cr, palette, number->label, box, (RkLabelStyle){size, metal.ink, RK_WEIGHT_HEAVY});
}

static void paint_shadow(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  enter_body(cr, palette, data);
  for (int spread = 4; spread <= 8; spread += 4) {
    rk_path_ellipse(cr, rk_rect_around(2, 1, 2 * (HALF_WIDTH + spread), 9 + spread / 2.0));
    rk_fill(cr, rk_rgba(0x2a1500, 0.25));
  }
}

/* A sun that rises out of the pan. */
static void paint_glow(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkColor light = palette->dark ? rk_rgba(0xf59a23, 0.85) : rk_rgba(0xffb81f, 0.55);
  cairo_translate(cr, width / 2, height);
  cairo_scale(cr, width / 2, height);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  for (int i = 0; i <= 2 * N_RAYS; i++) {
    const double angle = G_PI * i / (2 * N_RAYS);
    const double radius = i % 2 == 1 ? 1 : 0.72;
    cairo_line_to(cr, radius * cos(angle), -radius * sin(angle));
  }
  rk_fill(cr, light);
}

void rk_compose_glow(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan) {
  const RkRect rim = rk_rect_snap(rk_stage_rect(stage, (RkRect){pan.x, pan.y}));
  const double half_width = round(GLOW_WIDTH / 2 * load->glow * stage->unit);
  const double height = round(GLOW_HEIGHT * load->glow * stage->unit);
  const RkRect bounds = {rim.x - half_width, rim.y - height, 2 * half_width, height};
  rk_canvas_add(canvas, bounds, paint_glow, NULL, 0);
}

/* As rk_stage_place(), for an `extent` that is measured on the largest weight. */
static RkRect place_body(const RkStage *stage, RkPoint at, RkRect extent, Body *body) {
  const RkPoint by = body->stretch;
  const RkRect stretched = {extent.x * by.x, extent.y * by.y, extent.width * by.x,
                            extent.height * by.y};
  return rk_stage_place(stage, at, stretched, &body->place);
}

void rk_compose_load(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan,
                     double grey) {
  if (load->label[0] == '\0')
    return;
  const double share = rk_lerp(SMALLEST_SHARE, 1, round(load->size * N_SIZES) / N_SIZES);
  Body body = {{.grey = grey}, {share * fmax(1 - load->turned, 0.05), share}, load->metal};
  RkRect bounds = place_body(stage, pan, rk_rect_around(2, 1, 2 * HALF_WIDTH + 18, 15), &body);
  if (load->aloft < 0.5)
    RK_CANVAS_ADD(canvas, bounds, paint_shadow, &body);

  const RkPoint at = {pan.x, pan.y - LIFT * load->aloft};
  const double tall = BODY_HEIGHT + KNOB_HEIGHT;
  bounds =
      place_body(stage, at, (RkRect){-HALF_WIDTH - 1, -tall, 2 * HALF_WIDTH + 2, tall + 6}, &body);
  RK_CANVAS_ADD(canvas, bounds, paint_body, &body);

  Number number = {body};
  RK_LABEL_COPY(number.label, load->label);
  bounds =
      place_body(stage, at, (RkRect){-HALF_WIDTH, 8 - BODY_HEIGHT, 2 * HALF_WIDTH, BODY_HEIGHT - 8},
                 &number.body);
  RK_CANVAS_ADD(canvas, bounds, paint_number, &number);
}
