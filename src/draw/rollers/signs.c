#include "draw/rollers/signs.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/props/prizes.h"
#include "draw/rollers/trim.h"

#define MOST_PICTURES 5 /* on a banner */

typedef struct {
  int prize;
  gboolean is_car;
} Picture;

static void paint_picture(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  const Picture *picture = data;
  const RkRect square = {0, 0, width, height};
  if (picture->is_car)
    rk_paint_car(cr, palette, square);
  else
    rk_paint_prize(cr, palette, (RkPrize)picture->prize, square);
}

typedef struct {
  char title[RK_CAPTION_SIZE];
  char detail[RK_CAPTION_SIZE];
  RkPlaqueLook look;
  gboolean is_headline;
  double indent; /* that the picture takes */
} Sign;

static void paint_plaque(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  static const RkMaterialName names[] = {
      [RK_PLAQUE_PLAIN] = RK_MATERIAL_PANEL,
      [RK_PLAQUE_HOT] = RK_MATERIAL_RED,
      [RK_PLAQUE_TAKEN] = RK_MATERIAL_SOCKET,
  };
  const Sign *sign = data;
  const RkRect rect = {0, 0, width, height};
  const RkMaterial material = rk_material(palette, names[sign->look]);
  const double split = sign->is_headline ? 0.4 : 0.36;
  const double left = 0.04 + sign->indent / width;
  const double margin = sign->is_headline ? left : 0.04;
  rk_paint_slab(cr, rect, height * 0.2, material);
  rk_paint_label(cr, palette, sign->title,
                 rk_rect_part(rect, margin, 0.05, 1 - margin, split + 0.02),
                 (RkLabelStyle){height * (sign->is_headline ? 0.26 : 0.25), material.ink});
  rk_paint_label(
      cr, palette, sign->detail, rk_rect_part(rect, left, split - 0.02, 1 - margin, 0.94),
      (RkLabelStyle){height * (sign->is_headline ? 0.42 : 0.32), rk_gold_ink(), RK_WEIGHT_HEAVY});
}

void rk_compose_plaques(RkCanvas *canvas, const RkPlaque *plaques, int count, RkRect rect,
                        double gap) {
  for (int i = 0; i < count; i++) {
    const RkRect place = rk_rect_snap(rk_rect_column(rect, i, count, gap));
    const Picture picture = {plaques[i].picture, plaques[i].has_car};
    const double size = fmin(place.height * (count == 1 ? 0.86 : 0.6), place.width * 0.36);
    Sign sign = {.look = plaques[i].look, .is_headline = count == 1};
    sign.indent =
        picture.is_car || picture.prize != RK_NO_PRIZE ? size * (count == 1 ? 1.16 : 1.08) : 0;
    RK_LABEL_COPY(sign.title, plaques[i].title);
    RK_LABEL_COPY(sign.detail, plaques[i].detail);
    RK_CANVAS_ADD(canvas, place, paint_plaque, &sign);
    const RkRect square = {place.x + place.width * 0.04, place.y + place.height * 0.95 - size, size,
                           size};
    if (sign.indent > 0)
      RK_CANVAS_ADD(canvas, rk_rect_snap(square), paint_picture, &picture);
    rk_canvas_add_spot(canvas, RK_DICE_SPOT_PLAQUE + i, RK_SPOT_LABEL, place);
  }
}

/* Laid out at one size and then scaled, so that its words keep their lines while it grows. */
static void paint_banner(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Sign *sign = data;
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  const RkRect rect = {8, 8, 284, 124};
  cairo_scale(cr, width / 300, height / 140);
  rk_path_rounded(cr, rk_rect_inset(rect, -6, -6), 24);
  rk_fill(cr, rk_rgba(0x0a0722, 0.75));
  const RkRect face = rk_paint_block(cr, rect, 18, 6, gold);
  rk_path_rounded(cr, rk_rect_inset(face, 7, 7), 12);
  rk_stroke(cr, rk_color_fade(gold.edge, 0.7), 1.5);
  for (int side = 0; side < 2; side++)
    rk_path_star(cr, face.x + 26 + side * (face.width - 52), face.y + face.height * 0.71, 11, 5,
                 0.46);
  rk_fill(cr, gold.edge);
  const bool is_long = g_utf8_strlen(sign->title, -1) > 20; /* such as a list of prizes */
  rk_paint_label(cr, palette, sign->title, rk_rect_part(face, 0.07, 0.08, 0.93, 0.56),
                 (RkLabelStyle){is_long ? 24 : 36, gold.ink, RK_WEIGHT_HEAVY, .wraps = is_long});
  rk_paint_label(cr, palette, sign->detail, rk_rect_part(face, 0.15, 0.52, 0.85, 0.9),
                 (RkLabelStyle){32, gold.ink, RK_WEIGHT_BOLD});
}

static void add_pictures(RkCanvas *canvas, const RkBanner *banner, RkRect sign) {
  const int count = banner->has_car ? 1 : MIN(banner->pictures.count, MOST_PICTURES);
  const double size = sign.width * fmin(0.3, 0.95 / MAX(count, 1));
  for (int i = 0; i < count; i++) {
    const Picture picture = {banner->pictures.prizes[i], banner->has_car};
    const RkRect square = rk_rect_around(rk_rect_center_x(sign) + (i - (count - 1) / 2.0) * size,
                                         sign.y - size * 0.38, size, size);
    RK_CANVAS_ADD(canvas, rk_rect_snap(square), paint_picture, &picture);
  }
}

void rk_compose_banner(RkCanvas *canvas, const RkBanner *banner, RkRect tiles, RkRect podium) {
  const double flown = rk_ease_in_out(banner->exit);
  const double width = fmin(tiles.width, tiles.height * 1.6) * 0.94 *
                       rk_ease_overshoot(1 - banner->entry_left) * (1 - 0.9 * flown);
  const double drop = banner->has_car || banner->pictures.count > 0 ? width * 0.11 : 0;
  const RkRect place =
      rk_rect_around(rk_lerp(rk_rect_center_x(tiles), rk_rect_center_x(podium), flown),
                     rk_lerp(rk_rect_center_y(tiles) + drop, rk_rect_center_y(podium), flown),
                     width, width * 140 / 300);
  Sign sign = {0};
  RK_LABEL_COPY(sign.title, banner->title);
  RK_LABEL_COPY(sign.detail, banner->detail);
  RK_CANVAS_ADD(canvas, rk_rect_snap(place), paint_banner, &sign);
  add_pictures(canvas, banner, place);
}
