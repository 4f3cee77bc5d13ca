/* Odd Coin: find the one fake among coins that look alike. Its state is an RkOddCoin. */
#pragma once

#include "model/coins/play.h"
#include "model/game.h"

extern const RkGame rk_odd_coin_game;

/* For Set Up: the move that has weighing number `index`, from 0, fall the next way that it can. It
 * is not one of the given ones. */
RkMove rk_odd_coin_next_result_move(const RkOddCoin *game, int index);
