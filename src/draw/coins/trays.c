/* The places where a coin can lie: the tray in the desk, and the dishes on the wall. */
#include "draw/balance/lettering.h"
#include "draw/coins/coin.h"
#include "draw/coins/parts.h"
#include "draw/shapes.h"

static void paint_hollow(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect bounds = {0, 0, width, height};
  rk_path_circle(cr, width / 2, height / 2, width / 2 - 1);
  rk_set_vertical(cr, bounds, rk_color_shade(colors.groove, -0.4),
                  rk_color_shade(colors.groove, 0.05));
  cairo_fill_preserve(cr);
  rk_set_vertical(cr, bounds, rk_color_fade(colors.apron_ink, palette->high_contrast ? 1 : 0.04),
                  rk_color_fade(colors.apron_ink, palette->high_contrast ? 1 : 0.35));
  cairo_set_line_width(cr, 1.5);
  cairo_stroke(cr);
}

void rk_compose_coin_tray(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  for (int coin = 1; coin <= scene->n_coins; coin++) {
    rk_canvas_add(canvas, rk_rect_inset(rk_coin_hollow(layout, coin), -2, -2), paint_hollow, NULL,
                  0);
    rk_canvas_add_spot(canvas, coin, RK_SPOT_ROUND, rk_coin_cell(layout, coin));
  }
}

typedef struct {
  RkCoinMark sign;
  gboolean glows;
} Dish;

static void paint_dish(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const Dish *dish = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkColor brass = rk_metal_colors(palette, RK_METAL_BRASS, 0).light;
  paint_hollow(cr, width, height, palette, NULL);
  rk_path_circle(cr, width / 2, height / 2, width / 2 - 2);
  rk_set_color(cr, rk_color_fade(colors.cursor, dish->glows));
  cairo_fill_preserve(cr);
  rk_stroke(cr, dish->glows ? colors.enamel_ink : brass, dish->glows ? 3 : 1.5);
  rk_paint_coin_sign(cr, dish->sign, (RkPoint){width / 2, height / 2}, 0.19 * width,
                     dish->glows ? colors.enamel_ink : brass);
}

void rk_compose_naming(RkCanvas *canvas, const RkCoinLayout *layout, const RkCoinScene *scene) {
  if (scene->flaws != RK_FLAW_NONE)
    rk_compose_coin_frame(canvas, layout, layout->naming, RK_LINING_FELT, scene->naming_title);
  for (int i = 0; i < 2; i++) {
    if ((scene->flaws & (RK_FLAW_HEAVY + i)) == 0)
      continue;
    const RkRect box = rk_coin_dish(layout, scene, RK_FLAW_HEAVY + i);
    const RkRect title = rk_rect_snap(rk_rect_part(box, 0.05, 0.73, 0.95, 1));
    const Dish dish = {RK_COIN_MARKED_HEAVY + i, scene->target == RK_COIN_SPOT_HEAVY + i};
    RK_CANVAS_ADD(canvas, rk_rect_inset(rk_coin_dish_hollow(box), -3, -3), paint_dish, &dish);
    rk_compose_text(canvas, title, scene->dish_titles[i],
                    (RkLettering){14 * layout->zoom, RK_INK_CHALK, RK_WEIGHT_BOLD});
    rk_canvas_add_spot(canvas, RK_COIN_SPOT_HEAVY + i, RK_SPOT_ROUNDED, box);
  }
}
