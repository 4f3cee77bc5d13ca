#include "draw/coins/coin.h"

#include <math.h>

#include "draw/balance/materials.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define N_REEDS 44
#define SURROUND 0.24 /* of its width, on each side: for the shadow, the halo and the mark */

typedef struct {
  RkCoinLook look;
  double radius;
} Coin;

void rk_paint_coin_sign(cairo_t *cr, RkCoinMark mark, RkPoint middle, double radius,
                        RkColor color) {
  g_return_if_fail(mark != RK_COIN_UNMARKED);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  if (mark == RK_COIN_MARKED_TRUE) {
    cairo_move_to(cr, middle.x - 0.75 * radius, middle.y + 0.05 * radius);
    cairo_rel_line_to(cr, 0.5 * radius, 0.55 * radius);
    cairo_rel_line_to(cr, radius, -1.15 * radius);
    rk_stroke(cr, color, 0.42 * radius);
    return;
  }
  const double down = mark == RK_COIN_MARKED_HEAVY ? radius : -radius;
  cairo_move_to(cr, middle.x, middle.y + 1.05 * down);
  cairo_line_to(cr, middle.x - radius, middle.y - 0.62 * down);
  cairo_line_to(cr, middle.x + radius, middle.y - 0.62 * down);
  rk_fill(cr, color);
}

static void paint_mark(cairo_t *cr, const RkPalette *palette, RkCoinMark mark, double radius) {
  const RkRoomColors colors = rk_room_colors(palette);
  const RkColor enamels[RK_N_COIN_MARKS] = {[RK_COIN_MARKED_HEAVY] = colors.alarm,
                                            [RK_COIN_MARKED_LIGHT] = colors.cursor,
                                            [RK_COIN_MARKED_TRUE] = colors.level};
  const RkPoint middle = {0.66 * radius, -0.66 * radius};
  rk_path_circle(cr, middle.x, middle.y, 0.37 * radius);
  rk_set_color(cr, enamels[mark]);
  cairo_fill_preserve(cr);
  rk_stroke(cr, colors.enamel_ink, fmax(1, 0.05 * radius));
  rk_paint_coin_sign(cr, mark, middle, 0.22 * radius, colors.enamel_ink);
}

static void paint_number(cairo_t *cr, const RkPalette *palette, const Coin *coin, double drop,
                         RkColor color) {
  char text[12];
  g_snprintf(text, sizeof text, "%d", coin->look.number);
  const double radius = coin->radius;
  rk_paint_label(cr, palette, text, rk_rect_around(0, drop, 1.5 * radius, 1.6 * radius),
                 (RkLabelStyle){(radius < 16 ? 1.05 : 0.88) * radius, color, RK_WEIGHT_HEAVY});
}

static void paint_rim(cairo_t *cr, const RkPalette *palette, const RkMetalColors *metal,
                      double radius) {
  rk_path_circle(cr, 0, 0, radius - 0.5);
  rk_set_linear(cr, -0.7 * radius, -0.7 * radius, 0.7 * radius, 0.7 * radius,
                (const RkColor[]){metal->shine, metal->light, metal->body, metal->dark}, 4);
  cairo_fill_preserve(cr);
  rk_stroke(cr, metal->edge, palette->high_contrast ? 2 : 1);
  for (int i = 0; i < N_REEDS && radius >= 16 && !palette->high_contrast; i++) {
    const double angle = 2 * G_PI * i / N_REEDS;
    cairo_move_to(cr, 0.88 * radius * cos(angle), 0.88 * radius * sin(angle));
    cairo_line_to(cr, 0.97 * radius * cos(angle), 0.97 * radius * sin(angle));
  }
  rk_stroke(cr, rk_color_fade(metal->edge, 0.35), 0.035 * radius);
}

/* The face is sunk, so its edge is lit from the other side. */
static void paint_face(cairo_t *cr, const RkMetalColors *metal, double radius) {
  const double face = 0.78 * radius;
  rk_path_circle(cr, 0, 0, face);
  rk_set_radial(cr, -0.35 * face, -0.4 * face, 1.7 * face,
                (const RkColor[]){rk_color_mix(metal->light, metal->shine, 0.45), metal->light,
                                  metal->body, metal->body},
                4);
  cairo_fill_preserve(cr);
  rk_set_linear(cr, -face, -face, face, face,
                (const RkColor[]){metal->edge, metal->dark, metal->shine, metal->shine}, 4);
  cairo_set_line_width(cr, 0.06 * radius);
  cairo_stroke(cr);
}

static void paint_halo(cairo_t *cr, const RkPalette *palette, double radius) {
  rk_path_circle(cr, 0, 0, radius + fmax(3, 0.17 * radius));
  rk_set_color(cr, rk_color_shade(rk_room_colors(palette).cursor, 0.15));
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_rgb(0xffffff), 1.5);
}

static void paint_metal(cairo_t *cr, const RkPalette *palette, const Coin *coin) {
  const RkCoinLook *look = &coin->look;
  const double radius = coin->radius;
  RkMetalColors metal = rk_metal_colors(palette, look->is_fake ? RK_METAL_STEEL : RK_METAL_GOLD, 0);
  if (look->state == RK_COIN_POINTED_AT) {
    metal.body = rk_color_mix(metal.body, metal.light, 0.6);
    metal.light = rk_color_mix(metal.light, metal.shine, 0.5);
  }
  const double lift = look->state == RK_COIN_ALOFT ? 0.24 : 0.1;
  cairo_scale(cr, fmax(0.06, 1 - look->turned), 1);
  rk_paint_blob(cr, rk_rect_around(0.4 * lift * radius, lift * radius, 2.4 * radius, 2.4 * radius),
                rk_rgba(0x140800, 0.9));
  if (look->state == RK_COIN_HELD)
    paint_halo(cr, palette, radius);
  paint_rim(cr, palette, &metal, radius);
  paint_face(cr, &metal, radius);
  paint_number(cr, palette, coin, 0.04 * radius, look->is_fake ? metal.edge : metal.shine);
  paint_number(cr, palette, coin, 0, metal.ink);
}

static void paint_coin(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Coin *coin = data;
  cairo_translate(cr, width / 2, height / 2);
  if (coin->look.state == RK_COIN_AWAY)
    paint_number(cr, palette, coin, 0, rk_color_fade(rk_room_colors(palette).apron_ink, 0.62));
  else
    paint_metal(cr, palette, coin);
  if (coin->look.mark != RK_COIN_UNMARKED)
    paint_mark(cr, palette, coin->look.mark, coin->radius);
}

void rk_compose_numbered_coin(RkCanvas *canvas, RkRect square, RkCoinLook look) {
  const Coin coin = {look, square.width / 2};
  const double surround = ceil(SURROUND * square.width);
  RK_CANVAS_ADD(canvas, rk_rect_inset(square, -surround, -surround), paint_coin, &coin);
}
