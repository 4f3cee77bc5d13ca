/* Where the parts of Odd Coin's board go. */
#pragma once

#include "draw/balance/bare-scale.h"
#include "draw/coins/scene.h"

typedef struct {
  RkBareScale scale;
  double zoom;
  RkRect tray;
  int columns;
  double cell;
  RkRect ledger, naming; /* on the wall, frames included */
  double plate;          /* the height of the title on each; 0 on a narrow board */
} RkCoinLayout;

RkCoinLayout rk_coin_layout(const RkCanvas *canvas, const RkCoinScene *scene);

/* What lies inside a frame on the wall, under its title. */
RkRect rk_coin_frame_inside(const RkCoinLayout *layout, RkRect frame);

/* A coin's place in the tray, and the hollow in the middle of that. */
RkRect rk_coin_cell(const RkCoinLayout *layout, int coin);
RkRect rk_coin_hollow(const RkCoinLayout *layout, int coin);

/* The dish for naming one flaw, with its title; and the hollow in that. */
RkRect rk_coin_dish(const RkCoinLayout *layout, const RkCoinScene *scene, RkFlaw flaw);
RkRect rk_coin_dish_hollow(RkRect dish);

/* The square around a coin: where it lies, and where it is seen while it is dragged or glides. */
RkRect rk_coin_at_rest(const RkCoinLayout *layout, const RkCoinScene *scene, int coin);
RkRect rk_coin_in_view(const RkCoinLayout *layout, const RkCoinScene *scene, int coin);

/* The spot of the pan or dish that takes a drop at that point, or 0. */
int rk_coin_target_at(const RkCoinLayout *layout, const RkCoinScene *scene, RkPoint point);
