#include "draw/rollers/tile.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/props/prizes.h"
#include "draw/rollers/drafting.h"
#include "draw/rollers/trim.h"

#define MARGIN 0.12 /* around a tile in its layer, as a share of its shorter side */

typedef struct {
  RkRect rect; /* in the layer */
  double turn; /* from 0, face up, to 1 */
  int number;
  RkMaterialName material;
  gboolean is_hinted;
  gboolean is_raised;
  gboolean has_bare_back;
  int picture;
  char prize[RK_CAPTION_SIZE];
} Tile;

static double short_side(RkRect rect) {
  return fmin(rect.width, rect.height);
}

static void paint_face(cairo_t *cr, const RkPalette *palette, const Tile *tile, double radius) {
  const RkMaterial material = rk_material(palette, tile->material);
  const double side = short_side(tile->rect);
  const bool is_picked = tile->material == RK_MATERIAL_GOLD;
  const bool is_dull =
      tile->material == RK_MATERIAL_DULL || tile->material == RK_MATERIAL_DULL_MAPLE;
  const double rise = side * (is_picked ? 0.05 : tile->is_raised ? 0.03 : is_dull ? -0.04 : 0);
  const RkRect rect = {tile->rect.x, tile->rect.y - rise, tile->rect.width,
                       tile->rect.height + rise};
  char number[12];
  g_snprintf(number, sizeof number, "%d", tile->number);

  if (is_picked && tile->turn == 0)
    rk_paint_shadow(cr, rect, radius, side * 0.07, rk_color_fade(material.bottom, 0.7));
  const RkRect face = rk_paint_block(cr, rect, radius, side * 0.075 + rise, material);
  rk_paint_label(
      cr, palette, number, rk_rect_inset(face, side * 0.08, 0),
      (RkLabelStyle){fmin(face.height * 0.68, face.width * 0.74), material.ink, RK_WEIGHT_HEAVY});
  if (is_picked)
    rk_paint_tick(cr, face.x + face.width - side * 0.18, face.y + side * 0.18, side * 0.15,
                  material.ink);
  if (tile->is_hinted) {
    rk_path_rounded(cr, rk_rect_inset(rect, -side * 0.01, -side * 0.01), radius);
    rk_stroke(cr, rk_hint_color(), side * 0.06);
    rk_path_star(cr, face.x + side * 0.19, face.y + side * 0.19, side * 0.11, 5, 0.45);
    rk_fill(cr, material.ink);
  }
}

static void paint_back(cairo_t *cr, const RkPalette *palette, const Tile *tile, double radius) {
  const RkMaterial socket = rk_material(palette, RK_MATERIAL_SOCKET);
  const double side = short_side(tile->rect);
  rk_paint_slab(cr, tile->rect, radius, socket);
  if (tile->has_bare_back)
    return;
  if (tile->prize[0] != '\0') {
    const double size = side * 0.64;
    rk_paint_prize(
        cr, palette, (RkPrize)tile->picture,
        (RkRect){rk_rect_center_x(tile->rect) - size / 2, tile->rect.y + side * 0.05, size, size});
    rk_paint_label(cr, palette, tile->prize, rk_rect_part(tile->rect, 0.04, 0.66, 0.96, 0.98),
                   (RkLabelStyle){fmax(11, side * 0.18), rk_gold_ink(), RK_WEIGHT_BOLD});
    return;
  }
  rk_path_star(cr, rk_rect_center_x(tile->rect), rk_rect_center_y(tile->rect), side * 0.2, 4, 0.3);
  rk_fill(cr, socket.edge);
}

/* Squeezes what follows towards the line `y`. False if it is edge on. */
static bool foreshorten(cairo_t *cr, double y, double share) {
  if (fabs(share) < 0.03)
    return false;
  cairo_translate(cr, 0, y);
  cairo_scale(cr, 1, fabs(share));
  cairo_translate(cr, 0, -y);
  return true;
}

static void paint_tile(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Tile *tile = data;
  const double radius = short_side(tile->rect) * 0.15;
  const double facing = cos(tile->turn * G_PI);
  if (!foreshorten(cr, rk_rect_center_y(tile->rect), facing))
    return;
  if (facing > 0)
    paint_face(cr, palette, tile, radius);
  else
    paint_back(cr, palette, tile, radius);
  if (tile->turn > 0 && tile->turn < 1) {
    rk_path_rounded(cr, tile->rect, radius);
    rk_fill(cr, rk_color_fade(rk_gold_ink(), 0.8 * (1 - fabs(facing))));
  }
}

