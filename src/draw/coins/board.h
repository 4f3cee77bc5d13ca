/* Odd Coin's whole board. */
#pragma once

#include "draw/coins/layout.h"

void rk_compose_coin_board(RkCanvas *canvas, const RkCoinScene *scene);
