#include "draw/rollers/box.h"

#include <math.h>
#include <string.h>

#include "draw/rollers/drafting.h"
#include "draw/rollers/tile.h"
#include "draw/rollers/tray.h"
#include "draw/rollers/trim.h"

#define NARROWEST_FLAP 44 /* pixels; below it the flaps go in two rows */

typedef void (*PaintCloth)(cairo_t *cr, double width, double height, const RkPalette *palette);

typedef struct {
  RkRect box;
  RkRect rows[2]; /* of standing flaps; the second may be empty */
  double wall;
  PaintCloth paint_cloth;
} Case;

static void paint_cloth(cairo_t *cr, double width, double height, const RkPalette *palette) {
  if (palette->high_contrast)
    rk_paint_lit_surface(cr, width, height, palette->card, palette->card);
  else if (palette->dark)
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x33424f), rk_rgb(0x141b22));
  else
    rk_paint_lit_surface(cr, width, height, rk_rgb(0x4d6a80), rk_rgb(0x1f303e));
}

/* One mitred side, `length` long, with its grain along it. */
static void paint_plank(cairo_t *cr, RkMaterial wood, double length, double wall, RkRng *rng) {
  cairo_save(cr);
  cairo_move_to(cr, 0, 0);
  cairo_line_to(cr, length, 0);
  cairo_line_to(cr, length - wall, wall);
  cairo_line_to(cr, wall, wall);
  cairo_close_path(cr);
  cairo_clip_preserve(cr);
  rk_set_linear(
      cr, 0, 0, 0, wall,
      (const RkColor[]){wood.bottom, rk_color_shade(wood.top, 0.1), wood.top, wood.bottom}, 4);
  cairo_fill_preserve(cr);
  rk_stroke(cr, wood.edge, wall * 0.06);
  for (int i = 0; i < 14; i++) {
    double heights[4];
    heights[0] = wall * rk_rng_below(rng, 100) / 100;
    for (int k = 1; k < 4; k++)
      heights[k] = heights[0] + wall * rk_rng_between(rng, -30, 30) / 100;
    cairo_move_to(cr, 0, heights[0]);
    cairo_curve_to(cr, length / 3, heights[1], length * 2 / 3, heights[2], length, heights[3]);
    rk_stroke(cr, i % 3 == 0 ? rk_rgba(0xffd9a0, 0.12) : rk_rgba(0x2a1405, 0.2), wall * 0.04);
  }
  cairo_restore(cr);
}

static void paint_walls(cairo_t *cr, const RkPalette *palette, RkRect box, double wall) {
  const RkMaterial brass = rk_material(palette, RK_MATERIAL_GOLD);
  RkRng rng = rk_rng_for(0, 0, 0);
  cairo_save(cr);
  rk_path_rounded(cr, box, wall * 0.55);
  cairo_clip(cr);
  cairo_translate(cr, box.x, box.y);
  for (int side = 0; side < 4; side++) {
    const double length = side % 2 == 0 ? box.width : box.height;
    paint_plank(cr, rk_material(palette, RK_MATERIAL_WALNUT), length, wall, &rng);

    cairo_translate(cr, length, 0);
    cairo_rotate(cr, G_PI_2);
  }
  cairo_restore(cr);

  const RkRect studs = rk_rect_inset(box, wall * 0.55, wall * 0.55);
  for (int corner = 0; corner < 4; corner++) {
    const double x = studs.x + (corner % 2 == 0 ? 0 : studs.width);
    const double y = studs.y + (corner < 2 ? 0 : studs.height);
    rk_paint_slab(cr, rk_rect_around(x, y, wall * 0.44, wall * 0.44), wall * 0.22, brass);
  }
}

