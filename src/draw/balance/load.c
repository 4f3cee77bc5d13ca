/* A knob weight with its number on it. */
#include <math.h>

#include "draw/balance/parts.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define HALF_WIDTH 36.0
#define BODY_HEIGHT 60.0
#define SMALLEST_SHARE 0.76
#define LIFT 34.0
#define GLOW_RADIUS 88.0
#define N_RAYS 14

typedef struct {
  RkPlace place;
  RkLoad load;
} Weight;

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

static void paint_shape(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal) {
  const double top = -BODY_HEIGHT;
  rk_path_rounded(cr, (RkRect){-6, top - 12, 12, 14}, 0);
  rk_set_metal(cr, metal, -6, 0, 6, 0);
  rk_finish_metal(cr, palette, metal);
  rk_paint_metal_ball(cr, palette, metal, 0, top - 17, 11);

  /* The shine stays at the edge, clear of the number. */
  const RkColor bands[] = {metal->dark,  metal->shine, metal->light, metal->light, metal->light,
                           metal->light, metal->body,  metal->body,  metal->body,  metal->body,
                           metal->body,  metal->dark,  metal->dark,  metal->body};
  path_body(cr);
  rk_set_linear(cr, -HALF_WIDTH, 0, HALF_WIDTH, 0, bands, G_N_ELEMENTS(bands));
  rk_finish_metal(cr, palette, metal);

  const double grooves[] = {top + 8, -6};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(grooves); i++) {
    const double y = grooves[i / 2] + (double)(i % 2) * 1.2;
    cairo_move_to(cr, -HALF_WIDTH, y);
    cairo_curve_to(cr, -HALF_WIDTH * 0.8, y + 5, HALF_WIDTH * 0.8, y + 5, HALF_WIDTH, y);
    rk_stroke(cr, rk_color_fade(i % 2 == 0 ? metal->edge : metal->shine, 0.4), 1);
  }
}

static void paint_weight(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Weight *weight = data;
  const RkLoad *load = &weight->load;
  const RkMetalColors metal = rk_metal_colors(palette, load->metal, weight->place.grey);
  const double share = rk_lerp(SMALLEST_SHARE, 1, load->size);
  rk_place_enter(cr, &weight->place);
  cairo_scale(cr, share, share);
  rk_paint_blob(cr, rk_rect_around(3, 1.5, 2.7 * HALF_WIDTH, 13),
                rk_rgba(0x2a1500, 0.7 * (1 - load->aloft)));
  cairo_translate(cr, 0, -LIFT * load->aloft);
  cairo_scale(cr, fmax(1 - load->turned, 0.05), 1);
  paint_shape(cr, palette, &metal);
  const RkRect box = rk_rect_around(0, -BODY_HEIGHT / 2 + 5, 1.6 * HALF_WIDTH, 40);
  const double size = fmin(35, 110.0 / (double)g_utf8_strlen(load->label, -1));
  rk_paint_label(cr, palette, load->label, box,
                 (RkLabelStyle){fmax(size, 18), metal.ink, RK_WEIGHT_HEAVY});
}

static void paint_glow(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const double radius = width / 2 * *(const double *)data;
  const RkColor light = rk_rgba(palette->dark ? 0xffe28a : 0xffb300, 0.8);
  cairo_translate(cr, width / 2, height / 2);
  for (int i = 0; i < N_RAYS; i++) {
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, radius, 2 * G_PI * (i + 0.25) / N_RAYS, 2 * G_PI * (i + 0.75) / N_RAYS);
  }
  rk_set_radial(cr, 0, 0, radius, (const RkColor[]){light, light, rk_color_fade(light, 0)}, 3);
  cairo_fill(cr);
}

void rk_compose_glow(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan) {
  const RkRect around = rk_rect_around(pan.x, pan.y - 38, 2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
  if (load->glow > 0)
    RK_CANVAS_ADD(canvas, rk_rect_snap(rk_stage_rect(stage, around)), paint_glow, &load->glow);
}

void rk_compose_load(RkCanvas *canvas, const RkStage *stage, const RkLoad *load, RkPoint pan,
                     double grey) {
  if (load->label[0] == '\0')
    return;
  const double tall = BODY_HEIGHT + 30 + (load->aloft > 0 ? LIFT : 0);
  Weight weight = {{.grey = grey}, *load};
  const RkRect bounds =
      rk_stage_place(stage, pan, (RkRect){-46, -tall, 98, tall + 8}, &weight.place);
  RK_CANVAS_ADD(canvas, bounds, paint_weight, &weight);
}
