#include "draw/props/prizes.h"

#include "draw/props/drawings.h"

/* In the order of the model's catalogue, from 1. */
static const RkDrawing drawings[] = {
    rk_draw_toaster, rk_draw_roller_skates, rk_draw_tent,         rk_draw_bicycle, rk_draw_guitar,
    rk_draw_camera,  rk_draw_telescope,     rk_draw_television,   rk_draw_watch,   rk_draw_canoe,
    rk_draw_sofa,    rk_draw_jukebox,       rk_draw_pool_table,   rk_draw_scooter, rk_draw_piano,
    rk_draw_hot_tub, rk_draw_ski_holiday,   rk_draw_ring,         rk_draw_kitchen, rk_draw_rome,
    rk_draw_tokyo,   rk_draw_safari,        rk_draw_sailing_boat, rk_draw_cruise,  rk_draw_half_car,
};
G_STATIC_ASSERT(G_N_ELEMENTS(drawings) == RK_PRIZE_HALF_CAR);

void rk_paint_prize(cairo_t *cr, const RkPalette *palette, RkPrize prize, RkRect square) {
  g_return_if_fail(prize <= RK_PRIZE_HALF_CAR);
  if (prize != RK_NO_PRIZE)
    rk_pen_draw(cr, palette, square, drawings[prize - 1], 0);
}

void rk_paint_car(cairo_t *cr, const RkPalette *palette, RkRect square) {
  rk_pen_draw(cr, palette, square, rk_draw_car, 0);
}
