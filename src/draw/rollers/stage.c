#include "draw/rollers/stage.h"

#include <math.h>

#include "draw/backdrop.h"
#include "draw/ease.h"
#include "draw/rollers/drafting.h"
#include "draw/rollers/marquee.h"
#include "draw/rollers/tile.h"
#include "draw/rollers/tray.h"
#include "draw/rollers/trim.h"

typedef struct {
  double unit; /* a pixel of the design, which is 510 high when wide */
  double border;
  RkRect marquee;
  RkRect podiums[RK_N_SIDES];
  RkRect ladder;
  RkRect tray;
  double header; /* the height of the plaques */
  double floor;  /* where the pedestals stand; 0 without them */
} Layout;

/* The podiums stand on either side of the tiles. */
static Layout wide_layout(double width, double height) {
  const double u = fmin(width / 660, height / 510);
  const double x = width / 2;
  const double top = (height - 510 * u) / 2;
  const double frame = fmin(420 * u, width - 304 * u);
  const double wing = (width - frame) / 2;
  const double podium = fmin(176 * u, wing - 26 * u);
  const double offset = frame / 2 + fmin(wing / 2, podium / 2 + 44 * u);
  const double middle = top + 196 * u;
  return (Layout){
      .unit = u,
      .border = 18 * u,
      .header = 50 * u,
      .floor = top + 384 * u,
      .marquee = {x - frame / 2, top + 12 * u, frame, 364 * u},
      .podiums = {rk_rect_around(x - offset, middle, podium, 208 * u),
                  rk_rect_around(x + offset, middle, podium, 208 * u)},
      .ladder = rk_rect_around(x + offset, top + 184 * u, podium, 296 * u),
      .tray = rk_rect_around(x, top + 444 * u, fmin(600 * u, width - 48 * u), 114 * u),
  };
}

/* The podiums lie above them. */
static Layout tall_layout(double width, double height) {
  const double scale = fmin(width / 340, height / 350);
  const double u = fmin(scale, pow(scale, 0.7)); /* most of any spare room goes to the tiles */
  const double inner = fmin(width - 12 * u, 460 * u);
  const double rest = 134 * u;
  const double frame = fmin(height - rest - 22 * u, inner * 1.02);
  const double gap = fmin(20 * u, (height - frame - rest) / 4);
  const RkRect strip = {(width - inner) / 2, (height - frame - rest) / 2 - gap, inner, 50 * u};
  Layout layout = {
      .unit = u * 0.6,
      .border = 10 * u,
      .header = fmax(35 * u, frame * 0.14),
      .marquee = {strip.x, strip.y + strip.height + gap, inner, frame},
      .podiums = {rk_rect_column(strip, 0, 2, 8 * u), rk_rect_column(strip, 1, 2, 8 * u)},
      .tray = {strip.x, strip.y + strip.height + frame + 2 * gap, inner, rest - strip.height},
  };
  layout.ladder = rk_rect_inset(layout.podiums[1], 4 * u, 4 * u);
  return layout;
}

typedef struct {
  char title[RK_CAPTION_SIZE];
  char detail[RK_CAPTION_SIZE];
  RkPlaqueLook look;
  gboolean is_headline;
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
  const double split = sign->is_headline ? 0.4 : 0.5;
  rk_paint_slab(cr, rect, height * 0.2, material);
  rk_paint_label(cr, palette, sign->title, rk_rect_part(rect, 0.04, 0.07, 0.96, split + 0.02),
                 (RkLabelStyle){height * (sign->is_headline ? 0.29 : 0.32), material.ink});
  rk_paint_label(
      cr, palette, sign->detail, rk_rect_part(rect, 0.04, split - 0.02, 0.96, 0.94),
      (RkLabelStyle){height * (sign->is_headline ? 0.46 : 0.35), rk_gold_ink(), RK_WEIGHT_HEAVY});
}

static void add_plaques(RkCanvas *canvas, const RkStageScene *scene, RkRect rect, double gap) {
  for (int i = 0; i < scene->n_plaques; i++) {
    const RkRect place = rk_rect_snap(rk_rect_column(rect, i, scene->n_plaques, gap));
    Sign sign = {.look = scene->plaques[i].look, .is_headline = scene->n_plaques == 1};
    RK_LABEL_COPY(sign.title, scene->plaques[i].title);
    RK_LABEL_COPY(sign.detail, scene->plaques[i].detail);
    RK_CANVAS_ADD(canvas, place, paint_plaque, &sign);
    rk_canvas_add_spot(canvas, RK_DICE_SPOT_PLAQUE + i, RK_SPOT_LABEL, place);
  }
}