static void paint_case(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Case *parts = data;
  const RkRect inside = rk_rect_inset(parts->box, parts->wall, parts->wall);
  const RkMaterial wood = rk_material(palette, RK_MATERIAL_WALNUT);
  const RkMaterial brass = rk_material(palette, RK_MATERIAL_GOLD);
  RkRect foot = parts->box;
  foot.y += parts->wall * 0.35;
  parts->paint_cloth(cr, width, height, palette);
  rk_paint_shadow(cr, foot, parts->wall * 0.55, parts->wall * 0.7, rk_rgba(0, 0.45));
  rk_path_rounded(cr, foot, parts->wall * 0.55);
  rk_fill(cr, wood.edge);
  rk_paint_felt(cr, palette, rk_rect_inset(inside, -1, -1), 0);

  for (int i = 0; i < 2 && !rk_rect_is_empty(parts->rows[i]); i++) {
    const RkRect row = parts->rows[i];
    const double top = i == 0 ? inside.y : row.y - parts->wall * 0.3;
    const RkRect rest = {inside.x, top, inside.width, row.y + row.height - top};
    const RkRect rod = rk_rect_around(rk_rect_center_x(inside), row.y + row.height, inside.width,
                                      parts->wall * 0.3);
    cairo_rectangle(cr, rest.x, rest.y, rest.width, rest.height);
    rk_set_vertical(cr, rest, rk_rgb(0x1c0f05), rk_rgb(0x3d2410));
    cairo_fill(cr);
    rk_paint_slab(cr, rod, 0, brass);
  }
  paint_walls(cr, palette, parts->box, parts->wall);
}

typedef struct {
  char name[RK_CAPTION_SIZE];
  char score[RK_CAPTION_SIZE];
  gboolean is_active;
  gboolean is_winner;
} Card;

/* A score in digits can be fifteen long, and takes two lines on a narrow card. */
static void paint_score(cairo_t *cr, const RkPalette *palette, const char *score, RkRect rect,
                        RkLabelStyle style) {
  const size_t length = strlen(score);
  const double narrowest_digit = style.size * 0.32;
  if ((double)length * narrowest_digit <= rect.width || !g_str_is_ascii(score)) {
    rk_paint_label(cr, palette, score, rect, style);
    return;
  }
  const size_t half = (length + 1) / 2;
  g_autofree char *start = g_strndup(score, half);
  style.size /= 2;
  rk_paint_label(cr, palette, start, rk_rect_part(rect, 0, -0.1, 1, 0.55), style);
  rk_paint_label(cr, palette, score + half, rk_rect_part(rect, 0, 0.4, 1, 1.05), style);
}

static void paint_card(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Card *card = data;
  const RkMaterialName name = card->is_winner   ? RK_MATERIAL_GOLD
                              : card->is_active ? RK_MATERIAL_MAPLE
                                                : RK_MATERIAL_DULL_MAPLE;
  const RkMaterial material = rk_material(palette, name);
  const RkRect face =
      rk_paint_block(cr, (RkRect){0, 0, width, height}, height * 0.18, height * 0.06, material);
  const double size = fmin(height * 0.17, width * 0.08);
  const double indent = card->is_winner ? size * 2.4 / width : 0.05;
  rk_paint_label(cr, palette, card->name, rk_rect_part(face, indent, 0.06, 1 - indent, 0.42),
                 (RkLabelStyle){height * 0.26, material.ink, RK_WEIGHT_BOLD});
  paint_score(cr, palette, card->score, rk_rect_part(face, 0.05, 0.42, 0.95, 0.95),
              (RkLabelStyle){height * 0.44, material.ink, RK_WEIGHT_HEAVY});
  for (int side = 0; side < 2 && card->is_winner; side++) {
    rk_path_star(cr, side == 0 ? size * 1.5 : width - size * 1.5, face.height * 0.27, size, 5,
                 0.46);
    rk_fill(cr, material.ink);
  }
}

static void add_cards(RkCanvas *canvas, const RkBoxScene *scene, RkRect strip, double gap) {
  const double width = fmin(strip.width, scene->n_players * strip.height * 3.4);
  strip = rk_rect_inset(strip, (strip.width - width) / 2, 0);
  for (int i = 0; i < scene->n_players; i++) {
    const RkRect place = rk_rect_snap(rk_rect_column(strip, i, scene->n_players, gap));
    Card card = {.is_active = scene->cards[i].is_active, .is_winner = scene->cards[i].is_winner};
    RK_LABEL_COPY(card.name, scene->cards[i].name);
    RK_LABEL_COPY(card.score, scene->cards[i].score);
    RK_CANVAS_ADD(canvas, place, paint_card, &card);
    rk_compose_name_spot(canvas, RK_DICE_SPOT_PLAYER + i, scene->cards[i].name_look, place);
  }
}

typedef struct {
  char text[RK_CAPTION_SIZE];
} Plate;

static void paint_plate(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkMaterial brass = rk_material(palette, RK_MATERIAL_GOLD);
  const RkRect rect = {0, 0, width, height};
  rk_paint_slab(cr, rect, height * 0.3, brass);
  rk_paint_label(cr, palette, ((const Plate *)data)->text, rk_rect_inset(rect, height * 0.3, 0),
                 (RkLabelStyle){height * 0.62, brass.ink, RK_WEIGHT_BOLD});
}

