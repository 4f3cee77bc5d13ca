#include "draw/coins/layout.h"

#include <math.h>

#include "draw/ease.h"

#define TOUCH_CELL 46.0
#define MOST_TRAY_ROWS 5
#define TRAY_SHARE 0.3  /* of the board's height, at most */
#define NESTED_ROW 0.87 /* how far a row of coins rises over the one that it rests in */
#define FAN_WIDTH 5     /* coins in a row of those that are dragged together */

/* In pixels, at a zoom of 1. */
#define LARGEST_CELL 70.0
#define NARROWEST_COLUMN 190.0
#define WIDEST_COLUMN 250.0
#define MARGIN 12.0
#define PLATE 28.0
#define LINE_HEIGHT 62.0
#define NAMING_HEIGHT 142.0

/* In pixels, for the strip over the scale on a narrow board. */
#define STRIP_MARGIN 5.0
#define STRIP_LINE 22.0
#define STRIP_DISH 58.0
#define STRIP_HEIGHT 70.0

/* In the scale's units: its height, and its width without the pans. */
#define SCALE_HEIGHT 390.0
#define SCALE_CORE 120.0

static int count_dishes(const RkCoinScene *scene) {
  return scene->flaws == RK_FLAW_EITHER ? 2 : scene->flaws != RK_FLAW_NONE;
}

/* As few rows as leave the coins easy to touch. */
static void lay_out_tray(RkCoinLayout *layout, const RkCanvas *canvas, int n_coins) {
  for (int rows = 1; rows <= MOST_TRAY_ROWS && layout->cell < TOUCH_CELL; rows++) {
    const int columns = (n_coins + rows - 1) / rows;
    const double room = fmin((canvas->width - 14) / columns, TRAY_SHARE * canvas->height / rows);
    const double cell = fmax(1, floor(fmin(LARGEST_CELL * layout->zoom, room)));
    if (cell <= layout->cell)
      continue;
    layout->columns = columns;
    layout->cell = cell;
    layout->tray = (RkRect){round((canvas->width - columns * cell) / 2),
                            canvas->height - rows * cell - round(7 * layout->zoom), columns * cell,
                            rows * cell};
  }
}

/* Both return what is left of the wall for the scale. */

static RkRect furnish_wide(RkCoinLayout *layout, const RkCoinScene *scene, RkRect wall) {
  const double zoom = layout->zoom;
  const double spare = wall.width - (2 * RK_PAN_NARROW + SCALE_CORE) * wall.height / SCALE_HEIGHT;
  const bool has_two = spare >= 2 * NARROWEST_COLUMN * zoom;
  const double column =
      round(CLAMP(has_two ? spare / 2 : spare, NARROWEST_COLUMN * zoom, WIDEST_COLUMN * zoom));
  const double margin = round(MARGIN * zoom);
  const double width = column - margin - round(6 * zoom);
  const double free_height = 0.94 * wall.height - margin;
  const double naming_height = fmin(NAMING_HEIGHT * zoom, 0.38 * free_height);
  const double beneath = has_two || count_dishes(scene) == 0 ? 0 : naming_height + margin;
  layout->plate = round(PLATE * zoom);
  const double wanted = layout->plate + (scene->n_lines * LINE_HEIGHT + 22) * zoom;
  layout->ledger =
      rk_rect_snap((RkRect){margin, margin, width, fmin(wanted, free_height - beneath)});
  layout->naming = rk_rect_snap(
      has_two ? (RkRect){wall.width - margin - width, margin, width, naming_height}
              : (RkRect){margin, 2 * margin + layout->ledger.height, width, naming_height});
  return (RkRect){column, margin, wall.width - (has_two ? 2 : 1) * column, wall.height - margin};
}