static void paint_flap(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Tile *tile = data;
  const RkRect rect = tile->rect;
  const double hinge = rect.y + rect.height;
  const double radius = short_side(rect) * 0.13;
  const double facing = cos(tile->turn * G_PI);
  if (facing > 0) {
    if (foreshorten(cr, hinge, facing))
      paint_face(cr, palette, tile, radius);
    return;
  }
  const RkRect fallen = {rect.x, hinge, rect.width, -facing * rect.height * RK_FLAP_FALL};
  RkMaterial wood = rk_material(palette, RK_MATERIAL_WALNUT);
  wood.bottom = rk_color_shade(wood.top, 0.1);
  wood.top = rk_color_shade(wood.top, -0.25);
  rk_paint_shadow(cr, fallen, radius, radius * 0.7, rk_rgba(0, 0.35));
  const RkRect back = rk_paint_block(cr, fallen, radius, fmin(radius, fallen.height / 2), wood);
  rk_path_star(cr, rk_rect_center_x(back), rk_rect_center_y(back), short_side(back) * 0.24, 4, 0.4);
  rk_fill(cr, rk_color_fade(wood.edge, 0.5));
}

/* The tiles of one clear go one after another, lowest first. */
static double flip_progress(const RkRackScene *scene, int number) {
  if (!rk_tiles_have(scene->flipping, number))
    return rk_tiles_have(scene->standing, number) ? 0 : 1;
  const double delay = 0.12 * rk_tiles_count(scene->flipping & (rk_tile(number) - 1));
  return rk_phase(1 - scene->flip_left, delay, delay + 0.62);
}

static Tile tile_of(const RkRackScene *scene, int number, RkMaterialName plain,
                    RkMaterialName dull) {
  Tile tile = {.number = number, .material = plain, .turn = flip_progress(scene, number)};
  const bool is_cleared = !rk_tiles_have(scene->standing, number) && !scene->is_set_up;
  if (rk_tiles_have(scene->picked, number) || is_cleared)
    tile.material = RK_MATERIAL_GOLD;
  else if (rk_tiles_have(scene->dull, number))
    tile.material = dull;
  tile.is_hinted = rk_tiles_have(scene->hinted, number);
  tile.is_raised = scene->hovered == number && tile.material == plain;
  tile.has_bare_back = scene->is_set_up;
  return tile;
}

static void add(RkCanvas *canvas, const RkRackScene *scene, Tile *tile, RkRect rect, double below,
                RkPaint paint) {
  rect = rk_rect_snap(rect);
  rk_canvas_add_spot(canvas, tile->number, RK_SPOT_ROUNDED, rect);
  const double margin = ceil(short_side(rect) * MARGIN);
  RkRect bounds = rk_rect_inset(rect, -margin, -margin);
  bounds.height += ceil(below);
  if (tile->turn == 0)
    bounds.x += round(margin * 0.6 * scene->shake_left * sin(scene->shake_left * 7 * G_PI));
  tile->rect = (RkRect){margin, margin, rect.width, rect.height};
  RK_CANVAS_ADD(canvas, bounds, paint, tile);
  if (scene->is_set_up && tile->turn == 1) {
    char number[12];
    g_snprintf(number, sizeof number, "%d", tile->number);
    rk_compose_outline(canvas, rect, number, scene->hovered == tile->number);
  }
}

void rk_compose_tile(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect,
                     RkFoundPrize found) {
  g_return_if_fail(number >= 1 && number <= RK_MAX_TILE);
  Tile tile = tile_of(scene, number, RK_MATERIAL_IVORY, RK_MATERIAL_DULL);
  tile.turn = rk_ease_in_out(tile.turn);
  RK_LABEL_COPY(tile.prize, found.name);
  tile.picture = found.prize;
  add(canvas, scene, &tile, rect, 0, paint_tile);
}

void rk_compose_flap(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect) {
  g_return_if_fail(number >= 1 && number <= RK_MAX_TILE);
  Tile tile = tile_of(scene, number, RK_MATERIAL_MAPLE, RK_MATERIAL_DULL_MAPLE);
  if (tile.turn > 0 && tile.turn < 1)
    tile.turn = rk_ease_bounce(tile.turn);
  add(canvas, scene, &tile, rect, rect.height * RK_FLAP_FALL, paint_flap);
}