static void add_tiles(RkCanvas *canvas, const RkStageScene *scene, RkRect rect, double gap) {
  for (int i = 0; i < RK_BOARD_TILES; i++) {
    const int number = scene->layout[i] != 0 ? scene->layout[i] : i + 1;
    const RkRect row = rk_rect_row(rect, i / RK_COLUMNS, RK_ROWS, gap);
    rk_compose_tile(canvas, &scene->rack, number,
                    rk_rect_column(row, i % RK_COLUMNS, RK_COLUMNS, gap),
                    scene->tile_prizes[number]);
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

static void add_banner(RkCanvas *canvas, const RkBanner *banner, RkRect tiles, RkRect podium) {
  const double flown = rk_ease_in_out(banner->exit);
  const double width = fmin(tiles.width, tiles.height * 1.6) * 0.94 *
                       rk_ease_overshoot(1 - banner->entry_left) * (1 - 0.9 * flown);
  const RkRect place = rk_rect_around(
      rk_lerp(rk_rect_center_x(tiles), rk_rect_center_x(podium), flown),
      rk_lerp(rk_rect_center_y(tiles), rk_rect_center_y(podium), flown), width, width * 140 / 300);
  Sign sign = {0};
  RK_LABEL_COPY(sign.title, banner->title);
  RK_LABEL_COPY(sign.detail, banner->detail);
  RK_CANVAS_ADD(canvas, rk_rect_snap(place), paint_banner, &sign);
}

static void paint_blueprint(cairo_t *cr, double width, double height, const RkPalette *palette,
                            const void *data) {
  rk_paint_blueprint(cr, width, height, palette);
}

static void add_wall(RkCanvas *canvas, const RkStageScene *scene, RkRect marquee) {
  if (scene->rack.is_set_up)
    rk_backdrop_add(canvas, rk_canvas_bounds(canvas), paint_blueprint, NULL, 0);
  else
    rk_compose_studio(canvas, marquee, marquee.y + marquee.height * 0.94);
}

void rk_compose_stage(RkCanvas *canvas, const RkStageScene *scene) {
  const Layout layout = canvas->width >= 500 && canvas->width > canvas->height * 1.12
                            ? wide_layout(canvas->width, canvas->height)
                            : tall_layout(canvas->width, canvas->height);
  const double gap = 8 * layout.unit;
  add_wall(canvas, scene, layout.marquee);
  const RkRect inside = rk_rect_inset(rk_compose_marquee(canvas, layout.marquee, layout.border,
                                                         scene->rack.mood, scene->chase_left),
                                      gap, gap);
  const double header = layout.header;
  const RkRect tiles = {inside.x, inside.y + header + gap, inside.width,
                        inside.height - header - gap};

  for (int side = 0; side < RK_N_SIDES && layout.floor > 0; side++) {
    const bool is_ladder = side == 1 && scene->ladder.rungs[0] != NULL;
    const RkRect above =
        is_ladder ? rk_rect_part(layout.ladder, 0.1, 0, 0.9, 1) : layout.podiums[side];
    const double top = above.y + above.height - gap / 2;
    rk_compose_pedestal(canvas, (RkRect){above.x, top, above.width, layout.floor - top});
  }
  rk_compose_podium(canvas, &scene->rack, &scene->podiums[0], 0, layout.podiums[0]);
  if (scene->ladder.rungs[0] != NULL)
    rk_compose_ladder(canvas, &scene->ladder, layout.ladder);
  else
    rk_compose_podium(canvas, &scene->rack, &scene->podiums[1], 1, layout.podiums[1]);
  add_plaques(canvas, scene, (RkRect){inside.x, inside.y, inside.width, header}, gap);
  const guint before_tiles = canvas->layers->len;
  add_tiles(canvas, scene, tiles, gap);
  if (scene->rack.standing == 0 && scene->rack.mood == RK_MOOD_JOY &&
      scene->banner.entry_left < 1) {
    g_array_set_size(canvas->layers, before_tiles); /* the rays hide them; their spots stay */
    rk_compose_rays(canvas, tiles);
  }

  const RkRect felt = rk_compose_tray(canvas, layout.tray);
  /* Under an answered card, keys already reach the dice, but a late click does not. */
  if (scene->quiz.question == NULL || scene->quiz.is_answered)
    rk_compose_throw(canvas, &scene->rack, felt, false);
  if (scene->quiz.question != NULL)
    rk_compose_quiz(canvas, &scene->quiz, scene->rack.hovered, layout.tray);
  if (scene->coin_left > 0)
    rk_compose_coin(canvas, 1 - scene->coin_left, layout.tray, layout.podiums[scene->coin_side]);
  if (scene->banner.title != NULL)
    add_banner(canvas, &scene->banner, tiles, layout.podiums[scene->banner.side]);
}

void rk_compose_stage_excerpt(RkCanvas *canvas, const RkStageScene *scene) {
  const RkRect all = rk_rect_inset(rk_canvas_bounds(canvas), 12, 14);
  const RkRect top = rk_rect_part(all, 0, 0.04, 1, 0.38);
  const RkRect bottom = rk_rect_part(all, 0, 0.5, 1, 1);
  rk_compose_studio(canvas, top, bottom.y + bottom.height / 3);
  if (scene->podiums[0].name != NULL) {
    for (int side = 0; side < RK_N_SIDES; side++)
      rk_compose_podium(canvas, &scene->rack, &scene->podiums[side], side,
                        rk_rect_column(top, side, 2, 12));
  } else if (scene->n_plaques > 0) {
    add_plaques(canvas, scene, top, 8);
  } else {
    for (int i = 0; i < RK_BOARD_TILES; i++)
      rk_compose_tile(canvas, &scene->rack, i + 1, rk_rect_column(top, i, RK_BOARD_TILES, 4), NULL);
  }
  if (scene->quiz.question != NULL)
    rk_compose_quiz(canvas, &scene->quiz, RK_NO_SPOT, bottom);
  else
    rk_compose_throw(canvas, &scene->rack, rk_compose_tray(canvas, bottom), false);
}