static RkRect furnish_narrow(RkCoinLayout *layout, const RkCoinScene *scene, RkRect wall) {
  const double zoom = fmax(1, wall.width / 420);
  const double wanted = fmax(STRIP_HEIGHT, scene->n_lines * STRIP_LINE + 10) * zoom;
  const double height = round(fmin(wanted, 0.4 * wall.height));
  const int n_dishes = count_dishes(scene);
  const double naming = n_dishes > 0 ? round((n_dishes * STRIP_DISH + 14) * zoom) : 0;
  layout->naming = (RkRect){wall.width - naming, STRIP_MARGIN, naming - STRIP_MARGIN,
                            fmin(height, round(STRIP_HEIGHT * zoom) + 6)};
  layout->ledger =
      (RkRect){STRIP_MARGIN, STRIP_MARGIN, wall.width - naming - 2 * STRIP_MARGIN, height};
  rk_rect_cut_top(&wall, STRIP_MARGIN + height, 3);
  return wall;
}

RkCoinLayout rk_coin_layout(const RkCanvas *canvas, const RkCoinScene *scene) {
  g_return_val_if_fail(scene->n_coins > 0 && scene->n_coins <= RK_MOST_COINS_SHOWN,
                       (RkCoinLayout){0});
  RkCoinLayout layout = {.zoom = rk_stage(canvas, RK_ARM_USUAL, 0).zoom};
  lay_out_tray(&layout, canvas, scene->n_coins);
  const RkRect wall = {0, 0, canvas->width, layout.tray.y - round(9 * layout.zoom)};
  const bool is_wide = wall.width > fmax(440, (wall.width > 540 ? 1.35 : 2.6) * wall.height);
  const RkRect area = (is_wide ? furnish_wide : furnish_narrow)(&layout, scene, wall);
  const double pans = (area.width * SCALE_HEIGHT / fmax(1, area.height) - SCALE_CORE) / 2;
  layout.scale =
      rk_bare_scale(canvas, area, CLAMP(pans, RK_PAN_NARROW, RK_PAN_WIDE), RK_DIAL_ABSENT);
  return layout;
}

RkRect rk_coin_frame_inside(const RkCoinLayout *layout, RkRect frame) {
  const double border = layout->plate > 0 ? round(6 * layout->zoom) : 3;
  RkRect inside = rk_rect_inset(frame, border, border);
  if (layout->plate > 0)
    rk_rect_cut_top(&inside, layout->plate, round(4 * layout->zoom));
  return inside;
}

RkRect rk_coin_cell(const RkCoinLayout *layout, int coin) {
  const int row = (coin - 1) / layout->columns;
  return (RkRect){layout->tray.x + (coin - 1) % layout->columns * layout->cell,
                  layout->tray.y + row * layout->cell, layout->cell, layout->cell};
}

RkRect rk_coin_hollow(const RkCoinLayout *layout, int coin) {
  const double gap = round(0.07 * layout->cell);
  return rk_rect_inset(rk_coin_cell(layout, coin), gap, gap);
}

RkRect rk_coin_dish(const RkCoinLayout *layout, const RkCoinScene *scene, RkFlaw flaw) {
  g_return_val_if_fail((scene->flaws & flaw) != 0, (RkRect){0});
  const int n_dishes = count_dishes(scene);
  return rk_rect_snap(rk_rect_column(rk_coin_frame_inside(layout, layout->naming),
                                     n_dishes == 2 && flaw == RK_FLAW_LIGHT, n_dishes, 2));
}

RkRect rk_coin_dish_hollow(RkRect dish) {
  const double size = floor(fmin(0.62 * dish.height, 0.8 * dish.width));
  return rk_rect_snap(
      rk_rect_around(rk_rect_center_x(dish), dish.y + 0.39 * dish.height, size, size));
}

/* Coins stand on edge in rows, each in the dips of the one below, so every other row is shorter. */
typedef struct {
  int columns;
  double size;
} Pile;

static Pile fit_pile(RkRect space, int count, double largest) {
  for (int least = 2;; least++) {
    const double size = fmax(1, floor(fmin(largest, space.width / least)));
    const int columns = MAX(least, (int)(space.width / size));
    int rows = 0;
    for (int placed = 0; placed < count; rows++)
      placed += columns - rows % 2;
    if (rows <= 1 || size * (1 + NESTED_ROW * (rows - 1)) <= space.height)
      return (Pile){columns, size};
  }
}

static bool is_lifted(const RkCoinScene *scene, int coin) {
  return scene->dragged != 0 && scene->pieces[coin].is_held;
}

