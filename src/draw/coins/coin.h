/* One coin, and the marks that it can bear. */
#pragma once

#include "draw/canvas.h"
#include "model/coins/moves.h"

typedef enum {
  RK_COIN_LYING,
  RK_COIN_POINTED_AT,
  RK_COIN_HELD,
  RK_COIN_ALOFT,
  RK_COIN_AWAY, /* only its number and mark, in the hollow that it has left */
} RkCoinState;

typedef struct {
  int number;
  RkCoinMark mark;
  RkCoinState state;
  gboolean is_fake; /* it shows the grey metal under the gilding */
  double turned;    /* 0 face on, and 1 edge on */
} RkCoinLook;

void rk_compose_numbered_coin(RkCanvas *canvas, RkRect square, RkCoinLook look);

/* A tick for true, and a triangle that points the way that the coin would go. */
void rk_paint_coin_sign(cairo_t *cr, RkCoinMark mark, RkPoint middle, double radius, RkColor color);
