/* Odd Coin's review. As luck cannot win, a position is worth all or nothing, and a lost game has
 * one move that threw it away. */
#pragma once

#include "model/coins/play.h"
#include "model/verdict.h"

/* The coach's weighing, or the fake once one case is left. The game can still be won. */
RkMove rk_odd_coin_best_move(const RkOddCoin *game);

extern const RkPitfall rk_odd_coin_pitfalls[];

/* RkGame.judge. */
bool rk_odd_coin_judge(const void *before, const RkMove *move, const void *after,
                       const RkCancel *cancel, RkVerdict *verdict);