/* The pile settles when coins are lifted out of it, but keeps its size. */
static RkRect place_on_pan(const RkCoinLayout *layout, const RkCoinScene *scene, int coin) {
  const RkCoinPlace pan = scene->pans.places[coin];
  int counts[RK_COIN_RIGHT + 1] = {0};
  int index = 0;
  int remaining = 0;
  for (int other = 1; other <= scene->n_coins; other++) {
    const bool is_in_pile =
        scene->pans.places[other] == pan && (other == coin || !is_lifted(scene, other));
    counts[scene->pans.places[other]]++;
    index += is_in_pile && other < coin;
    remaining += is_in_pile;
  }
  const RkRect space = rk_bare_scale_space(&layout->scale, &scene->pose, pan == RK_COIN_RIGHT);
  const Pile pile = fit_pile(space, MAX(counts[RK_COIN_LEFT], counts[RK_COIN_RIGHT]),
                             rk_coin_hollow(layout, coin).width);
  int row = 0;
  int length = MIN(pile.columns, remaining);
  while (index >= length) {
    index -= length;
    remaining -= length;
    length = pile.columns - ++row % 2;
  }
  const int indent = MAX(0, length - remaining) / 2;
  const double x = (index + indent - length / 2.0) * pile.size;
  return (RkRect){floor(rk_rect_center_x(space) + x),
                  space.y + space.height - floor(pile.size * (1 + NESTED_ROW * row)), pile.size,
                  pile.size};
}

RkRect rk_coin_at_rest(const RkCoinLayout *layout, const RkCoinScene *scene, int coin) {
  g_return_val_if_fail(coin >= 1 && coin <= scene->n_coins, (RkRect){0});
  if (coin == scene->named.coin)
    return rk_coin_dish_hollow(rk_coin_dish(layout, scene, scene->named.flaw));
  if (scene->pans.places[coin] == RK_COIN_OFF)
    return rk_coin_hollow(layout, coin);
  return place_on_pan(layout, scene, coin);
}

/* The others fan out behind the one that was taken hold of. */
static RkRect place_in_hand(const RkCoinLayout *layout, const RkCoinScene *scene, int coin) {
  int index = coin != scene->dragged;
  for (int other = 1; other < coin && coin != scene->dragged; other++)
    index += scene->pieces[other].is_held && other != scene->dragged;
  const double size = round(1.12 * rk_coin_hollow(layout, coin).width);
  const int row = index / FAN_WIDTH;
  const int steps = (index % FAN_WIDTH + 1) / 2 * (index % FAN_WIDTH % 2 == 0 ? 1 : -1);
  return rk_rect_around(scene->pointer.x + 0.66 * size * steps,
                        scene->pointer.y + size * (0.07 * steps * steps - 0.6 * row), size, size);
}

RkRect rk_coin_in_view(const RkCoinLayout *layout, const RkCoinScene *scene, int coin) {
  const RkRect from = scene->pieces[coin].from;
  const RkRect to = is_lifted(scene, coin) ? place_in_hand(layout, scene, coin)
                                           : rk_coin_at_rest(layout, scene, coin);
  if (scene->glide == 0 || rk_rect_is_empty(from))
    return rk_rect_snap(to);
  const double done = rk_ease_out(1 - scene->glide);
  const double size = rk_lerp(from.width, to.width, done);
  const double hop = fmin(0.2 * fabs(to.x - from.x), size) * sin(G_PI * done);
  return rk_rect_snap(
      (RkRect){rk_lerp(from.x, to.x, done), rk_lerp(from.y, to.y, done) - hop, size, size});
}

int rk_coin_target_at(const RkCoinLayout *layout, const RkCoinScene *scene, RkPoint point) {
  for (int side = 0; side < 2; side++) {
    const RkFlaw flaw = RK_FLAW_HEAVY + side;
    if ((scene->flaws & flaw) != 0 &&
        rk_rect_contains(rk_coin_dish(layout, scene, flaw), point.x, point.y))
      return RK_COIN_SPOT_HEAVY + side;
    if (rk_rect_contains(rk_bare_scale_target(&layout->scale, &scene->pose, side), point.x,
                         point.y))
      return RK_COIN_SPOT_LEFT_PAN + side;
  }
  return 0;
}
