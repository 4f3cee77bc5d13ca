#include "draw/confetti.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/shapes.h"
#include "model/rng.h"

#define N_SCRAPS 60

typedef struct {
  RkColor color;
  double turn;
  double flip; /* the share of its height that faces us; negative from behind */
} Scrap;

static void paint_scrap(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Scrap *scrap = data;
  cairo_translate(cr, width / 2, height / 2);
  cairo_rotate(cr, scrap->turn);
  const RkRect paper = rk_rect_around(0, 0, width * 0.82, height * 0.48 * fabs(scrap->flip) + 1);
  cairo_rectangle(cr, paper.x, paper.y, paper.width, paper.height);
  rk_fill(cr, rk_color_shade(scrap->color, scrap->flip < 0 ? -0.2 : 0.1));
}

static double between(RkRng *rng, double low, double high) {
  return rk_lerp(low, high, rk_rng_below(rng, 1000) / 999.0);
}

/* Shot from a lower corner, slowed by the air, and then left to flutter down. */
static void add_scrap(RkCanvas *canvas, int number, double progress) {
  static const RkColor colors[] = {RK_RGB(0xf6d32d), RK_RGB(0xff5a5f), RK_RGB(0x33d17a),
                                   RK_RGB(0x62a0ea), RK_RGB(0xdc8add), RK_RGB(0xffa348)};
  RkRng rng = rk_rng_for(0, 0, (uint32_t)number);
  const double t = rk_phase(progress, between(&rng, 0, 0.12), 1);
  const double reach = between(&rng, 0.05, 0.75);
  const double rise = between(&rng, 0.65, 1.25);
  const double spin = between(&rng, 9, 22);
  const double size = fmin(canvas->width, canvas->height) * between(&rng, 0.026, 0.04);
  if (t <= 0)
    return;

  const double thrown = 1 - exp(-9 * t);
  const double across = reach * thrown + 0.02 * t * sin(spin * t);
  const double x = canvas->width * (number % 2 == 0 ? across : 1 - across);
  const double y = canvas->height * (1 - rise * thrown + (rise + 0.1) * pow(t, 1.5));
  const Scrap scrap = {colors[(size_t)number / 2 % G_N_ELEMENTS(colors)], number + spin * t * 0.6,
                       cos(number + spin * t * 1.4)};
  RK_CANVAS_ADD(canvas, rk_rect_snap(rk_rect_around(x, y, size, size)), paint_scrap, &scrap);
}

void rk_compose_confetti(RkCanvas *canvas, double progress) {
  for (int i = 0; i < N_SCRAPS && progress < 1; i++)
    add_scrap(canvas, i, progress);
}