/* On the near wall of the box. */
static void add_plate(RkCanvas *canvas, const char *text, const Case *parts) {
  const double height = fmax(parts->wall * 1.2, 20);
  const RkRect place = rk_rect_snap(
      rk_rect_around(rk_rect_center_x(parts->box),
                     parts->box.y + parts->box.height - parts->wall / 2, height * 6, height));
  Plate plate;
  RK_LABEL_COPY(plate.text, text);
  RK_CANVAS_ADD(canvas, place, paint_plate, &plate);
  rk_canvas_add_spot(canvas, RK_DICE_SPOT_PLAQUE, RK_SPOT_LABEL, place);
}

static void paint_star(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkMaterial gold = rk_material(palette, RK_MATERIAL_GOLD);
  rk_path_star(cr, width / 2, height * 0.54, width * 0.48, 5, 0.46);
  rk_set_vertical(cr, (RkRect){0, 0, width, height}, gold.top, gold.bottom);
  cairo_fill(cr);
}

/* A shut box has a star where each flap stood. */
static void add_star(RkCanvas *canvas, RkRect place) {
  const double size = 0.8 * fmin(place.width, place.height);
  const RkRect star = rk_rect_around(rk_rect_center_x(place), rk_rect_center_y(place), size, size);
  rk_canvas_add(canvas, rk_rect_snap(star), paint_star, NULL, 0);
}

static void add_flaps(RkCanvas *canvas, const RkBoxScene *scene, const Case *parts, int per_row) {
  for (int i = 0; i < scene->n_tiles; i++) {
    const int row = i / per_row;
    const double pitch = parts->rows[row].width / per_row;
    const int missing = row == 0 ? 0 : 2 * per_row - scene->n_tiles;
    RkRect place = rk_rect_column(parts->rows[row], i % per_row, per_row, pitch * 0.07);
    place.x += missing * pitch / 2;
    if (scene->rack.mood == RK_MOOD_JOY)
      add_star(canvas, place);
    rk_compose_flap(canvas, &scene->rack, i + 1, place);
  }
}

void rk_compose_box(RkCanvas *canvas, const RkBoxScene *scene) {
  g_return_if_fail(scene->n_tiles >= 1 && scene->n_tiles <= RK_MAX_TILE);
  g_return_if_fail(scene->n_players >= 0 && scene->n_players <= RK_MAX_PLAYERS);
  const double u = fmin(canvas->width / 460, canvas->height / 510);
  const double width = fmin(canvas->width - 28 * u, 800 * u);
  const double cards = scene->n_players > 0 ? 84 * u : 10 * u;
  const double height = fmin(canvas->height - cards - 28 * u, width * 1.1);
  const double top = (canvas->height - height - cards) / 2;
  Case parts = {.box = {(canvas->width - width) / 2, top, width, height},
                .wall = 22 * u,
                .paint_cloth = scene->rack.is_set_up ? rk_paint_blueprint : paint_cloth};
  const RkRect inside = rk_rect_inset(parts.box, parts.wall + 6 * u, parts.wall + 8 * u);

  const bool is_crowded = inside.width / scene->n_tiles < NARROWEST_FLAP && canvas->height >= 260;
  const int n_rows = is_crowded ? 2 : 1;
  const int per_row = (scene->n_tiles + n_rows - 1) / n_rows;
  const double flap =
      fmin(inside.width / per_row * 1.9, inside.height * (is_crowded ? 0.205 : 0.32));
  const double pitch = flap * (1 + RK_FLAP_FALL) + 8 * u;
  for (int i = 0; i < n_rows; i++)
    parts.rows[i] = rk_rect_snap((RkRect){inside.x, inside.y + i * pitch, inside.width, flap});
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_case, &parts);

  const double used = n_rows * pitch - 8 * u;
  add_flaps(canvas, scene, &parts, per_row);
  rk_compose_throw(canvas, &scene->rack,
                   (RkRect){inside.x, inside.y + used, inside.width, inside.height - used}, true);
  if (scene->round != NULL)
    add_plate(canvas, scene->round, &parts);
  add_cards(canvas, scene, (RkRect){parts.box.x, top + height + 22 * u, width, 62 * u}, 8 * u);
}
