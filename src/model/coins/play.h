/* A game of Odd Coin. No fake is chosen beforehand: each weighing falls the way that leaves the
 * most weighings to go, so luck cannot win. */
#pragma once

#include "model/coins/levels.h"
#include "model/coins/moves.h"

typedef struct {
  uint64_t seed; /* breaks ties */
  RkCoinTask task;
  int allowed; /* the fewest weighings that are sure, the given ones included */
  int n_weighings;
  RkCoinWeighing weighings[RK_MOST_WEIGHINGS];
  RkCoinCases cases;

  RkCoinPans pans;
  int is_released; /* the pans still hold the last weighing, and the beam shows how it fell */
  uint8_t marks[RK_MOST_COINS + 1]; /* the player's own RkCoinMark */

  RkCoinCase named; /* which ends the game */
  RkCoinCase fake;  /* from then on: the same after a win, and otherwise another that fits */

  int n_results; /* that are set up, for the weighings after the given ones */
  RkTilt results[RK_MOST_WEIGHINGS];
} RkOddCoin;

/* Fills a zeroed game. */
void rk_odd_coin_start(RkOddCoin *game, RkCoinTask task, uint64_t seed);
RkRefusal rk_odd_coin_play(RkOddCoin *game, const RkMove *move);

int rk_odd_coin_weighings_left(const RkOddCoin *game);
bool rk_odd_coin_is_over(const RkOddCoin *game);
bool rk_odd_coin_is_won(const RkOddCoin *game);

/* Whether the weighings that are left are enough. */
bool rk_odd_coin_can_be_won(const RkOddCoin *game);

/* The first weighing after which they were not, counted from 1; or 0. */
int rk_odd_coin_losing_weighing(const RkOddCoin *game);

/* The cases after the first `n_weighings`. */
RkCoinCases rk_odd_coin_cases_at(const RkOddCoin *game, int n_weighings);

/* The mark that the weighings justify, and the one that the coin bears. */
RkCoinMark rk_odd_coin_true_mark(const RkOddCoin *game, int coin);
RkCoinMark rk_odd_coin_mark(const RkOddCoin *game, int coin);
